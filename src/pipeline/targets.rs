//! Holds what a fragment shader outputs to the pipeline's attachments.

use super::{Pipeline, PipelineStage};
use crate::ast::Varying;
use crate::diagnostics::Problem;
use crate::types::{BuiltinValue, Scalar, TexelFormat};

/// The parts of WebGPU's `GPUColorTargetState` that a shader must fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct ColorTarget {
    /// For an sRGB format, the same without `-srgb`.
    pub format: TexelFormat,
    /// Whether its write mask has any bit set.
    pub is_written: bool,
    /// Whether a blend factor of its colour takes a source's alpha.
    pub blends_by_alpha: bool,
    /// Whether any blend factor takes the second source.
    pub blends_second_source: bool,
}

impl ColorTarget {
    /// A target that is written, and not blended.
    pub fn new(format: TexelFormat) -> Self {
        Self { format, is_written: true, blends_by_alpha: false, blends_second_source: false }
    }

    /// Why `output` does not fit, as the end of a sentence.
    fn fault(self, output: Varying) -> Option<String> {
        let (format, channels) = (self.format.into_str(), self.format.channels());
        let scalar = self.format.scalar();
        if output.ty.scalar().map(Scalar::kind) != Some(scalar.kind()) {
            Some(format!("its `{format}` target takes `{}`", scalar.into_str()))
        } else if output.ty.width() < channels {
            Some(format!("its `{format}` target has {channels} channels"))
        } else {
            (self.blends_by_alpha && output.ty.width() < 4)
                .then(|| "its target blends by the source's alpha".to_owned())
        }
    }
}

impl Pipeline<'_> {
    pub(super) fn check_fragment_outputs(
        &self,
        stage: &PipelineStage,
        problems: &mut Vec<Problem>,
    ) {
        let (entry, name) = (stage.function().name, stage.entry_point());
        let mut refuse = |blamed, message| stage.mismatch(blamed, message).report_to(problems);
        let mut is_missing: Vec<_> =
            self.targets.iter().map(|it| it.is_some_and(|target| target.is_written)).collect();
        for output in stage.outputs() {
            if let Some(location) = output.io.location
                && let Some(Some(target)) = self.targets.get(location as usize)
            {
                is_missing[location as usize] = false;
                if let Some(fault) = target.fault(output) {
                    let ty = stage.spell(output.ty);
                    refuse(
                        output.name,
                        format!("the output at location {location} is `{ty}`, but {fault}"),
                    );
                }
            }
            let fault = match output.io.builtin {
                Some(BuiltinValue::FragDepth) if !self.has_depth => {
                    "`frag_depth`, but the pipeline has no depth attachment"
                }
                Some(BuiltinValue::SampleMask) if self.alpha_to_coverage => {
                    "`sample_mask`, but the pipeline turns alpha into coverage"
                }
                _ => continue,
            };
            refuse(output.name, format!("`{name}` writes {fault}"));
        }
        for location in
            (0..is_missing.len()).filter(|&at| is_missing[at] && !self.allows_unwritten_targets)
        {
            refuse(
                entry,
                format!("`{name}` has no output at location {location}, whose target is written"),
            );
        }
        for input in stage.inputs() {
            let Some(color) = input.io.color else { continue };
            let target = self.targets.get(usize::from(color)).copied().flatten();
            let fault = target
                .map_or(Some("the pipeline has no such target".to_owned()), |target| {
                    ColorTarget::new(target.format).fault(input)
                });
            if let Some(fault) = fault {
                let ty = stage.spell(input.ty);
                refuse(input.name, format!("`@color({color})` is `{ty}`, but {fault}"));
            }
        }
        if self.targets.iter().flatten().any(|target| target.blends_second_source) {
            if stage.outputs().all(|output| output.io.blend_src.is_none()) {
                refuse(
                    entry,
                    format!("the pipeline blends two sources, but `{name}` has no `@blend_src`"),
                );
            } else if self.targets.len() > 1 {
                refuse(
                    entry,
                    "a pipeline that blends two sources can have only one target".to_owned(),
                );
            }
        }
    }
}
