//! Holds a mesh stage to the task stage before it, the fragment stage after it, and the topology.

use super::{Pipeline, PipelineStage};
use crate::ast::Varying;
use crate::diagnostics::Problem;
use crate::types::{BuiltinValue, Stage};

impl Pipeline<'_> {
    pub(super) fn check_mesh_stage(&self, stage: &PipelineStage, problems: &mut Vec<Problem>) {
        let (entry, name) = (stage.function().name, stage.entry_point());
        let mut refuse =
            |blamed, message: String| stage.mismatch(blamed, message).report_to(problems);
        if let Some(mesh) = stage.entry.mesh.filter(|mesh| mesh.topology != self.topology) {
            let (made, drawn) = (mesh.topology.into_str(), self.topology.into_str());
            refuse(entry, format!("`{name}` makes {made}, but the pipeline draws {drawn}"));
        }

        let task = self.find(Stage::Task);
        let (taken, given) = (payload_size(stage), task.map_or(0, payload_size));
        if taken != given {
            refuse(
                entry,
                format!("`{name}` takes a payload of {taken} bytes, but is given {given}"),
            );
        }
        if let Some(input) =
            find(stage.inputs(), BuiltinValue::DrawIndex).filter(|_| task.is_some())
        {
            refuse(input.name, "a mesh shader after a task shader has no `draw_index`".to_owned());
        }

        let Some(fragment) = self.find(Stage::Fragment) else { return };
        let index = BuiltinValue::PrimitiveIndex;
        let (blamed, fault) = match (find(stage.outputs(), index), find(fragment.inputs(), index)) {
            (Some(output), None) => {
                (output.name, "writes `primitive_index`, but no stage reads it")
            }
            (None, Some(_)) => {
                (entry, "does not write the `primitive_index` that is read after it")
            }
            _ => return,
        };
        refuse(blamed, format!("`{name}` {fault}"));
    }
}

fn payload_size(stage: &PipelineStage) -> u32 {
    let program = &stage.module.program;
    stage.entry.payload.map_or(0, |id| program.types.info(program.globals[id].ty).size)
}

fn find(mut varyings: impl Iterator<Item = Varying>, builtin: BuiltinValue) -> Option<Varying> {
    varyings.find(|it| it.io.builtin == Some(builtin))
}
