//! Texture builtins as image instructions.
//!
//! ```wgsl
//! let depth = textureSampleLevel(depths, nearest, at, layer, level);
//! // becomes
//! let depth = ImageSampleExplicitLod(
//!     SampledImage(depths, nearest), vec3f(at, f32(layer)), Literal(Lod), f32(level)).x;
//! ```
//!
//! SPIR-V keeps an array's layer in the last component of coordinates and sizes, reads four
//! components even from a depth image, and lists optional operands after a mask.

use spirv::ImageOperands;

use super::atomics;
use crate::ast::{ExprKind, Form, Shader};
use crate::backends::spirv::environment::Environment;
use crate::backends::spirv::intrinsics::{SpirvOp, literal};
use crate::builtins::{Builtin, TextureCall};
use crate::diagnostics::Problem;
use crate::transform::specialize_on_arguments;
use crate::transform::toolkit::Term;
use crate::types::{Access, AddressSpace, Scalar, Texture, TextureClass, Type};

pub fn builtin(term: Term, environment: Environment) -> Option<Term> {
    let (b, ty, (builtin, arguments)) = (term.b, term.ty, term.as_builtin());
    let arguments: Vec<_> = b.terms(arguments).collect();
    let (texture, call) = TextureCall::find(&b.types(), builtin, &arguments, |term| term.ty)?;
    let size_width = texture.dimension.size_width();
    Some(match builtin {
        Builtin::TextureDimensions if texture.arrayed => size(texture, &call).swizzle(&[0, 1]),
        Builtin::TextureDimensions => size(texture, &call),
        Builtin::TextureNumLayers => size(texture, &call).part(size_width),
        Builtin::TextureNumLevels => b.intrinsic(SpirvOp::ImageQueryLevels, &arguments, ty),
        Builtin::TextureNumSamples => b.intrinsic(SpirvOp::ImageQuerySamples, &arguments, ty),
        _ if let Some(operation) = builtin.texel_atomic() => atomic(operation, &call, environment)?,
        _ => access(builtin, texture, call, ty, environment)?,
    })
}

/// Leaves no call that is passed an atomic texture: an atomic needs the variable, not its handle.
pub fn specialize_on_atomic_textures(shader: &mut Shader) -> Result<(), Problem> {
    shader.needs(Form::OPENED).precedes(Form::TARGET_BUILTINS);
    if shader.atomic_texture().is_none() {
        return Ok(());
    }
    specialize_on_arguments(shader, |types, exprs, argument| {
        let class = types.as_texture(exprs[argument].ty).map(|texture| texture.class);
        matches!(class, Some(TextureClass::Storage(_, Access::Atomic)))
    })
}

fn atomic<'b>(
    operation: Builtin,
    call: &TextureCall<Term<'b>>,
    environment: Environment,
) -> Option<Term<'b>> {
    let (b, value) = (call.texture.b, call.value?);
    let ExprKind::Load(image) = call.texture.kind() else { return None };
    let address = [b.term(image).address(), coordinates(call)?, b.u32(0)];
    let pointer = b.shader_mut().types.pointer(AddressSpace::Handle, Access::ReadWrite, value.ty);
    let texel = b.intrinsic(SpirvOp::ImageTexelPointer, &address, pointer);
    Some(atomics::operate(operation, &[texel, value], value.ty, environment))
}

fn size<'b>(texture: Texture, call: &TextureCall<Term<'b>>) -> Term<'b> {
    let b = call.texture.b;
    let ty = Type::vector(texture.dimension.size_width() + u32::from(texture.arrayed), Scalar::U32);
    if texture.has_levels() {
        let level = call.level.unwrap_or_else(|| b.u32(0));
        b.intrinsic(SpirvOp::ImageQuerySizeLod, &[call.texture, level], ty)
    } else {
        b.intrinsic(SpirvOp::ImageQuerySize, &[call.texture], ty)
    }
}

