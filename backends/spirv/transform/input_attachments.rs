//! Reads each `@color` input from an input attachment, which is a resource that the host binds.
//!
//! ```wgsl
//! @fragment fn main(@color(1) before: vec3f) { ... }
//! // becomes
//! var before: texture_2d<f32>;
//! @fragment fn main() { let before = ImageRead(LoadInputAttachment(before), vec2(0)).xyz; ... }
//! ```
//!
//! A multisampled attachment is read at `sample_index`, so the shader then runs for each sample.

use std::mem;

use spirv::ImageOperands;

use crate::ast::{EntryPoint, Form, Global, GlobalId, Local, Parameter, Shader, StmtKind};
use crate::backends::spirv::intrinsics::{SpirvOp, literal};
use crate::backends::spirv::scalars::at_location;
use crate::base::Resource;
use crate::transform::toolkit::{Builder, Term, edit};
use crate::types::{
    AddressSpace, BuiltinValue, Dimension, Io, Name, Scalar, Texture, TextureClass, Type, TypeKind,
};

pub fn read_input_attachments(shader: &mut Shader, are_multisampled: bool) {
    shader.needs(Form::OPENED).precedes(Form::TARGET_STAGE_IO | Form::SLOTS_ASSIGNED);
    for index in 0..shader.entry_points.len() {
        let EntryPoint { function: id, .. } = shader.entry_points[index];
        let function = &shader.functions[id];
        let has_color = |&Parameter { local, io }: &Parameter| {
            let members = shader.types.members(function.locals[local].ty);
            io.color.is_some() || members.iter().any(|member| member.io.color.is_some())
        };
        if !function.parameters.iter().any(has_color) {
            continue;
        }
        let mut attachments = InputAttachments { are_multisampled, variables: Vec::new() };
        edit(shader, |b| {
            b.rebuild(id, |body| {
                attachments.replace_parameters(b);
                b.keep_all(body);
            });
        });
        shader.entry_points[index].globals.extend(attachments.variables);
    }
}

/// Those of one entry point.
struct InputAttachments {
    are_multisampled: bool,
    variables: Vec<GlobalId>,
}

impl InputAttachments {
    /// Makes each other input a parameter of its own, and puts the old ones together again.
    fn replace_parameters(&mut self, b: &Builder) {
        let (parameters, mut colors) = (mem::take(&mut b.function_mut().parameters), Vec::new());
        let mut input = |name, ty, io: Io| match io.color {
            None => b.parameter(name, ty, io),
            Some(color) => {
                let local = b.function_mut().locals.push(Local { name, ty });
                colors.push((local, color));
                b.local(local)
            }
        };
        let rejoined = b.block(|| {
            for Parameter { local, io } in parameters {
                let Local { name, ty } = b.function().locals[local];
                let members = b.types().members(ty).to_vec();
                let parts: Vec<_> = members.iter().map(|it| input(it.name, it.ty, it.io)).collect();
                let value =
                    if io.is_bound() { input(name, ty, io) } else { b.construct(ty, &parts) };
                b.emit(StmtKind::Let(local, value.id));
            }
        });
        for (local, color) in colors {
            let Local { name, ty } = b.function().locals[local];
            b.emit(StmtKind::Let(local, self.read(b, name, ty, color).id));
        }
        b.keep_all(rejoined);
    }

    fn read<'b>(&mut self, b: &'b Builder, name: Name, ty: Type, color: u8) -> Term<'b> {
        let [declared, stored] = [ty, at_location(ty)].map(|it| it.scalar().expect("a number"));
        let texture = b.shader_mut().types.intern(TypeKind::Texture(Texture {
            class: TextureClass::Sampled(stored),
            dimension: Dimension::D2,
            arrayed: false,
            multisampled: self.are_multisampled,
        }));
        let added = Some(Resource::ColorInput { color: color.into() });
        let variable = Global { added, ..Global::new(name, AddressSpace::Handle, texture) };
        let id = b.shader_mut().globals.push(variable);
        self.variables.push(id);

        let image = b.intrinsic(SpirvOp::LoadInputAttachment, &[b.global(id)], texture);
        // The coordinates count from the fragment's own.
        let mut operands = vec![image, b.zero(Type::vector(2, Scalar::I32))];
        if self.are_multisampled {
            let sample = b.stage_input(BuiltinValue::SampleIndex, "sample");
            operands.extend([literal(b, ImageOperands::SAMPLE.bits()), sample]);
        }
        let texel = b.intrinsic(SpirvOp::ImageRead, &operands, Type::vector(4, stored));
        texel.swizzle(&[0, 1, 2, 3][..ty.width() as usize]).convert(declared)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::transform::testing::check;

    #[test]
    fn members_and_samples() {
        let source = "
            enable f16;
            enable chromium_experimental_framebuffer_fetch;
            struct In { @location(0) tint: f16, @color(1) before: vec2h }
            @fragment fn main(@color(0) id: u32, in: In) -> @location(1) vec2h {
                return in.before * in.tint * f16(id);
            }";
        check!(source, |shader| read_input_attachments(shader, true));
    }
}
