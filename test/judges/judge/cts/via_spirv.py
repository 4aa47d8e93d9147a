"""Our SPIR-V, with the options that Dawn's Vulkan backend needs."""

from .fitting import Fitted, fit
from .module import Module
from .pipeline import Pipeline, Stage
from .translation import Translator, host_flags


def from_spirv(translator: Translator, pipeline: Pipeline, stage: Stage) -> Fitted:
    flags = host_flags(pipeline, stage) + translator.sample_shading_flags(pipeline)
    if pipeline.clamps_depth(stage):
        flags += [f"--spirv-depth-range-offset={translator.immediate_size(pipeline)}"]
    output = translator.translate(stage, "spirv", flags)
    bound = {(it["slot"]["set"], it["slot"]["index"]): it for it in output.entry_point["slots"]}
    return fit(Module(output.code), output, lambda variable: bound[variable.slot])
