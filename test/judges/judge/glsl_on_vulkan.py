"""Runs GLSL as glslang's SPIR-V, for the tests that need what Mesa's OpenGL lacks.

Such a test can bind only buffers, because the Vulkan device has no combined samplers.
"""

import re
from dataclasses import replace

from . import glsl
from .compilers import Compiler, Job
from .host_values import SLOT_FLAGS, host_blocks
from .workload import Dispatch, Draw, Shader, Workload

BEYOND_OPENGL = re.compile(r"^enable [^;]*\b(subgroups|f16|wgpu_int16)\b|atomic<[iu]64>", re.M)
# The Vulkan device has WebGPU's clip space already.
CLIP_FLAGS = ["--keep-clip-y", "--keep-clip-depth"]


def is_needed(source: str) -> bool:
    return bool(BEYOND_OPENGL.search(source))


def prepare(job: Job, workload: Workload) -> Job:
    """Moves every buffer to group 0, since GLSL has no groups, and returns a job that agrees."""
    bindings = {each.slot: index for index, each in enumerate(workload.buffers.values())}
    for each in workload.buffers.values():
        each.slot = 0, bindings[each.slot]
    return replace(job, bindings=bindings, flags=[*job.flags, *SLOT_FLAGS, *CLIP_FLAGS])


def shader(compiler: Compiler, job: Job, workload: Workload, step: Dispatch | Draw) -> Shader:
    assert job.entry
    module = glsl.to_spirv(compiler.compile(job))
    return Shader(job.entry._replace(name="main"), module, host_blocks(workload, step))