/// A builtin that samples, reads or writes texels.
fn access<'b>(
    builtin: Builtin,
    texture: Texture,
    mut call: TextureCall<Term<'b>>,
    ty: Type,
    environment: Environment,
) -> Option<Term<'b>> {
    let b = call.texture.b;
    let mut image = call.texture;
    if let Some(sampler) = call.sampler {
        image = b.intrinsic(SpirvOp::SampledImage, &[image, sampler], image.ty);
        call.level = call.level.map(|level| level.convert(Scalar::F32));
    }
    match builtin {
        Builtin::TextureSampleCompareLevel => call.level = Some(b.zero(Type::F32)),
        Builtin::TextureGather => call.component = call.component.or_else(|| Some(b.u32(0))),
        _ => {}
    }
    let instruction = access_instruction(builtin, texture)?;
    let mut operands = vec![image, coordinates(&call)?];
    operands.extend(call.component.or(call.depth_reference).or(call.value));
    let is_shared = matches!(texture.class, TextureClass::Storage(_, access) if access.writes());
    let mut flags = ImageOperands::NONE;
    flags.set(ImageOperands::NON_PRIVATE_TEXEL, is_shared && environment.has_vulkan_memory_model);
    add_optional_operands(&mut operands, &call, flags);

    Some(match ty.is_scalar() && call.depth_reference.is_none() {
        true => b.intrinsic(instruction, &operands, ty.with_width(4)).part(0),
        false => b.intrinsic(instruction, &operands, ty),
    })
}

fn access_instruction(builtin: Builtin, texture: Texture) -> Option<SpirvOp> {
    Some(match builtin {
        Builtin::TextureSample | Builtin::TextureSampleBias => SpirvOp::ImageSampleImplicitLod,
        Builtin::TextureSampleCompare => SpirvOp::ImageSampleDrefImplicitLod,
        Builtin::TextureSampleCompareLevel => SpirvOp::ImageSampleDrefExplicitLod,
        Builtin::TextureGather => SpirvOp::ImageGather,
        Builtin::TextureGatherCompare => SpirvOp::ImageDrefGather,
        Builtin::TextureStore => SpirvOp::ImageWrite,
        Builtin::TextureLoad => match texture.class {
            TextureClass::Storage(..) => SpirvOp::ImageRead,
            TextureClass::Sampled(_) | TextureClass::Depth | TextureClass::External => {
                SpirvOp::ImageFetch
            }
        },
        Builtin::TextureSampleLevel | Builtin::TextureSampleGrad => SpirvOp::ImageSampleExplicitLod,
        _ => return None,
    })
}

fn coordinates<'b>(call: &TextureCall<Term<'b>>) -> Option<Term<'b>> {
    let within_layer = call.coordinates?;
    let Some(layer) = call.layer else { return Some(within_layer) };
    let ty = within_layer.ty.with_width(within_layer.ty.width() + 1);
    Some(layer.b.construct(ty, &[within_layer, layer.convert(ty.scalar()?)]))
}

fn add_optional_operands<'b>(
    operands: &mut Vec<Term<'b>>,
    call: &TextureCall<Term<'b>>,
    flags: ImageOperands,
) {
    let in_mask_order = [
        (ImageOperands::BIAS, call.bias),
        (ImageOperands::LOD, call.level),
        (ImageOperands::GRAD, call.gradients.map(|[ddx, _]| ddx)),
        (ImageOperands::GRAD, call.gradients.map(|[_, ddy]| ddy)),
        (ImageOperands::CONST_OFFSET, call.offset),
        (ImageOperands::SAMPLE, call.sample),
    ];
    let present = in_mask_order.iter().filter_map(|&(bit, operand)| Some((bit, operand?)));
    let mask = flags | present.clone().map(|(bit, _)| bit).collect();
    if !mask.is_empty() {
        operands.push(literal(call.texture.b, mask.bits()));
        operands.extend(present.map(|(_, operand)| operand));
    }
}
