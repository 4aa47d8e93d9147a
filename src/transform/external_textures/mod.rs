//! Splits each `texture_external` into planes and a block of parameters.
//!
//! ```wgsl
//! var video: texture_external;
//! let texel = textureLoad(video, at);
//! // becomes
//! var video: texture_2d<f32>; // with further planes, and a uniform buffer of parameters
//! let texel = /* a helper that loads from the planes and converts the colour */;
//! ```
//!
//! No target has a texture that is either RGBA or planar YUV, with its own crop, rotation and
//! colour space. So the host binds ordinary textures, and the builtins become helpers that do the
//! rest; `docs/hosts/external-textures.md` is the contract. A function that takes an external
//! texture is specialised on it, so that every use names its variable.

mod two_planes;
mod wgpu;

use self::two_planes::TwoPlanes;
use self::wgpu::WgpuPlanes;
use super::pointer_parameters::specialize_on_globals;
use super::toolkit::{Builder, Term, rewrite_exprs};
use crate::ast::{Constructs, ExprKind, Form, Global, GlobalId, Shader};
use crate::base::Resource;
use crate::builtins::Builtin;
use crate::diagnostics::Problem;
use crate::options::ExternalTextureLayout;
use crate::types::{AddressSpace, Name, Scalar, Texture, TextureClass, Type, TypeKind};

const VEC2U: Type = Type::vector(2, Scalar::U32);
const VEC2F: Type = Type::vector(2, Scalar::F32);
const VEC3F: Type = Type::vector(3, Scalar::F32);
const VEC4F: Type = Type::vector(4, Scalar::F32);

/// A block of parameters, and what the builtins make of it and of the planes.
trait PlaneLayout {
    /// The names and types of the block's members, each of which fits std140 as it is.
    fn members(&self) -> Vec<(&'static str, Type)>;

    /// `textureDimensions`
    fn size<'b>(&self, texture: External<'b>) -> Term<'b>;

    /// The body of `textureLoad`, whose unsigned `coords` are within the size.
    fn load<'b>(&self, texture: External<'b>, coords: Term<'b>) -> Term<'b>;

    /// The body of `textureSampleBaseClampToEdge`.
    fn sample<'b>(&self, texture: External<'b>, sampler: Term<'b>, coords: Term<'b>) -> Term<'b>;
}

fn plane_layout(layout: ExternalTextureLayout) -> &'static dyn PlaneLayout {
    match layout {
        ExternalTextureLayout::TwoPlanes => &TwoPlanes,
        ExternalTextureLayout::Wgpu => &WgpuPlanes,
    }
}

/// Leaves no `texture_external`. The variable itself becomes the first plane.
pub fn split_external_textures(shader: &mut Shader) -> Result<(), Problem> {
    shader
        .needs(Form::SEQUENCED | Form::PLAIN_LETS)
        .precedes(Form::GUARDED)
        .establishes(Form::NO_EXTERNAL_TEXTURES);
    if !shader.globals.items().iter().any(|global| global.is_external_texture(&shader.types)) {
        return Ok(());
    }
    let (layout, types) = (plane_layout(shader.external_textures), &mut shader.types);
    let members = layout.members().into_iter().map(|(it, ty)| types.member(Name::Fixed(it), ty));
    let block = types.add_struct("ExternalTexture".into(), members.collect::<Vec<_>>());

    let parts: Vec<_> = shader.globals.ids().map(|id| split(shader, id, block)).collect();
    for entry in &mut shader.entry_points {
        let added = entry.globals.iter().flat_map(|id| parts[id.index()].iter().skip(1));
        let added: Vec<_> = added.copied().collect();
        entry.globals.extend(added);
    }
    specialize_on_globals(shader, |global| !parts[global.index()].is_empty())?;
    rewrite_exprs(shader, Constructs::BUILTIN, |call| {
        let ExprKind::Builtin(builtin, args) = call.kind() else { return None };
        let b = call.b;
        let handle = b.terms(args).next()?;
        b.types().as_texture(handle.ty)?;
        let variable = b.function().exprs.originating_global(handle.id)?;
        let (&parameters, planes) = parts[variable.index()].split_last()?;
        let planes = std::array::from_fn(|index| planes.get(index).copied());
        let texture = External { b, planes, parameters };
        Some(match builtin {
            Builtin::TextureDimensions => layout.size(texture),
            Builtin::TextureLoad => {
                let coords = call.operand(1);
                let coords = if coords.ty.has(Scalar::I32) { coords.max(0) } else { coords };
                let args = [("coords", coords.convert(Scalar::U32))];
                texture.call("load_external", args, |[coords]| {
                    layout.load(texture, coords.min(layout.size(texture) - 1))
                })
            }
            _ => {
                let args = [("filter", call.operand(1)), ("coords", call.operand(2))];
                texture.call("sample_external", args, |[sampler, coords]| {
                    layout.sample(texture, sampler, coords)
                })
            }
        })
    });
    Ok(())
}

