"""The ways from a run test to its results. Devices and compilers stay alive between tests."""

import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from msl import kernels

from .. import drivers, dxil, execution, glsl, glsl_on_vulkan, hlsl, msl, round_trips
from ..compilers import DIRECT3D, Compiler, Job
from ..host_values import SLOT_FLAGS, host_blocks
from ..runtests import RunTest
from ..tools import Failure
from ..workload import Contents, Dispatch, Draw, Shader, Workload
from .launches import LANES

WRONG_VALUES = "wrong values"


@dataclass(frozen=True)
class Route:
    name: str
    target: str
    flags: tuple[str, ...] = ()
    glsl_version: str = Job.glsl_version
    shader_model: str = Job.shader_model
    host: str = hlsl.HOSTS[0]  # Whose flags DXC and FXC get.
    via: str | None = None  # The compiler whose SPIR-V is imported first.

    def __str__(self) -> str:
        details = {"glsl": [self.glsl_version], "hlsl": [f"as {self.host}"]}
        details["dxil"] = [self.shader_model]
        return " ".join([self.name, *details.get(self.target, []), *self.flags])

    @property
    def optimized(self) -> "Route":
        return replace(self, flags=(*self.flags, "-O"))


def in_turn(*routes: Route) -> list[list[Route]]:
    """Each program takes one of these, with `-O` or without."""
    return [[each] for route in routes for each in (route, route.optimized)]


SPIRV, GLSL = Route("spirv", "spirv"), Route("glsl", "glsl")
# By name, lists of routes. Successive seeds take successive lists.
ROUTES = {
    "spirv": in_turn(SPIRV)[::-1],  # So each program runs both with `-O` and without.
    **{
        name: in_turn(*(Route(name, "hlsl", shader_model=model, host=it) for it in hlsl.HOSTS))
        for name, model in hlsl.MODELS.items()
    },
    "dxil": in_turn(*(Route("dxil", "dxil", shader_model=it) for it in dxil.MODELS.values())),
    "glsl": in_turn(GLSL, replace(GLSL, glsl_version="460")),
    "msl": in_turn(Route("msl", "msl")),
}
DEFAULT_ROUTES = [*ROUTES]
# For programs that only dispatch, and bind only buffers.
ROUTES |= {f"via-{via}": [[Route(f"via-{via}", "spirv", via=via)]] for via in round_trips.TARGETS}


def routes_for(seed: int, names: Sequence[str]) -> list[Route]:
    return [route for name in names for route in ROUTES[name][seed % len(ROUTES[name])]]


@dataclass
class Trial:
    """One run test on one route."""

    source: str
    route: Route
    failure: str | None = None
    api: str | None = None  # The one that it ran on, with the shaders in its workload.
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


