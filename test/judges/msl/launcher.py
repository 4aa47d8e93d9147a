"""Writes the function that calls a kernel with the arguments that its attributes ask for."""

import math
from collections.abc import Collection, Mapping, Sequence

from .interface import slot
from .outline import Declaration, Outline, RefusedError

GRID = {
    "thread_position_in_grid": "__at.group[{0}] * __at.size[{0}] + __at.position[{0}]",
    "thread_position_in_threadgroup": "__at.position[{0}]",
    "threadgroup_position_in_grid": "__at.group[{0}]",
    "threads_per_grid": "__at.groups[{0}] * __at.size[{0}]",
    "threads_per_threadgroup": "__at.size[{0}]",
    "dispatch_threads_per_threadgroup": "__at.size[{0}]",
    "threadgroups_per_grid": "__at.groups[{0}]",
}
LAST_INDEX = "(__at.size[0] * __at.size[1] * __at.size[2] - 1)"
INDICES = {
    "thread_index_in_threadgroup": "__at.index",
    "thread_execution_width": "__simd_width",
    "threads_per_simdgroup": "__simd_width",
    "thread_index_in_simdgroup": "__at.index % __simd_width",
    "simdgroup_index_in_threadgroup": "__at.index / __simd_width",
    "simdgroups_per_threadgroup": f"{LAST_INDEX} / __simd_width + 1",
    "thread_index_in_quadgroup": "__at.index % 4",
    "quadgroup_index_in_threadgroup": "__at.index / 4",
    "quadgroups_per_threadgroup": f"{LAST_INDEX} / 4 + 1",
}


class UnsupportedError(Exception):
    """The stand-in cannot run a valid kernel; the text says why."""


def launcher(
    outline: Outline,
    symbol: str,
    size: tuple[int, int, int],
    slots: Collection[int],
    arrays: Mapping[int, Sequence[int]],
) -> str:
    """`symbol`, for the end of the namespace that holds the shader."""
    kernels = [function for function in outline.functions if function.stage == "kernel"]
    if len(kernels) != 1:
        raise RefusedError(f"error: expected one kernel, found {len(kernels)}")
    (kernel,) = kernels
    limit = kernel.head.attribute("max_total_threads_per_threadgroup")
    if limit and slot(limit) < math.prod(size):
        raise RefusedError(outline.error(kernel.head.at, f"a threadgroup of {size} is too large"))
    parameters = [parameter for parameter in kernel.parameters if parameter.words != ["void"]]
    arguments = ", ".join(_argument(outline, each, slots, arrays) for each in parameters)
    tables = "".join(
        f"void* __table_{at}[] = {{{', '.join(f'__at.buffers[{each}]' for each in elements)}}}; "
        for at, elements in arrays.items()
    )
    return (
        f'extern "C" __attribute__((visibility("default"))) '
        f"void {symbol}(const __invocation& __at) {{ {tables}{kernel.head.name}({arguments}); }}\n"
    )


def _argument(
    outline: Outline, parameter: Declaration, slots: Collection[int], arrays: Collection[int]
) -> str:
    for name, argument in parameter.attributes:
        if name == "buffer" and slot(argument) in arrays:
            return _memory(parameter, f"({_pointee(parameter)}*)(void*)__table_{slot(argument)}")
        if name == "texture" and slot(argument) in slots:
            return f"{{(device __texels*)__at.buffers[{argument}]}}"
        if name == "buffer" and slot(argument) not in slots:
            raise RefusedError(outline.error(parameter.at, f"nothing is at buffer({argument})"))
        if name == "buffer" and not parameter.is_indirect:
            return f"{{(device raytracing::__primitive*)__at.buffers[{argument}]}}"
        if name == "buffer":
            return _memory(parameter, f"({_pointee(parameter)}*)__at.buffers[{argument}]")
        if name == "threadgroup":
            pointee = _pointee(parameter).replace("threadgroup ", "", 1)
            return _memory(parameter, f"&__threadgroup_variable<{pointee}>({parameter.at})")
        if name in INDICES:
            return INDICES[name]
        if name in GRID:
            width = int(outline.resolved(parameter).lstrip("uintshor") or 1)
            values = ", ".join(GRID[name].format(axis) for axis in range(width))
            return f"{outline.resolved(parameter)}({values})"
    raise UnsupportedError(f"the stand-in has no {parameter.type} to pass to a kernel")


def _pointee(parameter: Declaration) -> str:
    last = max(at for at, word in enumerate(parameter.words) if word in ("*", "&"))
    return " ".join(parameter.words[:last]) + " "


def _memory(parameter: Declaration, pointer: str) -> str:
    return f"*{pointer}" if "&" in parameter.words else pointer
