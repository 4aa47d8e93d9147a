"""Run test/run for a Direct3D host that supplies offsets, lengths and a heap of samplers.

Each storage buffer lies between margins in a larger one, and the samplers are out of order.
The host knows only what `--reflect` says, and each test must leave its usual values.
A test runs as our DXIL and through DXC with lengths from the host, and through FXC without. Both
compilers get wgpu's flags.
"""

import argparse
import json
import re
import struct
import sys
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from . import drivers, dxil, hlsl, wgsl
from .batches import judge_all, summarize
from .compilers import REJECTED, Compiler, Job
from .execution import (
    SHADER_MODELS,
    Case,
    bind_as_direct3d,
    direct3d_stage,
    pipeline_of,
    stage_jobs,
)
from .host_values import HELPER_BLOCK_SLOT, SLOT_FLAGS, host_blocks, separate_draws
from .runtests import EXTERNAL_PARTS, Table
from .tools import REPOSITORY, Failure
from .wgsl import Slot
from .workload import Buffer, Dispatch, Draw, Sampler, Shader, Texture, Workload

MARGIN = b"\xa5" * 256
# Beyond the bindings of any run test.
INDICES_BINDING, HEAP_BINDING, COMPARISON_HEAP_BINDING = 32, 33, 33 + 2048
GROUPS = 4
HEAP_FLAGS = [
    "--sampler-heap",
    f"--sampler-heap-slot={HEAP_BINDING}",
    f"--comparison-sampler-heap-slot={COMPARISON_HEAP_BINDING}",
    *(f"--sampler-indices-slot={group}={INDICES_BINDING}" for group in range(GROUPS)),
]


def external_texture_flags(workload: Workload) -> Iterator[str]:
    """Keeps their parts where a run test has them, since samplers now leave their slots free."""
    resources: dict[str, Buffer | Texture] = {**workload.buffers, **workload.textures}
    for name, texture in workload.textures.items():
        for part, suffix in EXTERNAL_PARTS.items():
            if (
                texture.slot
                and name + suffix in resources
                and (at := resources[name + suffix].slot)
            ):
                group, binding = texture.slot
                yield f"--bind-{part.replace('_', '-')}={group}:{binding}={at[1]}"


class Host:
    """Moves a workload's resources, and remembers the words that find them again."""

    def __init__(self, workload: Workload, gives_lengths: bool) -> None:
        self.flags = [*HEAP_FLAGS, *external_texture_flags(workload)]
        self.words: dict[tuple[str, Slot], list[int]] = {}
        self.margins: dict[str, tuple[bytes, bytes]] = {}
        # The device checks only the end of a view, so an output clamps if the view has margins.
        for name, buffer in () if workload.robust else workload.buffers.items():
            if not buffer.uniform and "[" not in name:
                self.embed(name, buffer, gives_lengths)
        self.fill_heaps(workload)

    def embed(self, name: str, buffer: Buffer, gives_length: bool) -> None:
        """Without a length from the host, a buffer ends where its view does."""
        before, after = MARGIN * (1 + len(self.margins)), MARGIN if gives_length else b""
        binding = "{}:{}".format(*buffer.slot)
        self.flags.append(f"--dynamic-offset={binding}")
        self.words["dynamic_offset", buffer.slot] = [len(before)]
        if gives_length:
            self.flags.append(f"--host-length={binding}")
            self.words["length", buffer.slot] = [len(buffer.data)]
        self.margins[name] = before, after
        buffer.data = before + buffer.data + after

    def fill_heaps(self, workload: Workload) -> None:
        """The first entry is none of the shader's, and the rest are in reverse."""
        heap = [Sampler((0, 0), linear=True, repeat=True), *reversed(workload.samplers)]
        for position, sampler in enumerate(workload.samplers):
            indices = self.words.setdefault(("sampler_index", sampler.slot), [])
            indices.append(len(heap) - 1 - position)
        workload.samplers = [
            replace(sampler, slot=(0, binding))
            for binding in (HEAP_BINDING, COMPARISON_HEAP_BINDING)
            for sampler in heap
        ]

    def write(self, values: list[Table], blocks: list[Buffer]) -> list[Buffer]:
        """`blocks` with the words that an entry point asks for, and its buffers of indices."""
        by_slot = {block.slot: block for block in blocks}
        for value in values:
            holder, binding = value["buffer"], value["binding"]
            is_helper = holder["resource"] == "helper_block"
            slot = HELPER_BLOCK_SLOT if is_helper else (holder["group"], INDICES_BINDING)
            block = by_slot.setdefault(slot, Buffer(slot, uniform=False, data=bytes(256)))
            words = self.words[value["kind"], (binding["group"], binding["binding"])]
            data = bytearray(block.data)
            struct.pack_into(f"<{len(words)}I", data, value["offset"], *words)
            block.data = bytes(data)
        return list(by_slot.values())

    def without_margins(self, name: str, data: bytes) -> bytes:
        before, after = self.margins.get(name, (b"", b""))
        if not (data.startswith(before) and data.endswith(after)):
            raise Failure(f"{name} is written outside its range")
        return data[len(before) : len(data) - len(after)]


