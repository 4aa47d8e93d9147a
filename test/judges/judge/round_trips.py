"""Has another compiler make SPIR-V of our output, imports that, and compiles it again."""

from dataclasses import replace
from pathlib import Path

from . import glsl, glsl_on_vulkan, hlsl, spirv
from .compilers import Compiler, Job
from .corpus import Case
from .host_values import SLOT_FLAGS, host_blocks
from .tools import tool
from .wgsl import entry_points
from .workload import Dispatch, Draw, Shader, Workload

# Each compiler whose SPIR-V is imported, with the target of ours that it reads.
TARGETS = {"wgslc": "spirv", "glslang": "glsl", "dxc": "hlsl"}
DXC_FLAGS = "-spirv -fspv-target-env=vulkan1.1 -fvk-use-dx-layout -HV 2021 -Zpr -enable-16bit-types"
# The host turns these on, and a foreign module may need them where its source did not.
HOST_EXTENSIONS = [
    "--enable=int64,float64,texture_atomics,float32_atomics,texel_buffers",
    "--enable=multiview,barycentrics,early_depth_test,coherent_buffers,volatile_buffers",
]


def shader(
    via: str, compiler: Compiler, job: Job, workload: Workload, step: Dispatch | Draw
) -> Shader:
    """The job's entry point after the round trip. For glslang, buffers move to group 0."""
    assert job.entry
    entry, job = job.entry, replace(job, target=TARGETS[via], glsl_version="460")
    foreign = job.source.with_suffix(".foreign.spv")
    if via == "glslang":
        foreign.write_bytes(glsl.to_spirv(compiler.compile(glsl_on_vulkan.prepare(job, workload))))
        tool("spirv-opt", "-O", foreign, "-o", foreign)
        entry = entry._replace(name="main")
    elif via == "dxc":
        source = compiler.compile(replace(job, flags=[*job.flags, *SLOT_FLAGS])).read_text("utf-8")
        entry = hlsl.entry_function(source, entry)
        arguments = ["-T", hlsl.profile(entry, job.shader_model), "-E", entry.name]
        foreign.write_bytes(hlsl.ask("dxc", arguments + DXC_FLAGS.split(), source.encode()))
    else:
        foreign = compiler.compile(job)
    original = foreign.read_bytes()
    output = compiler.compile(Job(foreign, "spirv", entry, flags=HOST_EXTENSIONS))
    spirv.validate(output, entry)
    blocks = () if via == "wgslc" else host_blocks(workload, step)
    return Shader(entry, output.read_bytes(), blocks, original=original)


def check_assembly(compiler: Compiler, case: Case, folder: Path) -> None:
    """A module of SPIR-V assembly imports as WGSL, whose entry points become valid SPIR-V."""
    assembly, binary = folder / "case.spvasm", folder / "case.spv"
    assembly.write_text(case["spvasm"], "utf-8")
    tool("spirv-as", "--target-env", case["environment"], assembly, "-o", binary)
    wgsl = compiler.compile(Job(binary, "wgsl"))
    for entry in entry_points(wgsl.read_text("utf-8")):
        spirv.validate(compiler.compile(Job(wgsl, "spirv", entry)), entry)
