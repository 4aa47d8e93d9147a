//! Keeps texture accesses in bounds, which the targets do only on some devices.
//!
//! ```wgsl
//! textureStore(image, at, color);
//! // becomes
//! if all(at < textureDimensions(image)) { textureStore(image, at, color); }
//! ```
//!
//! A load takes the nearest texel, layer, level and sample that exist. A store outside the texture
//! is dropped, as clamping it would overwrite the edge.

use super::{Choice, Guarding, plain, ranged};
use crate::analysis::range::Range;
use crate::ast::{ExprKind, ExprList, Exprs};
use crate::builtins::{Builtin, TextureCall};
use crate::options::{Offer, Workaround};
use crate::transform::toolkit::{Builder, Node, Term};
use crate::types::{Dimension, Scalar, Texture, Type, TypeKind, Types, Value};

const LOWEST_BIAS: f64 = -16.0;
const HIGHEST_BIAS: f64 = 15.99f32 as f64;
/// No device has more layers.
const LAST_LAYER: u32 = 65_535;

fn decode(term: Term<'_>) -> Option<(Builtin, Texture, TextureCall<Term<'_>>)> {
    let ExprKind::Builtin(builtin, args) = term.kind() else { return None };
    let args: Vec<_> = term.b.terms(args).collect();
    let (texture, call) = TextureCall::find(&term.b.types(), builtin, &args, |arg| arg.ty)?;
    Some((builtin, texture, call))
}

pub(super) fn choose<'a>(
    cx: &Guarding<'a>,
    call: Node,
    builtin: Builtin,
    args: ExprList,
) -> Choice<'a> {
    use Builtin::*;
    let is_layered = cx.checks_bounds
        && call.shader.works_around(Workaround::LargeLayers)
        && may_sample_layer(&call.shader.types, call.exprs, args);
    match builtin {
        TextureSampleBias if is_layered => ranged(|cx, call| {
            limit_sampled_layer(cx, call);
            clamp_arguments(cx, call)
        }),
        _ if is_layered => ranged(limit_sampled_layer),
        TextureSampleBias | TextureSampleBaseClampToEdge => plain(clamp_arguments),
        TextureDimensions | TextureLoad if cx.checks_bounds => plain(clamp_arguments),
        // Its statement gets the guard.
        _ if cx.checks_bounds && builtin.writes_texel() => plain(|_, _| None),
        _ => None,
    }
}

/// Whether this may sample an array: it has a sampler, and after that an integer.
fn may_sample_layer(types: &Types, exprs: &Exprs, args: ExprList) -> bool {
    let is_sampler = |ty| matches!(types.kind(ty), TypeKind::Sampler { .. });
    let mut later = exprs[args].iter().map(|&arg| exprs[arg].ty).skip_while(|&ty| !is_sampler(ty));
    later.any(|ty| ty == Type::I32 || ty == Type::U32)
}

/// A sampled layer travels as a float. The device clamps it, but llvmpipe first makes it an `i32`,
/// so that the very largest come out as layer 0.
fn limit_sampled_layer<'b>(cx: &mut Guarding, term: Term<'b>) -> Option<Term<'b>> {
    let (builtin, _, mut call) = decode(term)?;
    let is_large = |&layer: &Term| cx.range(layer).high > LAST_LAYER.into();
    if let Some(layer) = call.sampler.and(call.layer).filter(is_large) {
        call.layer = Some(layer.min(LAST_LAYER));
        term.replace_with(term.b.builtin(builtin, &call.arguments().collect::<Vec<_>>(), term.ty));
    }
    None
}

