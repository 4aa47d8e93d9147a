"""Compiles a run test for a target, runs it, and checks what it leaves."""

import json
import re
import struct
from dataclasses import dataclass, replace
from pathlib import Path

from . import drivers, dxil, glsl_on_vulkan, hlsl, msl_on_cpu, spirv, webgl, wgsl
from .compilers import DIRECT3D, Compiler, Job
from .dxil_spirv import Pipeline
from .formats import texel_format
from .host_values import SLOT_FLAGS, host_blocks, separate_draws
from .reflection import glsl_shader
from .runtests import RunTest
from .tools import REPOSITORY, Failure
from .wgsl import EntryPoint
from .workload import Dispatch, Draw, Shader, Workload

# ES and desktop take different paths through the compiler, and so do old versions.
GLSL_VERSIONS = {"glsl": "460", "glsl-es": "310es", "glsl-330": "330", "webgl": "300es"}
DIALECTS = {"spirv": ["spirv"], "hlsl": [*hlsl.MODELS], "glsl": [*GLSL_VERSIONS], "msl": ["msl"]}
DIALECTS["dxil"] = [*dxil.MODELS]
SHADER_MODELS = hlsl.MODELS | dxil.MODELS
# These have no storage buffers, so they run only the tests in a folder of their own.
OLD_DIALECTS, OLD_DIALECTS_FOLDER = {"glsl-330", "webgl"}, "webgl"
COMPUTE_SUBGROUP_SIZES = [4, 8, 16]
# With subgroups of 16, lavapipe crashes on any fragment shader.
DRAW_SUBGROUP_SIZES = [4, 8]
PER_PRIMITIVE = re.compile(r"@per_primitive @location\((\d+)\)")


@dataclass
class Case:
    path: Path
    target: str
    dialect: str

    def read(self) -> RunTest:
        try:
            return RunTest(self.path.read_text("utf-8"))
        except (ValueError, TypeError, KeyError, StopIteration, struct.error) as error:
            raise SystemExit(f"{self.path} is malformed: {error!r}") from error

    @property
    def name(self) -> str:
        return f"{self.path.relative_to(REPOSITORY)} ({self.dialect})"

    @property
    def skipped(self) -> bool:
        if self.dialect in OLD_DIALECTS and self.path.parent.name != OLD_DIALECTS_FOLDER:
            return True
        test = self.read()
        if self.dialect in dxil.MODELS and wgsl.uses_subgroup_matrices(test.source):
            return True
        # What HLSL skips is beyond Direct3D or dxil-spirv.
        names = {self.target, self.dialect, self.target.replace("dxil", "hlsl")}
        return not names.isdisjoint(test.skip)


def check(compiler: Compiler, case: Case, folder: Path) -> list[Path]:
    """Returns the files that remain to be judged: MSL, which is checked even if it runs."""
    test = case.read()
    workload = test.workload
    job = Job(
        folder / "test.wgsl",
        case.target,
        overrides=test.overrides,
        glsl_version=GLSL_VERSIONS.get(case.dialect, Job.glsl_version),
        shader_model=SHADER_MODELS.get(case.dialect, Job.shader_model),
        flags=wgsl.flags(test.source, case.target),
    )
    job.flags = [*job.flags, *(SLOT_FLAGS if case.target in DIRECT3D else [])]
    job.source.write_text(test.source, "utf-8")
    if case.target == "msl":
        if msl_on_cpu.can_run(workload):
            test.check(msl_on_cpu.run(compiler, job, test))
        return [compiler.compile(job)]
    if case.dialect == "hlsl" and wgsl.uses_subgroup_matrices(test.source):
        # dxil-spirv lacks these operations.
        for entry in wgsl.entry_points(test.source):
            dxil.through_dxc(compiler, replace(job, entry=entry, shader_model=hlsl.MATRIX_MODEL))
        return []
    on_opengl = case.target == "glsl" and not glsl_on_vulkan.is_needed(test.source)
    make = build
    if case.target == "glsl" and not on_opengl:
        job, make = glsl_on_vulkan.prepare(job, workload), glsl_on_vulkan.shader
    for step, entries in zip(workload.steps, test.entry_points, strict=True):
        jobs = stage_jobs(compiler, job, entries)
        step.shaders = [make(compiler, each, workload, step) for each in jobs]
    if on_opengl:
        in_browser = case.dialect == "webgl"
        test.check(webgl.run(workload) if in_browser else drivers.run("opengl", workload))
        return []
    if case.target == "spirv":
        match_declared_formats(workload)
    else:
        bind_as_direct3d(workload)
    if case.target in DIRECT3D:
        separate_draws(workload)
    if "enable subgroups" not in test.source:
        test.check(drivers.run("vulkan", workload))
        return []
    draws = any(isinstance(step, Draw) for step in workload.steps)
    for size in DRAW_SUBGROUP_SIZES if draws else COMPUTE_SUBGROUP_SIZES:
        try:
            test.check(drivers.run("vulkan", workload, size))
        except Failure as failure:
            raise Failure(f"with subgroups of {size}: {failure}") from failure
    return []