def check(compiler: Compiler, case: Case, folder: Path) -> None:
    test = case.read()
    workload, own_flags = test.workload, wgsl.flags(test.source, "hlsl")
    is_dxil = case.dialect != "fxc"
    host = Host(workload, gives_lengths=is_dxil)
    flags = [*own_flags, *SLOT_FLAGS, *host.flags]
    job = Job(folder / "test.wgsl", case.target, overrides=test.overrides, flags=flags)
    job.shader_model = SHADER_MODELS[case.dialect]
    job.source.write_text(test.source, "utf-8")
    for step, entries in zip(workload.steps, test.entry_points, strict=True):
        jobs = [*map(direct3d_stage, stage_jobs(compiler, job, entries))]
        built = [build(compiler, each, step) for each in jobs]
        # The stages of a draw share these buffers.
        values = [value for _, wanted in built for value in wanted]
        blocks = host.write(values, host_blocks(workload, step))
        step.shaders = [replace(shader, helper_blocks=blocks) for shader, _ in built]
        for each in jobs if is_dxil else []:
            offsets = [flag for flag in host.flags if flag.startswith("--dynamic-offset")]
            validate_preset(compiler, replace(each, flags=[*own_flags, *offsets]))
    bind_as_direct3d(workload)
    separate_draws(workload, sum(kind != "sampler_index" for kind, _ in host.words))
    contents = drivers.run("vulkan", workload)
    test.check({name: host.without_margins(name, data) for name, data in contents.items()})


def build(compiler: Compiler, job: Job, step: Dispatch | Draw) -> tuple[Shader, list[Table]]:
    """The shader, and the words that it needs from the host."""
    assert job.entry
    report = job.output.with_suffix(".json")
    output = compiler.compile(replace(job, flags=[*job.flags, "--reflect", str(report)]))
    (described,) = json.loads(report.read_bytes())["outputs"][0]["entry_points"]
    entry = job.entry._replace(name=described["name"])
    pipeline = pipeline_of(job, step)
    if job.target == "dxil":
        dxil.validate(output.read_bytes())
        shader = dxil.vulkan_shader(output.read_bytes(), entry, pipeline)
    else:
        source = output.read_text("utf-8")
        shader = hlsl.vulkan_shader(source, entry, job.shader_model, "wgpu", pipeline)
    return shader, described["host_values"]


def validate_preset(compiler: Compiler, job: Job) -> None:
    job = replace(job, flags=[*job.flags, "--preset=wgpu"])
    assert job.entry
    outcome = compiler.run(job)
    if outcome.status == REJECTED:
        return
    outcome.require(accepted=True)
    if job.target == "dxil":
        dxil.check(compiler, job)
    else:
        source = job.output.read_text("utf-8")
        hlsl.validate(source, hlsl.entry_function(source, job.entry), job.shader_model, "wgpu")


def main() -> int:
    parser = argparse.ArgumentParser(prog="direct3d", description=__doc__)
    parser.add_argument("--only", default="", metavar="REGEX", help="files whose path matches")
    Compiler.add_options(parser)
    options = parser.parse_args()
    paths = sorted((REPOSITORY / "test/run").rglob("*.wgsl"))
    paths = [path for path in paths if re.search(options.only, str(path))]
    cases = [Case(path, "hlsl", dialect) for path in paths for dialect in hlsl.MODELS]
    cases += [Case(path, "dxil", "dxil") for path in paths]
    cases = [case for case in cases if not case.skipped]
    cases = [case for case in cases if not wgsl.uses_subgroup_matrices(case.read().source)]
    failures = judge_all(partial(check, Compiler(options.compiler, options.flags)), cases)
    return summarize([case.name for case in cases], failures)


if __name__ == "__main__":
    sys.exit(main())