fn clamp_arguments<'b>(cx: &mut Guarding, term: Term<'b>) -> Option<Term<'b>> {
    let (mut builtin, texture, mut call) = decode(term)?;
    let (b, handle) = (term.b, call.texture);
    match builtin {
        Builtin::TextureSampleBias => {
            let is_valid = |bias: Value| (LOWEST_BIAS..=HIGHEST_BIAS).contains(&bias.as_float());
            let bias = call.bias.filter(|bias| !bias.constant().is_some_and(is_valid))?;
            call.bias = Some(bias.clamp(LOWEST_BIAS, HIGHEST_BIAS));
        }
        Builtin::TextureSampleBaseClampToEdge => {
            let size = dimensions(handle, texture, None).convert(Scalar::F32);
            let margin = (size.like(0.5) / size).pin("half_texel");
            call.coordinates = Some(call.coordinates?.clamp(margin, margin.like(1) - margin));
            call.level = Some(b.zero(Type::F32));
            builtin = Builtin::TextureSampleLevel;
        }
        _ => {
            let clamp = |index: Option<Term<'b>>, query| {
                index.map(|index| clamp_below(cx, index, || count(handle, query)))
            };
            call.level = clamp(call.level, Builtin::TextureNumLevels);
            call.sample = clamp(call.sample, Builtin::TextureNumSamples);
            if !is_checked_by_device(b, texture) {
                call.layer = clamp(call.layer, Builtin::TextureNumLayers);
                call.coordinates = call.coordinates.map(|coordinates| {
                    clamp_below(cx, coordinates, || {
                        call.level = call.level.map(|level| level.pin("level"));
                        dimensions(handle, texture, call.level)
                    })
                });
            }
        }
    }
    Some(b.builtin(builtin, &call.arguments().collect::<Vec<_>>(), term.ty))
}

/// Whether robust image access covers coordinates and layers. In Vulkan it covers no texel buffer,
/// and promises nothing of a level that does not exist.
fn is_checked_by_device(b: &Builder, texture: Texture) -> bool {
    b.shader().robustness.contains(Offer::RobustImageAccess)
        && texture.dimension != Dimension::Buffer
}

/// The condition under which a call of `textureStore` or of a texture atomic may run, if it needs one.
pub(super) fn store_condition(term: Term) -> Option<Term> {
    if is_checked_by_device(term.b, term.b.types().as_texture(term.operand(0).ty)?) {
        return None;
    }
    // The address is used twice, and the value may take derivatives, which an `if` would spoil.
    let (_, texture, call) = decode(term.pin_indices())?;
    let is_inside = is_below(call.coordinates?, dimensions(call.texture, texture, None));
    Some(match call.layer {
        Some(layer) => is_inside & is_below(layer, count(call.texture, Builtin::TextureNumLayers)),
        None => is_inside,
    })
}

/// The nearest value to `index` from 0 to `count - 1`. No count is zero.
fn clamp_below<'b>(cx: &Guarding, index: Term<'b>, count: impl FnOnce() -> Term<'b>) -> Term<'b> {
    let range = cx.range(index);
    if range.is_within(Range::exactly(0)) {
        return index;
    }
    let last = count() - 1;
    let last = if index.ty.has(Scalar::I32) { last.convert(Scalar::I32) } else { last };
    if range.low < 0 { index.clamp(0, last) } else { index.min(last) }
}

/// A negative index is a large unsigned one, so one comparison serves.
fn is_below<'b>(index: Term<'b>, count: Term<'b>) -> Term<'b> {
    let each = index.convert(Scalar::U32).lt(count);
    if each.ty.is_scalar() { each } else { each.b.builtin(Builtin::All, &[each], Type::BOOL) }
}

fn count(handle: Term, query: Builtin) -> Term {
    handle.b.builtin(query, &[same_texture(handle)], Type::U32)
}

/// A second use of a handle, which does not compute the index into a binding array again.
fn same_texture(handle: Term) -> Term {
    handle.pin_indices().copy()
}

fn dimensions<'b>(handle: Term<'b>, texture: Texture, level: Option<Term<'b>>) -> Term<'b> {
    let args: Vec<_> = [same_texture(handle)].into_iter().chain(level).collect();
    let ty = Type::vector(texture.dimension.size_width(), Scalar::U32);
    handle.b.builtin(Builtin::TextureDimensions, &args, ty)
}
