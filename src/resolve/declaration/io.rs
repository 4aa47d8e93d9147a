//! The attributes of stage inputs and outputs, and the rules that hold whatever the stage.

use wgslc_syntax::tree::{self, Attribute};

use crate::base::{Extension, SmallMap, Span};
use crate::diagnostics::{ErrorCode, Problem};
use crate::resolve::Resolved;
use crate::resolve::expr::ExprResolver;
use crate::resolve::state::{AttributeName, Attributes, ModuleState};
use crate::types::{
    BuiltinValue, Count, Interpolation, Io, Member, Sampling, Scalar, Stage, Type, TypeKind,
};

const MOST_CLIP_DISTANCES: u32 = 8;
const MOST_COLOR_TARGETS: u32 = 8;

/// What WGSL says of a builtin value.
pub struct BuiltinRules {
    /// `None` for an array, whose count varies.
    ty: Option<Type>,
    pub input_of: &'static [Stage],
    pub output_of: &'static [Stage],
    extensions: &'static [Extension],
}

pub fn builtin_rules(builtin: BuiltinValue) -> BuiltinRules {
    use {BuiltinValue::*, Extension as E, Stage::*};
    const VEC3U: Type = Type::vector(3, Scalar::U32);
    const WORKGROUPS: &[Stage] = &[Compute, Task, Mesh];
    const MESHES: &[Extension] = &[E::WgpuMeshShader];
    let (ty, input_of, output_of, extensions): (_, &[_], &[_], &[_]) = match builtin {
        VertexIndex | InstanceIndex => (Some(Type::U32), &[Vertex], &[], &[]),
        Position => (Some(Type::vector(4, Scalar::F32)), &[Fragment], &[Vertex, Mesh], &[]),
        ClipDistances => (None, &[], &[Vertex, Mesh], &[E::ClipDistances]),
        PointSize => (Some(Type::F32), &[], &[Vertex, Mesh], &[]),
        FrontFacing => (Some(Type::BOOL), &[Fragment], &[], &[]),
        FragDepth => (Some(Type::F32), &[], &[Fragment], &[]),
        PrimitiveIndex => (Some(Type::U32), &[Fragment], &[Mesh], &[E::PrimitiveIndex]),
        SampleIndex => (Some(Type::U32), &[Fragment], &[], &[]),
        SampleMask => (Some(Type::U32), &[Fragment], &[Fragment], &[]),
        LocalInvocationId | GlobalInvocationId | WorkgroupId | NumWorkgroups => {
            (Some(VEC3U), WORKGROUPS, &[], &[])
        }
        LocalInvocationIndex => (Some(Type::U32), WORKGROUPS, &[], &[]),
        GlobalInvocationIndex | WorkgroupIndex => {
            (Some(Type::U32), WORKGROUPS, &[], &[E::LinearIndexing])
        }
        SubgroupInvocationId | SubgroupSize => {
            (Some(Type::U32), &[Compute, Fragment, Task, Mesh], &[], &[E::Subgroups])
        }
        SubgroupId | NumSubgroups => {
            (Some(Type::U32), WORKGROUPS, &[], &[E::Subgroups, E::SubgroupId])
        }
        ViewIndex => (Some(Type::U32), &[Vertex, Fragment, Task, Mesh], &[], &[E::Multiview]),
        DrawIndex => (Some(Type::U32), &[Vertex, Task, Mesh], &[], &[E::DrawIndex]),
        Barycentric | BarycentricNoPerspective => {
            (Some(Type::vector(3, Scalar::F32)), &[Fragment], &[], &[E::Barycentrics])
        }
        MeshTaskSize => (Some(VEC3U), &[], &[Task], MESHES),
        CullPrimitive => (Some(Type::BOOL), &[], &[Mesh], MESHES),
        PointIndex => (Some(Type::U32), &[], &[Mesh], MESHES),
        LineIndices => (Some(Type::vector(2, Scalar::U32)), &[], &[Mesh], MESHES),
        TriangleIndices => (Some(VEC3U), &[], &[Mesh], MESHES),
        // These are the members of the variable that `@mesh` names.
        VertexCount | PrimitiveCount => (Some(Type::U32), &[], &[], MESHES),
        Vertices | Primitives => (None, &[], &[], MESHES),
    };
    BuiltinRules { ty, input_of, output_of, extensions }
}

