"""The ways from a run test to its buffers. Devices and DXC stay alive from one to the next."""

import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from msl import kernels

from .. import drivers, hlsl, spirv
from ..compilers import Compiler, Job
from ..execution import bind_as_direct3d
from ..host_values import SLOT_FLAGS, host_blocks
from ..reflection import glsl_shader
from ..runtests import RunTest
from ..tools import Failure
from ..wgsl import EntryPoint
from ..workload import Contents, Shader

TARGETS = "spirv", "hlsl", "glsl", "msl"
MAIN = EntryPoint("compute", "main")
WRONG_VALUES = "wrong values"
# DXC's SPIR-V optimiser can fold a `select` of constant vectors to the wrong side. Without it, DXC
# mixes types that differ only in layout, which its validator refuses and lavapipe does not mind.
DXC_FLAGS = [*hlsl.SPIRV_FLAGS, "-O0", "-Vd"]


@dataclass(frozen=True)
class Route:
    target: str
    flags: tuple[str, ...]
    glsl_version: str = Job.glsl_version

    def __str__(self) -> str:
        version = [self.glsl_version] * (self.target == "glsl")
        return " ".join([self.target, *version, *self.flags])


@dataclass
class Trial:
    """One run test on one route."""

    source: str
    route: Route
    failure: str | None = None
    test: RunTest = field(init=False)

    def __post_init__(self) -> None:
        self.test = RunTest(self.source)

    @contextmanager
    def noting_failure(self) -> Iterator[None]:
        try:
            yield
        except Failure as failure:
            self.failure = str(failure)

    def check(self, contents: Contents) -> None:
        try:
            self.test.check(contents)
        except Failure as failure:
            self.failure = f"{WRONG_VALUES} in {failure}"


def run_all(compiler: Compiler, trials: Sequence[Trial]) -> None:
    """Notes each trial's failure. Code that a program has already given is not run again."""
    seen: set[tuple[str, bytes]] = set()
    on_cpu: list[tuple[Trial, kernels.Dispatch]] = []
    with tempfile.TemporaryDirectory() as scratch:
        for trial in trials:
            with trial.noting_failure():
                job = job_for(trial, Path(scratch))
                shader = translate(compiler, job, trial.test)
                if (trial.source, shader.code) in seen:
                    continue
                seen.add((trial.source, shader.code))
                if job.target == "msl":
                    on_cpu.append((trial, kernel(shader, trial.test)))
                else:
                    trial.check(run_on_mesa(job, shader, trial.test))
    outcomes = kernels.run([dispatch for _, dispatch in on_cpu])
    for (trial, _), outcome in zip(on_cpu, outcomes, strict=True):
        trial.failure = outcome.failure or outcome.unsupported
        if not trial.failure:
            trial.check(
                dict(zip(trial.test.workload.buffers, outcome.buffers.values(), strict=True))
            )


def job_for(trial: Trial, folder: Path) -> Job:
    route, buffers = trial.route, trial.test.workload.buffers.values()
    flags = {"hlsl": SLOT_FLAGS, "msl": kernels.COMPILER_FLAGS}.get(route.target, ())
    job = Job(folder / "test.wgsl", route.target, MAIN, trial.test.overrides, route.glsl_version)
    job.flags = [*route.flags, *flags]
    if route.target == "msl":
        job.bindings = {buffer.slot: index for index, buffer in enumerate(buffers)}
    job.source.write_text(trial.source, "utf-8")
    return job


def translate(compiler: Compiler, job: Job, test: RunTest) -> Shader:
    if job.target == "glsl":
        return glsl_shader(compiler, job, test.workload, test.workload.steps[0])
    return Shader(MAIN, compiler.compile(job).read_bytes())


def kernel(shader: Shader, test: RunTest) -> kernels.Dispatch:
    buffers = dict(enumerate(buffer.data for buffer in test.workload.buffers.values()))
    one = 1, 1, 1
    return kernels.Dispatch(shader.code.decode(), one, one, buffers, test.workload.immediates)


def run_on_mesa(job: Job, shader: Shader, test: RunTest) -> Contents:
    workload, (step,) = test.workload, test.workload.steps
    if job.target == "spirv":
        spirv.validate(job.output)
    if job.target == "hlsl":
        source = shader.code.decode()
        entry = hlsl.entry_function(source, MAIN)
        arguments = [*hlsl.dxc_arguments(entry, job.shader_model), *DXC_FLAGS]
        module = hlsl.compile_with("dxc", arguments, source)
        shader = Shader(entry, module, host_blocks(workload, step))
        bind_as_direct3d(workload)
    step.shaders = [shader]
    return drivers.run("opengl" if job.target == "glsl" else "vulkan", workload, subgroup_size=4)