def stage_jobs(compiler: Compiler, job: Job, entries: list[EntryPoint]) -> list[Job]:
    """A job for each stage. Direct3D's vertex shader is told of a gap in the fragment's inputs."""
    jobs = [replace(job, entry=entry) for entry in entries]
    is_told = any(flag.startswith("--fragment-inputs") for flag in job.flags)
    if job.target in DIRECT3D and entries[0].stage == "vertex" and not is_told:
        written = locations(compiler, jobs[0], "outputs")
        read = locations(compiler, jobs[1], "inputs")
        if read != written[: len(read)]:
            jobs[0].flags = [*job.flags, f"--fragment-inputs={','.join(map(str, read))}"]
    return jobs


def locations(compiler: Compiler, job: Job, direction: str) -> list[int]:
    assert job.entry
    report = job.output.with_suffix(".json")
    flags = [*job.flags, "--reflect", str(report)]
    compiler.compile(replace(job, shader_model=hlsl.MODELS["hlsl"], flags=flags))
    described = {each["name"]: each for each in json.loads(report.read_bytes())["entry_points"]}
    numbers = (each["location"] for each in described[job.entry.name][direction])
    return sorted(number for number in numbers if number is not None)


def build(compiler: Compiler, job: Job, workload: Workload, step: Dispatch | Draw) -> Shader:
    assert job.entry
    if job.target == "glsl":
        return glsl_shader(compiler, job, workload, step)
    if job.target == "spirv":
        output = compiler.compile(job)
        spirv.validate(output, job.entry)
        return Shader(job.entry, output.read_bytes())
    job, pipeline = direct3d_stage(job), pipeline_of(job, step)
    assert job.entry
    if job.target == "dxil":
        shader = dxil.vulkan_shader(dxil.compile_job(compiler, job)[0], job.entry, pipeline)
    else:
        source = compiler.compile(job).read_text("utf-8")
        shader = hlsl.vulkan_shader(source, job.entry, job.shader_model, pipeline=pipeline)
    return replace(shader, helper_blocks=host_blocks(workload, step))


def direct3d_stage(job: Job) -> Job:
    """Our DXIL has no task or mesh shaders, so its fragment shaders follow those of DXC."""
    assert job.entry
    if job.target == "dxil" and job.entry.stage in ("task", "mesh"):
        return replace(job, target="hlsl", shader_model=hlsl.MODELS["hlsl"])
    return job


def pipeline_of(job: Job, step: Dispatch | Draw) -> Pipeline:
    source = job.source.read_text("utf-8")
    has_mesh = any(entry.stage == "mesh" for entry in wgsl.entry_points(source))
    per_primitive = [*map(int, PER_PRIMITIVE.findall(source))] if has_mesh else None
    return Pipeline(isinstance(step, Draw) and step.dual_source, per_primitive)


def bind_as_direct3d(workload: Workload) -> None:
    """Immediate data is in a buffer, and a storage texture that is only read is a plain one."""
    workload.immediates = b""
    for texture in workload.textures.values():
        texture.storage &= not texture.read_only


def match_declared_formats(workload: Workload) -> None:
    """SPIR-V has no bgra8unorm. A module that declares Rgba8 instead needs a view of that."""
    modules = [shader.code for step in workload.steps for shader in step.shaders]
    for texture in workload.textures.values():
        swapped = texture.storage and texture.format == texel_format("bgra8unorm")
        if swapped and any(map(spirv.declares_rgba8_image, modules)):
            texture.format = texel_format("rgba8unorm")