class Batch:
    """Work for the judges that are slow to start waits here, to be done at once."""

    def __init__(self, compiler: Compiler) -> None:
        self.compiler = compiler
        self.kernels: list[tuple[Trial, kernels.Dispatch]] = []
        self.glsl: dict[Path, Trial] = {}
        self.msl: dict[Path, Trial] = {}

    def start(self, trial: Trial, job: Job) -> None:
        workload, needs_vulkan = trial.test.workload, glsl_on_vulkan.is_needed(trial.source)
        is_dispatch = isinstance(workload.steps[0], Dispatch)
        binds_textures = any(each.slot for each in workload.textures.values())
        if job.target == "msl" and is_dispatch and not binds_textures:
            self.kernels.append((trial, kernel(self.compiler, job, trial.test)))
        elif job.target == "msl":
            self.msl[self.compiler.compile(job)] = trial
        elif job.target == "glsl" and needs_vulkan and binds_textures:
            self.glsl[self.compiler.compile(job)] = trial
        elif job.target == "glsl" and not needs_vulkan:
            self.run_on_opengl(trial, job)
        else:
            self.run_on_vulkan(trial, job)

    def run_on_opengl(self, trial: Trial, job: Job) -> None:
        workload, (step,) = trial.test.workload, trial.test.workload.steps
        jobs = [replace(job, entry=entry) for entry in trial.test.entry_points[0]]
        step.shaders = [execution.build(self.compiler, each, workload, step) for each in jobs]
        self.glsl[job.output], trial.api = trial, "opengl"
        trial.check(drivers.run(trial.api, workload, LANES))

    def run_on_vulkan(self, trial: Trial, job: Job) -> None:
        workload, (step,), build = trial.test.workload, trial.test.workload.steps, execution.build
        if job.target == "hlsl":
            build = partial(through_direct3d, trial.route.host)
        if job.target == "glsl":
            job, build = glsl_on_vulkan.prepare(job, workload), glsl_on_vulkan.shader
        if trial.route.via:
            build = partial(round_trips.shader, trial.route.via)
        step.shaders = [build(self.compiler, job, workload, step)]
        for vertex in trial.test.entry_points[0][:-1]:
            if trial.route not in VERTEX_SHADERS:
                shader = build(self.compiler, replace(job, entry=vertex), workload, step)
                VERTEX_SHADERS[trial.route] = replace(shader, helper_blocks=())
            step.shaders.insert(0, VERTEX_SHADERS[trial.route])
        if job.target != "spirv":
            execution.bind_as_direct3d(workload)
        trial.api = "vulkan"
        trial.check(drivers.run(trial.api, workload, LANES))

    def validate_texts(self) -> None:
        for judge, trials in (glsl.errors, self.glsl), (msl.errors, self.msl):
            for path, error in judge(list(trials)).items():
                trials[path].failure = error

    def run_kernels(self) -> None:
        outcomes = kernels.run([dispatch for _, dispatch in self.kernels])
        for (trial, _), outcome in zip(self.kernels, outcomes, strict=True):
            trial.failure = outcome.failure or outcome.unsupported
            if not trial.failure:
                names = trial.test.workload.buffers
                trial.check(dict(zip(names, outcome.buffers.values(), strict=True)))


# All programs that draw have the same one.
VERTEX_SHADERS: dict[Route, Shader] = {}


def run_all(compiler: Compiler, trials: Sequence[Trial], values_only: bool = False) -> None:
    """Notes each trial's failure. `values_only` leaves out the judges that run nothing."""
    batch = Batch(compiler)
    with tempfile.TemporaryDirectory() as scratch:
        for index, trial in enumerate(trials):
            with trial.noting_failure():
                batch.start(trial, job_for(trial, Path(scratch, f"{index}.wgsl")))
        if not values_only:
            batch.validate_texts()
        batch.run_kernels()


def job_for(trial: Trial, source: Path) -> Job:
    """Writes the source, and returns the job for its last stage."""
    route, test = trial.route, trial.test
    source.write_text(trial.source, "utf-8")
    return Job(
        source,
        route.target,
        test.entry_points[0][-1],
        test.overrides,
        route.glsl_version,
        route.shader_model,
        flags=[*route.flags, *(SLOT_FLAGS if route.target in DIRECT3D else [])],
    )


def through_direct3d(
    host: str, compiler: Compiler, job: Job, workload: Workload, step: Dispatch | Draw
) -> Shader:
    assert job.entry
    source = compiler.compile(job).read_text("utf-8")
    shader = hlsl.vulkan_shader(source, job.entry, job.shader_model, host)
    return replace(shader, helper_blocks=host_blocks(workload, step))


def kernel(compiler: Compiler, job: Job, test: RunTest) -> kernels.Dispatch:
    buffers = test.workload.buffers.values()
    bindings = {buffer.slot: index for index, buffer in enumerate(buffers)}
    job = replace(job, bindings=bindings, flags=[*job.flags, *kernels.COMPILER_FLAGS])
    source = compiler.compile(job).read_text("utf-8")
    contents = dict(enumerate(buffer.data for buffer in buffers))
    size = kernels.workgroup_size(source)
    return kernels.Dispatch(source, (1, 1, 1), size, contents, test.workload.immediates)
