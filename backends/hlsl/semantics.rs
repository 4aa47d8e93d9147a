//! How HLSL marks the inputs and outputs of a stage.

use super::Conventions;
use crate::types::{BuiltinValue, DepthMode, Interpolation, Io, Sampling};

/// What comes before the type of a varying.
pub fn modifiers(io: Io) -> [&'static str; 3] {
    use BuiltinValue::{BarycentricNoPerspective, Position};
    let is_interpolated = matches!(io.builtin, None | Some(Position | BarycentricNoPerspective));
    let interpolation = match io.interpolation {
        Interpolation::Linear if is_interpolated => "noperspective ",
        Interpolation::Flat if is_interpolated => "nointerpolation ",
        Interpolation::Linear | Interpolation::Flat | Interpolation::Perspective => "",
        Interpolation::PerVertex => "nointerpolation ",
    };
    let sampling = match io.sampling {
        Some(Sampling::Centroid) => "centroid ",
        Some(Sampling::Sample) => "sample ",
        Some(Sampling::Center | Sampling::First | Sampling::Either) | None => "",
    };
    [if io.invariant { "precise " } else { "" }, interpolation, sampling]
}

/// The name and index of a varying's semantic. A fragment shader's outputs are `targets`.
pub fn semantic(io: Io, are_targets: bool, host: Conventions) -> (&'static str, Option<u32>) {
    let name = match io.builtin {
        Some(builtin) => system_value(builtin, io.depth_mode),
        None if are_targets => "SV_Target",
        None => host.location_semantic,
    };
    (name, io.blend_src.map(u32::from).or(io.location))
}

fn system_value(builtin: BuiltinValue, depth_mode: Option<DepthMode>) -> &'static str {
    use BuiltinValue::*;
    match builtin {
        VertexIndex => "SV_VertexID",
        InstanceIndex => "SV_InstanceID",
        Position => "SV_Position",
        ClipDistances => "SV_ClipDistance",
        FrontFacing => "SV_IsFrontFace",
        FragDepth => match depth_mode {
            None => "SV_Depth",
            Some(DepthMode::Less) => "SV_DepthLessEqual",
            Some(DepthMode::Greater) => "SV_DepthGreaterEqual",
        },
        PrimitiveIndex => "SV_PrimitiveID",
        SampleIndex => "SV_SampleIndex",
        SampleMask => "SV_Coverage",
        LocalInvocationId => "SV_GroupThreadID",
        LocalInvocationIndex => "SV_GroupIndex",
        GlobalInvocationId => "SV_DispatchThreadID",
        WorkgroupId => "SV_GroupID",
        ViewIndex => "SV_ViewID",
        Barycentric | BarycentricNoPerspective => "SV_Barycentrics",
        CullPrimitive => "SV_CullPrimitive",
        MeshTaskSize | PointIndex | LineIndices | TriangleIndices | VertexCount | Vertices
        | PrimitiveCount | Primitives => unreachable!("`{}` has no semantic", builtin.into_str()),
        PointSize => unreachable!("Direct3D's points are always one pixel"),
        GlobalInvocationIndex
        | WorkgroupIndex
        | NumWorkgroups
        | DrawIndex
        | SubgroupInvocationId
        | SubgroupSize
        | SubgroupId
        | NumSubgroups => {
            unreachable!("`{}` is computed", builtin.into_str())
        }
    }
}
