//! Splits each `texture_external` into two planes and a block of parameters.
//!
//! ```wgsl
//! var video: texture_external;
//! let texel = textureLoad(video, at);
//! // becomes
//! var video: texture_2d<f32>; // with a second plane, and a uniform buffer of parameters
//! let texel = /* a helper that loads from the planes and converts the colour */;
//! ```
//!
//! No target has a texture that is either RGBA or planar YUV, with its own crop, rotation and
//! colour space. So the host binds ordinary textures, and the builtins become helpers that do the
//! rest; `docs/hosts/external-textures.md` is the contract. A function that takes an external
//! texture is specialised on it, so that every use names its variable.

use super::pointer_parameters::specialize_on_globals;
use super::toolkit::{Builder, Term, rewrite_exprs, select};
use crate::ast::{Constructs, ExprKind, Form, Global, GlobalId, Shader};
use crate::base::Resource;
use crate::builtins::Builtin;
use crate::diagnostics::Problem;
use crate::types::{AddressSpace, Name, Scalar, Texture, TextureClass, Type, TypeKind};

const VEC2U: Type = Type::vector(2, Scalar::U32);
const VEC2F: Type = Type::vector(2, Scalar::F32);
const VEC3F: Type = Type::vector(3, Scalar::F32);
const VEC4F: Type = Type::vector(4, Scalar::F32);

/// The members of the parameter block, in order.
#[derive(Clone, Copy, strum::VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
enum Field {
    YuvToRgb,
    Gamut,
    DecodeCurve,
    DecodeLine,
    EncodeCurve,
    EncodeLine,
    SampleTransform,
    LoadTransform,
    FirstBounds,
    SecondBounds,
    Size,
    PlaneCount,
    ConvertsColor,
}

impl Field {
    /// Each fits std140 as it is.
    fn ty(self) -> Type {
        match self {
            Self::YuvToRgb => Type::matrix(3, 4, Scalar::F32),
            Self::Gamut => Type::matrix(3, 3, Scalar::F32),
            Self::DecodeCurve | Self::EncodeCurve | Self::FirstBounds | Self::SecondBounds => VEC4F,
            Self::DecodeLine | Self::EncodeLine => VEC3F,
            Self::SampleTransform | Self::LoadTransform => Type::matrix(2, 3, Scalar::F32),
            Self::Size => VEC2U,
            Self::PlaneCount | Self::ConvertsColor => Type::U32,
        }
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
    let types = &mut shader.types;
    let members = <Field as strum::VariantArray>::VARIANTS
        .iter()
        .map(|&field| types.member(Name::Fixed(field.into()), field.ty()));
    let block = types.add_struct("ExternalTexture".into(), members.collect::<Vec<_>>());

    let externals: Vec<_> = shader.globals.ids().map(|id| split(shader, id, block)).collect();
    for entry in &mut shader.entry_points {
        let used = entry.globals.iter().filter_map(|id| externals[id.index()]);
        let added: Vec<_> = used.flat_map(|used| [used.planes[1], used.parameters]).collect();
        entry.globals.extend(added);
    }
    specialize_on_globals(shader, |global| externals[global.index()].is_some())?;
    rewrite_exprs(shader, Constructs::BUILTIN, |call| {
        let ExprKind::Builtin(builtin, args) = call.kind() else { return None };
        let b = call.b;
        let texture = b.terms(args).next()?;
        b.types().as_texture(texture.ty)?;
        let external = externals[b.function().exprs.originating_global(texture.id)?.index()]?;
        Some(match builtin {
            Builtin::TextureDimensions => external.field(b, Field::Size),
            Builtin::TextureLoad => external.load(b.operands::<2>(args)[1]),
            _ => {
                let [_, sampler, coords] = b.operands(args);
                external.sample(sampler, coords)
            }
        })
    });
    Ok(())
}

/// Declares the parts of `id`, if it is an external texture.
fn split(shader: &mut Shader, id: GlobalId, block: Type) -> Option<External> {
    let global = shader.globals[id];
    let binding = global.binding.filter(|_| global.is_external_texture(&shader.types))?;
    let external = shader.types.as_texture(global.ty)?;
    let class = TextureClass::Sampled(Scalar::F32);
    let plane = shader.types.intern(TypeKind::Texture(Texture { class, ..external }));
    shader.globals[id].ty = plane;
    let mut add = |suffix, space, ty, resource| {
        let name = shader.names.derive(global.name, suffix);
        shader.globals.push(Global { added: Some(resource), ..Global::new(name, space, ty) })
    };
    let second = add("plane1", AddressSpace::Handle, plane, Resource::SecondPlane(binding));
    let parameters =
        add("parameters", AddressSpace::Uniform, block, Resource::ExternalParameters(binding));
    Some(External { planes: [id, second], parameters })
}

/// The variables that stand for one external texture.
#[derive(Clone, Copy)]
struct External {
    planes: [GlobalId; 2],
    parameters: GlobalId,
}

impl External {
    fn field(self, b: &Builder, field: Field) -> Term<'_> {
        b.global(self.parameters).part(field as u32).load()
    }