/// If `id` is an external texture, declares its parts, and returns its planes and its parameters.
fn split(shader: &mut Shader, id: GlobalId, block: Type) -> Vec<GlobalId> {
    let (global, layout) = (shader.globals[id], shader.external_textures);
    let binding = global.binding.filter(|_| global.is_external_texture(&shader.types));
    let Some((binding, external)) = binding.zip(shader.types.as_texture(global.ty)) else {
        return Vec::new();
    };
    let class = TextureClass::Sampled(Scalar::F32);
    let plane = shader.types.intern(TypeKind::Texture(Texture { class, ..external }));
    shader.globals[id].ty = plane;
    let mut add = |suffix: &str, space, ty, resource| {
        let name = shader.names.derive(global.name, suffix);
        shader.globals.push(Global { added: Some(resource), ..Global::new(name, space, ty) })
    };
    let mut parts = vec![id];
    for (resource, suffix) in layout.further_planes(binding).zip(["plane1", "plane2"]) {
        parts.push(add(suffix, AddressSpace::Handle, plane, resource));
    }
    let parameters = Resource::ExternalParameters(binding);
    parts.push(add("parameters", AddressSpace::Uniform, block, parameters));
    parts
}

/// The variables that stand for one external texture.
#[derive(Clone, Copy)]
struct External<'b> {
    b: &'b Builder,
    planes: [Option<GlobalId>; 3],
    parameters: GlobalId,
}

impl<'b> External<'b> {
    fn parameter(self, index: u32) -> Term<'b> {
        self.b.global(self.parameters).part(index).load()
    }

    fn variable(self, plane: usize) -> GlobalId {
        self.planes[plane].expect("a layout reads only its own planes")
    }

    fn handle(self, plane: usize) -> Term<'b> {
        self.b.global(self.variable(plane)).load()
    }

    fn plane_size(self, plane: usize) -> Term<'b> {
        self.b.builtin(Builtin::TextureDimensions, &[self.handle(plane)], VEC2U)
    }

    /// What a plane, which may be subsampled, has at the first plane's `texel`.
    fn load(self, plane: usize, texel: Term<'b>) -> Term<'b> {
        let scaled = || texel * self.plane_size(plane) / self.plane_size(0);
        let texel = if plane == 0 { texel } else { scaled() };
        self.b.builtin(Builtin::TextureLoad, &[self.handle(plane), texel, self.b.u32(0)], VEC4F)
    }

    fn sample(self, plane: usize, sampler: Term<'b>, point: Term<'b>) -> Term<'b> {
        let args = [self.handle(plane), sampler, point, self.b.zero(Type::F32)];
        self.b.builtin(Builtin::TextureSampleLevel, &args, VEC4F)
    }

    /// Calls this texture's helper `name`, which returns a colour.
    fn call<const N: usize>(
        self,
        name: &'static str,
        args: [(&'static str, Term<'b>); N],
        color: impl FnOnce([Term<'b>; N]) -> Term<'b>,
    ) -> Term<'b> {
        let (b, first) = (self.b, self.variable(0));
        let parameters = args.map(|(name, arg)| (name, arg.ty));
        let helper = b.helper(name, first.index() as u64, &parameters, VEC4F, |values| {
            b.name_after(first, name);
            b.return_(color(std::array::from_fn(|index| values[index])));
        });
        b.call(helper, &args.map(|(_, arg)| arg))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::transform::testing::{check, shader};

    const SOURCE: &str = "
        @group(0) @binding(0) var video: texture_external;
        @group(0) @binding(1) var linear: sampler;
        fn corner(frame: texture_external) -> vec4f {
            return textureLoad(frame, textureDimensions(frame) - 1);
        }
        @fragment fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
            return textureSampleBaseClampToEdge(video, linear, uv) - corner(video);
        }";

    #[test]
    fn each_builtin_reads_the_planes_and_the_block() {
        check!(SOURCE, split_external_textures);
    }

    #[test]
    fn the_blocks_are_laid_out_as_documented() {
        for layout in [ExternalTextureLayout::TwoPlanes, ExternalTextureLayout::Wgpu] {
            let mut shader = shader(SOURCE);
            shader.external_textures = layout;
            split_external_textures(&mut shader).unwrap();
            let Shader { names, types, globals, .. } = &shader;
            let block = globals.items().last().unwrap().ty;
            let page = include_str!("../../../docs/hosts/external-textures.md");
            assert!(page.contains(&format!("{} bytes", types.info(block).size)));
            for member in types.members(block) {
                let row = format!("| {} | `{}` |", member.offset, names.text(member.name));
                assert!(page.contains(&row), "the page lacks {row}");
            }
        }
    }
}
