//! A stage's inputs and outputs, and the registers that they lie in.
//!
//! Stages are linked by register, and the other stage may come from DXC. So the packing is DXC's:
//! each varying in turn goes to the first row that has room and is interpolated as it is.

use super::program::DxilProgram;
use super::resources::ComponentType;
use crate::backends::hlsl::{Conventions, semantic};
use crate::types::{BuiltinValue, DepthMode, Interpolation, Io, Sampling, Type};

pub const ROW_WIDTH: u32 = 4;

pub struct SignatureElement {
    pub semantic: &'static str,
    pub index: u32,
    pub kind: SemanticKind,
    pub component: ComponentType,
    pub interpolation: InterpolationMode,
    pub width: u32,
    /// Its row and its first column, if it has a register.
    pub start: Option<(u32, u32)>,
    /// A bit for each of its components that the code reads or writes.
    pub used: u32,
    /// A bit for each component of an output that may differ between views.
    pub per_view: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SemanticKind {
    Arbitrary = 0,
    VertexId = 1,
    InstanceId = 2,
    Position = 3,
    ClipDistance = 6,
    PrimitiveId = 10,
    SampleIndex = 12,
    IsFrontFace = 13,
    Coverage = 14,
    Target = 16,
    Depth = 17,
    DepthLessEqual = 18,
    DepthGreaterEqual = 19,
    Barycentrics = 28,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum InterpolationMode {
    Undefined,
    Constant,
    Linear,
    LinearCentroid,
    Noperspective,
    NoperspectiveCentroid,
    LinearSample,
    NoperspectiveSample,
}

/// Where in the pipeline a signature stands.
#[derive(Clone, Copy, PartialEq)]
pub enum Boundary {
    Attributes,
    Varyings,
    Targets,
}

impl SignatureElement {
    /// Adds an element to `signature`, and returns its number there.
    pub fn add(
        signature: &mut Vec<Self>,
        boundary: Boundary,
        (ty, io): (Type, Io),
        host: Conventions,
    ) -> u32 {
        use SemanticKind::*;
        let (semantic, index) = semantic(io, boundary == Boundary::Targets, host);
        let (index, kind) = (index.unwrap_or(0), kind_of(io, boundary));
        let interpolation = match boundary {
            Boundary::Varyings => interpolation_of(ty, io),
            Boundary::Attributes | Boundary::Targets => InterpolationMode::Undefined,
        };
        let start = match kind {
            SampleIndex | Coverage | Barycentrics => None,
            Depth | DepthLessEqual | DepthGreaterEqual => None,
            Target => Some((index, 0)),
            _ if boundary == Boundary::Attributes || kind == ClipDistance => {
                Some((row_count(signature), 0))
            }
            _ => Some(first_fit(signature, interpolation, ty.width())),
        };
        let (component, width) =
            (ty.scalar().map_or(ComponentType::U32, ComponentType::of), ty.width());
        signature.push(Self {
            semantic,
            index,
            kind,
            component,
            interpolation,
            width,
            start,
            used: 0,
            per_view: 0,
        });
        signature.len() as u32 - 1
    }

    /// Moves a mask of its components to their columns.
    pub fn in_columns(&self, mask: u32) -> u32 {
        mask << self.start.map_or(0, |(_, column)| column)
    }

    pub fn full_mask(&self) -> u32 {
        (1 << self.width) - 1
    }
}

pub fn row_count(signature: &[SignatureElement]) -> u32 {
    component_count(signature).div_ceil(ROW_WIDTH)
}

/// How many components there are up to the last that is taken, if rows are laid end to end.
pub fn component_count(signature: &[SignatureElement]) -> u32 {
    let end = |it: &SignatureElement| it.start.map(|(row, at)| row * ROW_WIDTH + at + it.width);
    signature.iter().filter_map(end).max().unwrap_or(0)
}

/// Sets of the components of the outputs: those that the view may affect, if it is read, and then
/// one for each of the first `count` components of the inputs. We say that whichever of those is
/// read may affect them all.
pub fn dependencies(program: &DxilProgram, count: u32) -> Vec<u32> {
    let DxilProgram { inputs, outputs, .. } = program;
    let words = component_count(outputs).div_ceil(u32::BITS) as usize;
    let set_of = |mask| {
        let mut set = vec![0; words];
        components(outputs, mask)
            .for_each(|at| set[(at / u32::BITS) as usize] |= 1 << (at % u32::BITS));
        set
    };
    let (all, mut table) = (set_of(|it| it.used), vec![0; count as usize * words]);
    for input in components(inputs, |it| it.used) {
        table[input as usize * words..][..words].copy_from_slice(&all);
    }
    if program.reads_view { [set_of(|it| it.per_view), table].concat() } else { table }
}

/// Where the components in each element's `mask` lie, if rows are laid end to end.
fn components(
    signature: &[SignatureElement],
    mask: fn(&SignatureElement) -> u32,
) -> impl Iterator<Item = u32> {
    signature.iter().flat_map(move |element| {
        let lanes = (0..element.width).filter(move |lane| mask(element) >> lane & 1 != 0);
        lanes.filter_map(|lane| element.start.map(|(row, column)| row * ROW_WIDTH + column + lane))
    })
}

fn first_fit(signature: &[SignatureElement], mode: InterpolationMode, width: u32) -> (u32, u32) {
    let mut rows = vec![(mode, 0); row_count(signature) as usize];
    for element in signature {
        if let Some((row, column)) = element.start {
            rows[row as usize] = (element.interpolation, column + element.width);
        }
    }
    let fits = |&(_, &(its, end)): &(u32, &(_, u32))| its == mode && end + width <= ROW_WIDTH;
    (0..).zip(&rows).find(fits).map_or((rows.len() as u32, 0), |(row, &(_, end))| (row, end))
}

fn kind_of(io: Io, boundary: Boundary) -> SemanticKind {
    use BuiltinValue::*;
    match io.builtin {
        None if boundary == Boundary::Targets => SemanticKind::Target,
        None => SemanticKind::Arbitrary,
        Some(VertexIndex) => SemanticKind::VertexId,
        Some(InstanceIndex) => SemanticKind::InstanceId,
        Some(Position) => SemanticKind::Position,
        Some(ClipDistances) => SemanticKind::ClipDistance,
        Some(PrimitiveIndex) => SemanticKind::PrimitiveId,
        Some(SampleIndex) => SemanticKind::SampleIndex,
        Some(FrontFacing) => SemanticKind::IsFrontFace,
        Some(SampleMask) => SemanticKind::Coverage,
        Some(Barycentric | BarycentricNoPerspective) => SemanticKind::Barycentrics,
        Some(FragDepth) => match io.depth_mode {
            None => SemanticKind::Depth,
            Some(DepthMode::Less) => SemanticKind::DepthLessEqual,
            Some(DepthMode::Greater) => SemanticKind::DepthGreaterEqual,
        },
        Some(
            builtin @ (LocalInvocationId
            | LocalInvocationIndex
            | GlobalInvocationId
            | GlobalInvocationIndex
            | WorkgroupId
            | WorkgroupIndex
            | NumWorkgroups
            | SubgroupInvocationId
            | SubgroupSize
            | SubgroupId
            | NumSubgroups
            | PointSize
            | ViewIndex
            | DrawIndex
            | MeshTaskSize
            | CullPrimitive
            | PointIndex
            | LineIndices
            | TriangleIndices
            | VertexCount
            | Vertices
            | PrimitiveCount
            | Primitives),
        ) => unreachable!("`{}` is in no signature", builtin.into_str()),
    }
}

fn interpolation_of(ty: Type, io: Io) -> InterpolationMode {
    use InterpolationMode::*;
    let [centre, centroid, sample] = match io.interpolation {
        _ if io.builtin == Some(BuiltinValue::Position) => NOPERSPECTIVE,
        _ if !ty.is_float() => return Constant,
        Interpolation::Flat | Interpolation::PerVertex => return Constant,
        Interpolation::Linear => NOPERSPECTIVE,
        Interpolation::Perspective => [Linear, LinearCentroid, LinearSample],
    };
    const NOPERSPECTIVE: [InterpolationMode; 3] =
        [Noperspective, NoperspectiveCentroid, NoperspectiveSample];
    match io.sampling {
        Some(Sampling::Centroid) => centroid,
        Some(Sampling::Sample) => sample,
        None | Some(Sampling::Center | Sampling::First | Sampling::Either) => centre,
    }
}
