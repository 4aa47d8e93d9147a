//! Signatures as text, for the error when no overload fits.

use super::Builtin;
use super::overload::TypeVariables;
use super::pattern::{Overload, Pattern};
use super::texture_form::{Expected, TextureForm};
use crate::base::{Arrange, Extension, Extensions};
use crate::types::*;

/// The signatures of `builtin` with their constraints, those nearest to `arguments` first. They
/// mention the type of an extension only if `extensions` has it.
pub fn nearest_candidates(
    types: &Types,
    extensions: Extensions,
    builtin: Builtin,
    arguments: &[Type],
) -> Vec<String> {
    let row = builtin.row();
    let signatures = match &row.texture_form {
        Some(form) => texture_candidates(types, form, arguments),
        None => {
            let mut overloads = row.overloads.to_vec();
            overloads.retain(|overload| {
                extensions.contains(Extension::Float32Atomics)
                    || !overload.parameters.contains(&Pattern::FloatAtomicPointer)
            });
            overloads.arrange_by_key(|overload| distance(types, overload, arguments));
            overloads.iter().map(|overload| spell_overload(types, extensions, overload)).collect()
        }
    };
    signatures.iter().map(|signature| [builtin.into_str(), signature].concat()).collect()
}

/// How many arguments are missing, extra or wrong.
fn distance(types: &Types, overload: &Overload, arguments: &[Type]) -> usize {
    let mut variables = TypeVariables::new(true);
    let wrong = (overload.parameters.iter().zip(arguments))
        .filter(|&(&pattern, &argument)| !variables.bind(types, pattern, argument))
        .count();
    overload.parameters.len().abs_diff(arguments.len())
        + wrong
        + usize::from(variables.choose(overload.scalars).is_none())
}

fn spell(types: &Types, ty: Type) -> String {
    types.spell(&Names::default(), ty)
}

fn spell_overload(types: &Types, extensions: Extensions, overload: &Overload) -> String {
    let mut constraints = Vec::new();
    let mut spell = |pattern| {
        let (text, constraint) = match pattern {
            Pattern::Exactly(ty) => return spell(types, ty),
            pattern => notation(pattern),
        };
        constraints.extend(constraint.map(String::from).filter(|new| !constraints.contains(new)));
        text.to_owned()
    };
    let parameters: Vec<_> = overload.parameters.iter().map(|&pattern| spell(pattern)).collect();
    let result = (overload.result != Pattern::Exactly(Type::VOID)).then(|| spell(overload.result));
    let scalars: Vec<_> = (overload.scalars.iter())
        .filter(|&&scalar| scalar.is_offered(extensions))
        .map(|scalar| scalar.into_str())
        .collect();
    match scalars.split_last() {
        Some((only, [])) => constraints.push(format!("S is {only}")),
        Some((last, rest)) => constraints.push(format!("S is {} or {last}", rest.join(", "))),
        None => {}
    }
    assemble(&parameters, result, &constraints)
}

/// How the specification writes a pattern, and what its variables other than `S` may be.
fn notation(pattern: Pattern) -> (&'static str, Option<&'static str>) {
    match pattern {
        Pattern::Exactly(_) | Pattern::Pointee => ("T", None),
        Pattern::S => ("S", None),
        Pattern::T => ("T", Some("T is S or vecN<S>")),
        Pattern::VecN => ("vecN<S>", None),
        Pattern::Vec3 => ("vec3<S>", None),
        Pattern::VecNBool => ("vecN<bool>", None),
        Pattern::MatCxR => ("matCxR<S>", None),
        Pattern::MatRxC => ("matRxC<S>", None),
        Pattern::MatCxC => ("matCxC<S>", None),
        Pattern::Exponent => ("I", Some("I is i32 or vecN<i32>, in the shape of T")),
        Pattern::Index | Pattern::ConstIndex => ("I", Some("I is i32 or u32")),
        Pattern::AtomicPointer => {
            ("ptr<AS, atomic<S>, read_write>", Some("AS is storage or workgroup"))
        }
        Pattern::WideAtomicPointer => ("ptr<storage, atomic<vec2<u32>>, read_write>", None),
        Pattern::FloatAtomicPointer => ("ptr<storage, atomic<f32>, read_write>", None),
        Pattern::WorkgroupAtomicPointer => ("ptr<workgroup, atomic<S>>", None),
        Pattern::WorkgroupPointer => ("ptr<workgroup, T>", Some("T is constructible")),
        Pattern::RuntimeArrayPointer => ("ptr<AS, array<E>, AM>", None),
        Pattern::BufferPointer => ("ptr<AS, B, AM>", Some("B is buffer or buffer<N>")),
        Pattern::FrexpResult => ("frexp_result<T>", None),
        Pattern::ModfResult => ("modf_result<T>", None),
        Pattern::CompareExchangeResult => ("compare_exchange_result<S>", None),
        Pattern::RayQueryPointer => ("ptr<function, ray_query>", None),
        Pattern::VertexQueryPointer => ("ptr<function, ray_query<vertex_return>>", None),
        Pattern::AccelerationStructure => {
            ("acceleration_structure", Some("it has `vertex_return` if the query does"))
        }
        Pattern::RayDesc => ("RayDesc", None),
        Pattern::RayIntersection => ("RayIntersection", None),
        Pattern::HitVertices => ("array<vec3<f32>, 3>", None),
    }
}