    fn plane(self, b: &Builder, index: usize) -> Term<'_> {
        b.global(self.planes[index]).load()
    }

    /// `textureSampleBaseClampToEdge`
    fn sample<'b>(self, sampler: Term<'b>, coords: Term<'b>) -> Term<'b> {
        let b = coords.b;
        self.call(
            "sample_external",
            [("filter", sampler), ("coords", coords)],
            |[sampler, coords]| {
                let point = self.transform(coords, Field::SampleTransform).pin("point");
                self.read(b, |plane| {
                    let bounds = self.field(b, [Field::FirstBounds, Field::SecondBounds][plane]);
                    let point =
                        point.clamp(bounds.copy().swizzle(&[0, 1]), bounds.swizzle(&[2, 3]));
                    let args = [self.plane(b, plane), sampler, point, b.zero(Type::F32)];
                    b.builtin(Builtin::TextureSampleLevel, &args, VEC4F)
                })
            },
        )
    }

    /// `textureLoad`
    fn load<'b>(self, coords: Term<'b>) -> Term<'b> {
        let b = coords.b;
        let coords = if coords.ty.has(Scalar::I32) { coords.max(0) } else { coords };
        self.call("load_external", [("coords", coords.convert(Scalar::U32))], |[coords]| {
            let visible = coords.min(self.field(b, Field::Size) - 1).convert(Scalar::F32);
            let texel = self.transform(visible, Field::LoadTransform).apply(Builtin::Round);
            let texel = texel.convert(Scalar::U32).pin("texel");
            let size =
                |plane| b.builtin(Builtin::TextureDimensions, &[self.plane(b, plane)], VEC2U);
            self.read(b, |plane| {
                // The second plane is often subsampled.
                let texel = if plane == 0 { texel } else { texel * size(1) / size(0) };
                b.builtin(Builtin::TextureLoad, &[self.plane(b, plane), texel, b.u32(0)], VEC4F)
            })
        })
    }

    /// Calls this texture's helper `name`, which returns a colour.
    fn call<'b, const N: usize>(
        self,
        name: &'static str,
        args: [(&'static str, Term<'b>); N],
        color: impl FnOnce([Term<'b>; N]) -> Term<'b>,
    ) -> Term<'b> {
        let b = args[0].1.b;
        let (variant, parameters) =
            (self.planes[0].index(), args.map(|(name, arg)| (name, arg.ty)));
        let helper = b.helper(name, variant as u64, &parameters, VEC4F, |values| {
            b.name_after(self.planes[0], name);
            b.return_(color(std::array::from_fn(|index| values[index])));
        });
        b.call(helper, &args.map(|(_, arg)| arg))
    }

    fn transform<'b>(self, point: Term<'b>, matrix: Field) -> Term<'b> {
        debug_assert_eq!(point.ty, VEC2F);
        let b = point.b;
        b.construct(VEC3F, &[point, b.number(Type::F32, 1)]) * self.field(b, matrix)
    }

    /// The final colour, given how to fetch from each plane.
    fn read<'b>(self, b: &'b Builder, fetch: impl Fn(usize) -> Term<'b>) -> Term<'b> {
        let one = b.number(Type::F32, 1);
        let color = b.var("color", VEC4F, Some(fetch(0)));
        b.if_(self.field(b, Field::PlaneCount).gt(1), || {
            let yuv = b.construct(VEC4F, &[color.part(0).load(), fetch(1).swizzle(&[0, 1]), one]);
            b.assign(color, b.construct(VEC4F, &[yuv * self.field(b, Field::YuvToRgb), one]));
        });
        b.if_(self.field(b, Field::ConvertsColor).ne(0), || {
            let source = color.load().swizzle(&[0, 1, 2]);
            let linear = self.transfer(source, Field::DecodeCurve, Field::DecodeLine);
            let linear = self.field(b, Field::Gamut) * linear;
            let encoded = self.transfer(linear, Field::EncodeCurve, Field::EncodeLine);
            b.assign(color, b.construct(VEC4F, &[encoded, color.part(3).load()]));
        });
        color.load()
    }

    /// ICC's parametric transfer function, a line near 0 and a power beyond, mirrored below 0.
    fn transfer<'b>(self, color: Term<'b>, curve: Field, line: Field) -> Term<'b> {
        let b = color.b;
        let args =
            [("color", color), ("curve", self.field(b, curve)), ("line", self.field(b, line))];
        b.call_helper("transfer_color", args, VEC3F, |[color, curve, line]| {
            let level = color.apply(Builtin::Abs).pin("level");
            let base = (level * curve.part(0) + curve.part(1)).max(0);
            let power = b.builtin(Builtin::Pow, &[base, curve.part(2).splat(3)], VEC3F);
            let straight = level * line.part(0) + line.part(1);
            let mapped = select(power + curve.part(3), straight, level.lt(line.part(2)));
            b.return_(color.apply(Builtin::Sign) * mapped);
        })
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
    fn the_block_is_laid_out_as_documented() {
        let mut shader = shader(SOURCE);
        split_external_textures(&mut shader).unwrap();
        let Shader { names, types, globals, .. } = &shader;
        let block = globals.items().last().unwrap().ty;
        let page = include_str!("../../docs/hosts/external-textures.md");
        assert!(page.contains(&format!("{} bytes", types.info(block).size)));
        for member in types.members(block) {
            let row = format!("| {} | `{}` |", member.offset, names.text(member.name));
            assert!(page.contains(&row), "the page lacks {row}");
        }
    }
}