/// The IO attributes of a member, a parameter or a result whose type is `ty`, as `written`.
pub fn io_attributes(
    exprs: &mut ExprResolver,
    attributes: &Attributes,
    ty: Type,
    written: tree::ExprId,
) -> Resolved<Io> {
    let location = exprs.integer_attribute(attributes, AttributeName::Location, 0..=u32::MAX)?;
    match location.is_some() && attributes.count() == 1 && fits_location(ty) {
        true => Ok(Io { location, ..Io::default() }),
        false => other_io_attributes(exprs, attributes, location, ty, written),
    }
}

/// The rest of [`io_attributes`], which a plain `@location` does not need.
#[inline(never)]
fn other_io_attributes(
    exprs: &mut ExprResolver,
    attributes: &Attributes,
    location: Option<u32>,
    ty: Type,
    written: tree::ExprId,
) -> Resolved<Io> {
    use AttributeName::*;
    let mut io = Io {
        location,
        blend_src: exprs.integer_attribute(attributes, BlendSrc, 0..=1)?.map(|index| index as u8),
        invariant: attributes.get(Invariant).is_some(),
        color: exprs
            .integer_attribute(attributes, Color, 0..=MOST_COLOR_TARGETS - 1)?
            .map(|it| it as u8),
        per_primitive: attributes.get(PerPrimitive).is_some(),
        ..Io::default()
    };
    if let Some(attribute) = attributes.get(Builtin) {
        builtin_attribute(&mut exprs.module, attribute, ty, written, &mut io)?;
    }
    if let Some(attribute) = attributes.get(Interpolate) {
        interpolate_attribute(&mut exprs.module, attribute, &mut io)?;
    }
    if let Some(span) = attributes.span(BlendSrc) {
        exprs.module.require(Extension::DualSourceBlending, span)?;
    }
    if let Some(span) =
        attributes.span(Invariant).filter(|_| io.builtin != Some(BuiltinValue::Position))
    {
        return Err(exprs.module.error(
            ErrorCode::MisplacedAttribute,
            span,
            "`@invariant` applies only to `@builtin(position)`",
        ));
    }
    if let Some(span) = attributes.span(Color) {
        check_color(&mut exprs.module, io, span, ty, written)?;
    }
    match attributes.span(Location) {
        Some(span) if io.builtin.is_some() => Err(exprs.module.error(
            ErrorCode::MisplacedAttribute,
            span,
            "a builtin cannot also have a `@location`",
        )),
        Some(_) if io.interpolation == Interpolation::PerVertex => {
            check_per_vertex(&mut exprs.module, ty, written).map(|()| io)
        }
        // Whether it is a vertex input is not known here.
        Some(_) if ty.has(Scalar::F64) && !ty.is_matrix() => Ok(io),
        Some(_) if !fits_location(ty) => Err(exprs.module.report(not_for_location(
            &exprs.module,
            ty,
            Some(written),
            exprs.tree.span(written),
        ))),
        None if let Some(needy) =
            [Interpolate, BlendSrc, PerPrimitive].iter().find_map(|&it| attributes.get(it)) =>
        {
            Err(exprs.module.error(
                ErrorCode::MissingAttribute,
                needy.span,
                format!("`@{}` needs a `@location`", exprs.module.text(needy.name.span)),
            ))
        }
        _ => Ok(io),
    }
}

