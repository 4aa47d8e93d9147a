//! Holds what enters a stage to what comes before it: the vertex buffers, or the earlier stage.

use std::collections::BTreeMap;

use super::{Pipeline, PipelineStage, Topology};
use crate::analysis::vertex_inputs::{AttributeTable, describe_attribute};
use crate::ast::Varying;
use crate::diagnostics::{ErrorCode, Problem};
use crate::options::DeviceLimit;
use crate::types::{Interpolation, Io, Stage};

impl Pipeline<'_> {
    pub(super) fn check_vertex_stage(&self, stage: &PipelineStage, problems: &mut Vec<Problem>) {
        let table = match AttributeTable::new(&self.vertex_buffers) {
            Ok(table) => table,
            Err(problem) => return problem.report_to(problems),
        };
        for (buffer, attribute) in table.iter() {
            let (offset, align) = (attribute.offset, attribute.format.size().min(4));
            if !offset.is_multiple_of(align) {
                let it = describe_attribute(buffer, attribute);
                let message =
                    format!("{it} is at offset {offset}, which is not a multiple of {align}");
                Problem::error(ErrorCode::PipelineMismatch, None, message).report_to(problems);
            }
        }
        let program = &stage.module.program;
        for input in stage.inputs() {
            if let Some(location) = input.io.location
                && let Err(problem) =
                    table.source_of((&program.names, &program.types), input, location)
            {
                problem.report_to(problems);
            }
        }
        if self.topology == Topology::Points {
            self.check_room_for_point_size(stage, problems);
        }
    }

    fn check_room_for_point_size(&self, stage: &PipelineStage, problems: &mut Vec<Problem>) {
        let limit = DeviceLimit::MaxInterStageShaderVariables;
        let types = &stage.module.program.types;
        let variables =
            |it: Varying| u32::from(it.io.location.is_some()) + it.clip_variables(types);
        let needed = 1 + stage.outputs().map(variables).map(u64::from).sum::<u64>();
        if let Some(most) = self.limits.get(limit).filter(|&most| needed > most) {
            let name = stage.entry_point();
            let message =
                format!("`{name}` needs a `{limit}` of {needed}, but the device's is {most}");
            Problem::error(ErrorCode::LimitExceeded, stage.function().name.span(), message)
                .note("the size of a point takes one")
                .report_to(problems);
        }
    }

    pub(super) fn check_fragment_inputs(&self, stage: &PipelineStage, problems: &mut Vec<Problem>) {
        let Some(earlier) = self.find(Stage::Vertex).or(self.find(Stage::Mesh)) else { return };
        let outputs: BTreeMap<_, _> =
            earlier.outputs().filter_map(|output| Some((output.io.location?, output))).collect();
        let writer = earlier.entry_point();
        for input in stage.inputs() {
            let Some(location) = input.io.location else { continue };
            let output = outputs.get(&location);
            let is_per_vertex = input.io.interpolation == Interpolation::PerVertex;
            let ty =
                if is_per_vertex { stage.module.program.types.part(input.ty, 0) } else { input.ty };
            let fault = match output {
                None => format!("is not written by `{writer}`"),
                Some(output) if output.io.per_primitive != input.io.per_primitive => {
                    "is `@per_primitive` in only one of the two stages".to_owned()
                }
                Some(output) if output.ty != ty => {
                    let (own, other) = (stage.spell(ty), earlier.spell(output.ty));
                    format!("is `{own}`, but `{writer}` writes `{other}`")
                }
                Some(_) if is_per_vertex && self.topology != Topology::Triangles => {
                    "is `per_vertex`, but the pipeline draws no triangles".to_owned()
                }
                Some(_) if is_per_vertex || input.io.per_primitive => continue,
                Some(output) if interpolation(output.io) != interpolation(input.io) => {
                    let (own, other) = (interpolation(input.io), interpolation(output.io));
                    format!("is `{own}`, but `{writer}` writes it with `{other}`")
                }
                Some(_) => continue,
            };
            let message = format!("`{}`, at location {location}, {fault}", stage.text(input.name));
            // Diagnostics can show the text of only one module.
            let shown = output.filter(|_| std::ptr::eq(earlier.module, stage.module));
            (stage.mismatch(input.name, message))
                .label(shown.and_then(|it| earlier.span_of(it.name)), "the output")
                .report_to(problems);
        }
    }
}

fn interpolation(io: Io) -> String {
    format!("@interpolate({}, {})", io.interpolation.into_str(), io.effective_sampling().into_str())
}
