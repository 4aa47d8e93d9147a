"""Our GLSL 4.60, as glslang's SPIR-V. Earlier versions need a helper block that Dawn lacks."""

import tempfile
from pathlib import Path

from ..glsl import compile_glsl
from ..glsl_on_vulkan import CLIP_FLAGS
from ..tools import tool
from .fitting import Fitted, fit
from .module import Module, Op, Variable
from .pipeline import Pipeline, Stage
from .translation import Json, Translator, host_flags

VULKAN_SPELLINGS = {
    "gl_VertexID": "gl_VertexIndex",
    "gl_InstanceID": "(gl_InstanceIndex - gl_BaseInstance)",
}
INTERFACE_LISTS = {
    "uniform": "uniform_blocks",
    "storage": "storage_blocks",
    "image": "images",
    "texture": "textures",
    "sampler": "textures",
}


def from_glsl(translator: Translator, pipeline: Pipeline, stage: Stage) -> Fitted:
    flags = [*host_flags(pipeline, stage), *translator.sample_shading_flags(pipeline), *CLIP_FLAGS]
    output = translator.translate(stage, "glsl", flags, glsl_version="460")
    source = output.code.decode()
    for opengl, vulkan in VULKAN_SPELLINGS.items():
        source = source.replace(opengl, vulkan)
    module = Module(compile_glsl(stage.kind, source))
    if module.all(Op.TYPE_SAMPLED_IMAGE):
        module = split_samplers(module)

    def resource(variable: Variable) -> Json:
        listed = output.entry_point["glsl"][INTERFACE_LISTS[variable.kind]]
        found: Json = next(each for each in listed if each["slot"] == variable.slot[1])
        # A unit that only loads has no sampler, and lavapipe never looks at the one that it gets.
        return found | found.get("sampler", {}) if variable.kind == "sampler" else found

    return fit(module, output, resource, lambda: translator.immediate_size(pipeline))


def split_samplers(module: Module) -> Module:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "module.spv")
        path.write_bytes(bytes(module))
        tool("spirv-opt", "--skip-validation", "--split-combined-image-sampler", path, "-o", path)
        return Module(path.read_bytes())
