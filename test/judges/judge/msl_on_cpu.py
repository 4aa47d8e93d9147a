"""Runs the dispatches of a run test as MSL, under the sanitizers."""

from dataclasses import replace

from msl import kernels

from . import specialization
from .compilers import Compiler, Job
from .runtests import RunTest
from .tools import Failure
from .wgsl import Slot
from .workload import Contents, Dispatch, Workload


def run(compiler: Compiler, job: Job, test: RunTest) -> Contents:
    workload = test.workload
    bindings, arrays = assign_slots(workload)
    job = replace(job, bindings=bindings, flags=[*job.flags, *kernels.COMPILER_FLAGS])
    contents = {index: buffer.data for index, buffer in enumerate(workload.buffers.values())}
    for step, (entry,) in zip(workload.steps, test.entry_points, strict=True):
        assert isinstance(step, Dispatch)
        source = compiler.compile(replace(job, entry=entry)).read_text("utf-8")
        x, y, z, *_ = *step.workgroups, 1, 1
        size, constants = kernels.workgroup_size(source), specialization.constants(step)
        dispatch = kernels.Dispatch(
            source, (x, y, z), size, contents, workload.immediates, constants, arrays
        )
        (outcome,) = kernels.run([dispatch])
        if reason := outcome.failure or outcome.unsupported:
            raise Failure(reason)
        contents = outcome.buffers
    return dict(zip(workload.buffers, contents.values(), strict=True))


def assign_slots(workload: Workload) -> tuple[dict[Slot, int], dict[int, list[int]]]:
    """The slot of each binding, and those of the elements of each binding array.

    Each buffer has its position as its slot, and the argument buffers follow.
    """
    bindings: dict[Slot, int] = {}
    arrays: dict[int, list[int]] = {}
    for index, (name, buffer) in enumerate(workload.buffers.items()):
        if name.endswith("]"):
            slot = bindings.setdefault(buffer.slot, len(workload.buffers) + len(arrays))
            arrays.setdefault(slot, []).append(index)
        else:
            bindings[buffer.slot] = index
    return bindings, arrays