fn assemble(parameters: &[String], result: Option<String>, constraints: &[String]) -> String {
    let mut text = format!("({})", parameters.join(", "));
    text.extend(result.map(|result| format!(" -> {result}")));
    if !constraints.is_empty() {
        text += &format!(" where {}", constraints.join("; "));
    }
    text
}

/// The signatures for the texture that was given, or else for those most like it.
fn texture_candidates(types: &Types, form: &TextureForm, arguments: &[Type]) -> Vec<String> {
    let given = arguments.iter().find_map(|&argument| types.as_texture(argument));
    let mut textures: Vec<_> = sample_textures(given).filter(|&t| (form.accepts)(t)).collect();
    // The atomics take none of the standard textures.
    if textures.is_empty() {
        let class = TextureClass::Storage(TexelFormat::R32Uint, Access::Atomic);
        textures.push(Texture {
            dimension: Dimension::D2,
            arrayed: false,
            multisampled: false,
            class,
        });
    }
    match given {
        Some(given) if (form.accepts)(given) => textures = vec![given],
        Some(given) => textures.arrange_by_key(|texture| {
            u8::from(texture.dimension != given.dimension)
                + u8::from(texture.arrayed != given.arrayed)
                + u8::from(texture.class != given.class)
        }),
        None => {}
    }
    let mut signatures = Vec::new();
    for texture in textures {
        let all = form.operands(texture).count();
        let required = form.operands(texture).filter(|operand| !operand.is_optional()).count();
        let mut counts: Vec<_> = (required..=all).collect();
        counts.arrange_by_key(|count| count.abs_diff(arguments.len()));
        signatures.extend(counts.into_iter().map(|count| spell_texture_call(form, texture, count)));
    }
    signatures
}

/// One texture of each kind, the commonest first, with the texel format of `given` if it has one.
fn sample_textures(given: Option<Texture>) -> impl Iterator<Item = Texture> {
    use Dimension::*;
    let format = match given.map(|texture| texture.class) {
        Some(TextureClass::Storage(format, _)) => format,
        _ => TexelFormat::Rgba8Unorm,
    };
    let color = TextureClass::Sampled(Scalar::F32);
    let kinds: [(TextureClass, bool, &[Dimension], &[Dimension]); 6] = [
        (color, false, &[D2, D1, D3, Cube], &[D2, Cube]),
        (TextureClass::Depth, false, &[D2, Cube], &[D2, Cube]),
        (TextureClass::Storage(format, Access::ReadWrite), false, &[D2, D1, D3], &[D2]),
        (color, true, &[D2], &[]),
        (TextureClass::Depth, true, &[D2], &[]),
        (TextureClass::External, false, &[D2], &[]),
    ];
    kinds.into_iter().flat_map(|(class, multisampled, single, arrays)| {
        let texture = move |arrayed| {
            move |&dimension: &Dimension| Texture { dimension, arrayed, multisampled, class }
        };
        single.iter().map(texture(false)).chain(arrays.iter().map(texture(true)))
    })
}

fn spell_texture_call(form: &TextureForm, texture: Texture, operand_count: usize) -> String {
    let mut types = Types::default();
    let texture_type = types.intern(TypeKind::Texture(texture));
    let parameters = form.operands(texture).take(operand_count).map(|operand| {
        let ty = match operand.expected(texture) {
            Expected::Texture => spell(&types, texture_type),
            Expected::Exactly(ty) => spell(&types, ty),
            Expected::Integers(1) => "i32 or u32".to_owned(),
            Expected::Integers(width) => format!("vec{width}<i32 or u32>"),
        };
        format!("{}: {ty}", <&str>::from(operand))
    });
    let result = Some((form.result)(texture)).filter(|&result| result != Type::VOID);
    assemble(&parameters.collect::<Vec<_>>(), result.map(|result| spell(&types, result)), &[])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::types::{Dimension, Scalar, Texture, TextureClass, Type, TypeKind, Types};

    #[test]
    fn the_nearest_overload_comes_first() {
        let vector = Type::vector(3, Scalar::F32);
        assert_eq!(
            nearest_candidates(
                &Types::default(),
                Extensions::default(),
                Builtin::Mix,
                &[vector, Type::I32, Type::F32]
            ),
            [
                "mix(vecN<S>, vecN<S>, S) -> vecN<S> where S is abstract-float, f32 or f16",
                "mix(T, T, T) -> T where T is S or vecN<S>; S is abstract-float, f32 or f16",
            ]
        );
    }

    #[test]
    fn a_texture_builtin_shows_the_overloads_for_its_texture() {
        let mut types = Types::default();
        let texture = types.intern(TypeKind::Texture(Texture {
            dimension: Dimension::D2,
            arrayed: false,
            multisampled: false,
            class: TextureClass::Depth,
        }));
        assert_eq!(
            nearest_candidates(&types, Extensions::default(), Builtin::TextureLoad, &[texture]),
            [
                "textureLoad(t: texture_depth_2d, coords: vec2<i32 or u32>, level: i32 or u32) -> f32"
            ]
        );
    }
}
