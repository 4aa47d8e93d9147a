//! A translated entry point: its code, and all that the bitcode and the container say about it.

use super::operations::DxilOp;
use super::resources::ResourceRange;
use super::scalars::Primitive;
use super::signature::SignatureElement;
use crate::backends::ssa::Routine;
use crate::base::{Arena, Id};
use crate::types::Stage;

pub type ArrayId = Id<ScalarArray>;
pub type RangeId = Id<ResourceRange>;

pub struct DxilProgram<'a> {
    pub name: &'a str,
    pub stage: Stage,
    /// N, in shader model 6.N and DXIL 1.N.
    pub minor_version: u32,
    pub workgroup_size: [u32; 3],
    pub subgroup_size: Option<u32>,
    /// Whether an output is `@invariant`, so that no operation may be fused or approximated anew.
    pub is_precise: bool,
    pub tests_depth_early: bool,
    /// Whether any code is left that reads `view_index`.
    pub reads_view: bool,
    pub inputs: Vec<SignatureElement>,
    pub outputs: Vec<SignatureElement>,
    pub ranges: Arena<ResourceRange>,
    pub arrays: Arena<ScalarArray>,
    pub routine: Routine<DxilOp>,
}

/// The only form of memory.
pub struct ScalarArray {
    pub element: Primitive,
    pub count: u32,
    pub home: ArrayHome,
    /// Whether any code is left that reaches it.
    pub is_used: bool,
}

pub enum ArrayHome {
    Invocation,
    Workgroup,
    /// A table, with the bits of its elements.
    Constant(Vec<u64>),
}

impl DxilProgram<'_> {
    /// Direct3D's number for the stage.
    pub fn shader_kind(&self) -> u8 {
        match self.stage {
            Stage::Fragment => 0,
            Stage::Vertex => 1,
            Stage::Compute => 5,
            Stage::Task | Stage::Mesh => unreachable!("only HLSL has these stages"),
        }
    }

    /// How a profile such as `cs_6_0` starts.
    pub fn profile(&self) -> &'static str {
        match self.stage {
            Stage::Fragment => "ps",
            Stage::Vertex => "vs",
            Stage::Compute => "cs",
            Stage::Task | Stage::Mesh => unreachable!("only HLSL has these stages"),
        }
    }

    /// The ranges that the code uses, which alone are declared.
    pub fn used_ranges(&self) -> impl Iterator<Item = &ResourceRange> + Clone {
        self.ranges.items().iter().filter(|range| range.id.is_some())
    }
}
