//! What other tools call the stages.

use wgslc::Stage;

use super::Failure;

pub struct StageNames {
    pub stage: Stage,
    /// Of a GLSL file that holds this stage alone. It is also glslang's name for the stage.
    pub glsl_suffix: &'static str,
    /// The start of an HLSL profile such as `vs_6_0`.
    pub hlsl_profile: &'static str,
}

pub const STAGE_NAMES: &[StageNames] = &[
    StageNames { stage: Stage::Vertex, glsl_suffix: "vert", hlsl_profile: "vs" },
    StageNames { stage: Stage::Fragment, glsl_suffix: "frag", hlsl_profile: "ps" },
    StageNames { stage: Stage::Compute, glsl_suffix: "comp", hlsl_profile: "cs" },
    StageNames { stage: Stage::Task, glsl_suffix: "task", hlsl_profile: "as" },
    StageNames { stage: Stage::Mesh, glsl_suffix: "mesh", hlsl_profile: "ms" },
];

impl StageNames {
    /// No match on `Stage` can be exhaustive outside the library, so one that has no row is an
    /// error, and is never taken for another.
    pub fn of(stage: Stage) -> Result<&'static Self, Failure> {
        let unknown = || format!("no tool's name for the {} stage is known", stage.name());
        STAGE_NAMES.iter().find(|it| it.stage == stage).ok_or_else(|| Failure::Trouble(unknown()))
    }
}