#[inline(never)]
fn check_color(
    module: &mut ModuleState,
    io: Io,
    attribute: Span,
    ty: Type,
    written: tree::ExprId,
) -> Resolved<()> {
    if io.builtin.is_some() || io.location.is_some() {
        let message = "`@color` cannot go with a `@location` or a `@builtin`";
        return Err(module.error(ErrorCode::MisplacedAttribute, attribute, message));
    }
    if !fits_location(ty) || ty.is_short_integer() {
        let found = module.describe(ty, Some(written));
        let message = format!(
            "a `@color` holds a scalar or vector of `f32`, `f16`, `i32` or `u32`, not {found}"
        );
        return Err(module.error(
            ErrorCode::InvalidStageInterface,
            module.tree.span(written),
            message,
        ));
    }
    Ok(())
}

#[inline(never)]
fn check_per_vertex(module: &mut ModuleState, ty: Type, written: tree::ExprId) -> Resolved<()> {
    match module.program.types.kind(ty) {
        TypeKind::Array { element, count: Count::Fixed(3) } if fits_location(element) => Ok(()),
        _ => {
            let found = module.describe(ty, Some(written));
            let message = format!(
                "a `per_vertex` input is an array of three numeric scalars or vectors, not {found}"
            );
            Err(module.error(ErrorCode::InvalidStageInterface, module.tree.span(written), message))
        }
    }
}

#[cold]
pub fn not_for_location(
    module: &ModuleState,
    ty: Type,
    written: Option<tree::ExprId>,
    span: Span,
) -> Problem {
    let found = module.describe(ty, written);
    let invalid = |message| Problem::error(ErrorCode::InvalidStageInterface, span, message);
    match ty.is_wide() && !ty.is_matrix() {
        true => invalid(format!("a `@location` cannot hold {found}, which has 64 bits"))
            .help("pass the bits as `u32`s, with `bitcast`"),
        false => invalid(format!("a `@location` holds a numeric scalar or vector, not {found}")),
    }
}

fn builtin_attribute(
    module: &mut ModuleState,
    attribute: &Attribute,
    ty: Type,
    written: tree::ExprId,
    io: &mut Io,
) -> Resolved<()> {
    let arguments = module.arguments_of(attribute);
    let (builtin, extensions) = match module.spelling(module.tree.span(arguments[0])) {
        b"barycentric_coord" => {
            (BuiltinValue::Barycentric, &[Extension::ChromiumExperimentalBarycentricCoord][..])
        }
        _ => {
            let position =
                module.choose_word(arguments[0], "a builtin value", BuiltinValue::WRITTEN)?;
            let builtin = <BuiltinValue as strum::VariantArray>::VARIANTS[position];
            (builtin, builtin_rules(builtin).extensions)
        }
    };
    io.builtin = Some(builtin);
    for &extension in extensions {
        module.require(extension, module.tree.span(arguments[0]))?;
    }
    if let Some(&mode) = arguments.get(1) {
        if builtin != BuiltinValue::FragDepth {
            return Err(module.error(
                ErrorCode::InvalidAttribute,
                module.tree.span(mode),
                "only `frag_depth` takes a second argument",
            ));
        }
        module.require(Extension::FragmentDepth, module.tree.span(mode))?;
        io.depth_mode = Some(module.word(mode, "a depth mode")?);
    }
    let (types, is_clip) = (&module.program.types, builtin == BuiltinValue::ClipDistances);
    let wanted = builtin_rules(builtin).ty;
    if wanted == Some(ty) {
        return Ok(());
    }
    let expected = match (wanted, types.kind(ty)) {
        (Some(expected), _) => format!("`{}`", module.spell(expected)),
        (
            _,
            TypeKind::Array { element: Type::F32, count: Count::Fixed(..=MOST_CLIP_DISTANCES) },
        ) if is_clip => return Ok(()),
        _ if is_clip => format!("`array<f32, N>` with `N` at most {MOST_CLIP_DISTANCES}"),
        (_, TypeKind::Array { element, count: Count::Fixed(_) })
            if !types.members(element).is_empty() =>
        {
            return Ok(());
        }
        _ => "`array<S, N>` for a structure `S`".to_owned(),
    };
    let message = format!(
        "`{}` has type {expected}, not {}",
        builtin.into_str(),
        module.describe(ty, Some(written))
    );
    Err(module.error(ErrorCode::InvalidStageInterface, module.tree.span(written), message))
}

