"""Runs compute kernels on the CPU, under the address and undefined-behaviour sanitizers.

Pass `run` many dispatches at once: they share one compilation, one link and one host.
"""

import math
import os
import re
import signal
import struct
import subprocess
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from . import toolchain
from .launcher import UnsupportedError, launcher
from .lint import lint
from .outline import Outline, RefusedError
from .translate import translate

BUFFER_SLOTS = 31
SIZES_SLOT = 30
IMMEDIATES_SLOT = 29
# With these, wgslc looks for `Dispatch.immediates` and the buffers' sizes where `run` puts them.
COMPILER_FLAGS = ("--buffer-sizes-slot", str(SIZES_SLOT), "--immediates-slot", str(IMMEDIATES_SLOT))

WORKGROUP_SIZE = re.compile(r"^// threads per threadgroup: (\d+), (\d+), (\d+)", re.M)
GROUP_CALL = re.compile(r"\b(simd_|quad_|simdgroup_(barrier|load|store))")
REPORT = re.compile(r"runtime error: .*|AddressSanitizer: [\w-]+|undefined symbol: \w+")


@dataclass
class Dispatch:
    """One run of the only kernel in `source`. `buffers` holds the bytes at each slot."""

    source: str
    workgroups: tuple[int, int, int]
    workgroup_size: tuple[int, int, int]
    buffers: Mapping[int, bytes]
    immediates: bytes = b""
    constants: Mapping[int, bytes] = field(default_factory=dict)  # Function constants, by index.
    # For the slot of each argument buffer, the slots of the buffers that it points to.
    arrays: Mapping[int, Sequence[int]] = field(default_factory=dict)
    offsets: Mapping[int, int] = field(default_factory=dict)  # Dynamic ones, by slot.

    def bound(self) -> dict[int, bytes]:
        """The buffers, and with them the immediate data and the table of their sizes."""
        sizes = [len(self.buffers.get(slot, b"")) for slot in range(BUFFER_SLOTS)]
        for slot, offset in self.offsets.items():
            sizes[slot] -= offset
        for slot, elements in self.arrays.items():
            sizes[slot] = len(sizes)
            sizes += [len(self.buffers[element]) for element in elements]
        helpers = {SIZES_SLOT: struct.pack(f"<{len(sizes)}I", *sizes)}
        if self.immediates:
            helpers[IMMEDIATES_SLOT] = self.immediates
        return {**helpers, **self.buffers}


@dataclass
class Outcome:
    """The buffers' final bytes, unless there is a failure or the stand-in cannot run the kernel."""

    buffers: dict[int, bytes] = field(default_factory=dict)
    failure: str | None = None
    unsupported: str | None = None


def workgroup_size(source: str) -> tuple[int, int, int]:
    """MSL does not hold the size, so wgslc writes it above the kernel."""
    ((x, y, z),) = WORKGROUP_SIZE.findall(source)
    return int(x), int(y), int(z)


def texture_header(size: tuple[int, int, int], channels: int) -> bytes:
    """What comes before the texels in the buffer at a texture's slot: see include/texels.h."""
    return struct.pack("<4I", *size, channels)


def run(dispatches: Sequence[Dispatch]) -> list[Outcome]:
    outcomes: dict[int, Outcome] = {}
    units: dict[int, str] = {}
    for index, dispatch in enumerate(dispatches):
        try:
            units[index] = _unit(index, dispatch)
        except RefusedError as refusal:
            outcomes[index] = Outcome(failure=str(refusal).splitlines()[0])
        except UnsupportedError as reason:
            outcomes[index] = Outcome(unsupported=str(reason))
    with tempfile.TemporaryDirectory() as scratch:
        outcomes |= _build_and_run(units, dispatches, Path(scratch))
    return [outcomes[index] for index in range(len(dispatches))]


def _symbol(index: int) -> str:
    return f"__run_{index}"


def _unit(index: int, dispatch: Dispatch) -> str:
    """The kernel and its launcher, in a namespace of their own."""
    outline = Outline(dispatch.source, f"{index}.metal")
    lint(outline)
    size, slots = dispatch.workgroup_size, dispatch.bound()
    launch = launcher(outline, _symbol(index), size, slots, dispatch.arrays)
    shader = translate(outline, constants=dispatch.constants)
    return f"namespace __unit_{index} {{\n{shader}{launch}}}\n"


def _build_and_run(
    units: dict[int, str], dispatches: Sequence[Dispatch], folder: Path
) -> dict[int, Outcome]:
    """Splits a batch that does not compile, to find the kernels at fault."""
    if not units:
        return {}
    library = folder / "kernels.so"
    compiled, messages = toolchain.run(
        toolchain.library_compiler(str(library)), "".join(units.values())
    )
    if compiled:
        return _run_library(library, {index: dispatches[index] for index in units})
    if len(units) == 1:
        error = next(line for line in messages.splitlines() if "error" in line)
        return dict.fromkeys(units, Outcome(failure=error))
    # One kernel's error can spill into the next, so each suspect is tried again alone.
    suspects = {int(found) for found in re.findall(r"^(\d+)\.metal:.* error:", messages, re.M)}
    indices = list(units)
    parts = [indices[: len(indices) // 2], indices[len(indices) // 2 :]]
    if suspects:
        parts = [*([index] for index in suspects), [i for i in indices if i not in suspects]]
    outcomes: dict[int, Outcome] = {}
    for part in parts:
        outcomes |= _build_and_run({index: units[index] for index in part}, dispatches, folder)
    return outcomes


def _run_library(library: Path, dispatches: dict[int, Dispatch]) -> dict[int, Outcome]:
    folder = library.parent
    jobs = "".join(_job(folder, _symbol(index), each) for index, each in dispatches.items())
    host = [toolchain.host(), str(library)]
    done = subprocess.run(
        host, input=jobs, cwd=folder, stdout=subprocess.PIPE, text=True, check=True
    )
    outcomes = {}
    for (index, dispatch), status in zip(dispatches.items(), done.stdout.split(), strict=True):
        stem = folder / _symbol(index)
        if code := os.waitstatus_to_exitcode(int(status)):
            outcomes[index] = Outcome(failure=_failure(code, Path(f"{stem}.log").read_text()))
        else:
            contents = {slot: Path(f"{stem}.{slot}").read_bytes() for slot in dispatch.buffers}
            outcomes[index] = Outcome(contents)
    return outcomes


def _job(folder: Path, symbol: str, dispatch: Dispatch) -> str:
    """Writes the buffers' files, and returns the dispatch's line for host.cpp."""
    buffers = dispatch.bound()
    for slot, data in buffers.items():
        if slot not in range(BUFFER_SLOTS):
            raise ValueError(f"Metal has no buffer slot {slot}")
        (folder / f"{symbol}.{slot}").write_bytes(data)
    waits = "threadgroup_barrier" in dispatch.source and math.prod(dispatch.workgroup_size) > 1
    cooperative = waits or bool(GROUP_CALL.search(dispatch.source))
    grid = [*dispatch.workgroups, *dispatch.workgroup_size]
    return " ".join(map(str, [symbol, *grid, int(cooperative), len(buffers), *buffers])) + "\n"


def _failure(exit_code: int, log: str) -> str:
    if exit_code == -signal.SIGXCPU:
        return "the kernel ran out of time"
    for line in log.splitlines():
        if report := REPORT.search(line):
            return line if "runtime error" in line else report[0]
    return f"the kernel crashed with status {exit_code}: {log[:200]}"