fn interpolate_attribute(
    module: &mut ModuleState,
    attribute: &Attribute,
    io: &mut Io,
) -> Resolved<()> {
    let arguments = module.arguments_of(attribute);
    io.interpolation = module.word(arguments[0], "an interpolation type")?;
    if io.interpolation == Interpolation::PerVertex {
        module.require(Extension::WgpuPerVertex, module.tree.span(arguments[0]))?;
    }
    let Some(&written) = arguments.get(1) else { return Ok(()) };
    let sampling = module.word(written, "an interpolation sampling")?;
    io.sampling = Some(sampling);
    let allowed = match (io.interpolation, sampling) {
        (Interpolation::PerVertex, Sampling::Center) => return Ok(()),
        (Interpolation::PerVertex, _) => "`center`",
        (Interpolation::Flat, Sampling::First | Sampling::Either) => return Ok(()),
        (Interpolation::Flat, _) => "`first` or `either`",
        (_, Sampling::First | Sampling::Either) => "`center`, `centroid` or `sample`",
        _ => return Ok(()),
    };
    let message =
        format!("`{}` interpolation is sampled at {allowed}", io.interpolation.into_str());
    Err(module.error(ErrorCode::InvalidAttribute, module.tree.span(written), message))
}

/// Locations are distinct, but for the two sources of dual-source blending.
pub fn check_member_locations(
    module: &mut ModuleState,
    members: &[Member],
    structure: Span,
) -> Resolved<()> {
    let located = members.iter().filter(|member| member.io.location.is_some());
    if module.has(Extension::DualSourceBlending)
        && members.iter().any(|it| it.io.blend_src.is_some())
    {
        return match located.collect::<Vec<_>>()[..] {
            [first, second] if are_blend_sources(first, second) => Ok(()),
            _ => {
                let problem = Problem::error(
                    ErrorCode::InvalidStageInterface,
                    structure,
                    "this structure is not valid for dual-source blending",
                );
                let rule = "it needs `@location(0) @blend_src(0)` and `@location(0) @blend_src(1)`, of one type, and no other location";
                Err(module.report(problem.note(rule)))
            }
        };
    }
    if located.clone().is_sorted_by(|one, next| one.io.location < next.io.location) {
        return Ok(());
    }
    let mut seen = SmallMap::default();
    for member in located {
        let span = member.name.span().unwrap_or(structure);
        if let Some(first) = seen.insert(member.io.location, span) {
            // naga checks this only where the structure is an input or an output, as we do again.
            module.tolerate(duplicate_io(member.io, span, first))?;
        }
    }
    Ok(())
}

pub fn fits_location(ty: Type) -> bool {
    ty.is_number() && !ty.is_wide()
}

#[cold]
pub fn duplicate_io(io: Io, again: Span, first: Span) -> Problem {
    let attribute = match io.builtin {
        Some(builtin) => format!("@builtin({})", builtin.into_str()),
        None if let Some(color) = io.color => format!("@color({color})"),
        None => format!("@location({})", io.location.unwrap_or_default()),
    };
    Problem::error(ErrorCode::InvalidStageInterface, again, format!("`{attribute}` is used twice"))
        .label(first, "first used here")
}

fn are_blend_sources(first: &Member, second: &Member) -> bool {
    let slots = [first, second].map(|member| (member.io.location, member.io.blend_src));
    first.ty == second.ty && [0, 1].iter().all(|&source| slots.contains(&(Some(0), Some(source))))
}
