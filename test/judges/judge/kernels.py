"""Time the kernels of benches/kernels on lavapipe: guarded, unguarded, and as the peer guards them.

Each ratio is a guarded kernel's time over that of our unguarded one. All three must compute the
same values. Needs `cargo install naga-cli`.

With --dxil, each ratio is the time of our DXIL over that of DXC's, both through dxil-spirv.
"""

import argparse
import os
import random
import re
import shutil
import struct
import sys
import tempfile
import time
import tomllib
from contextlib import ExitStack
from dataclasses import replace
from math import isclose
from pathlib import Path
from statistics import geometric_mean
from typing import Any

import vulkan as vk

from . import dxil
from .compilers import Compiler, Job
from .host_values import SLOT_FLAGS, host_blocks
from .tools import HOME, REPOSITORY
from .vulkan_device import Device, Run
from .wgsl import entry_points, variables
from .workload import Buffer, Contents, Dispatch, Shader, Workload

UNGUARDED = ["--no-bounds-checks", "--no-loop-guards"]
PEER_FLAGS = "--index-bounds-check-policy Restrict --buffer-bounds-check-policy Restrict"
SETTINGS = re.compile(r"/\* bench\n(.*?)\*/", re.DOTALL)


def contents(table: dict[str, Any]) -> bytes:
    """The words of `data`, or that many `floats` from 0 to 1."""
    numbers = random.Random(0)
    words = table.get("data") or [numbers.random() for _ in range(table["floats"])]
    return struct.pack("<" + "".join("f" if isinstance(it, float) else "i" for it in words), *words)


def agree(ours: Contents, theirs: Contents) -> bool:
    """The driver may fuse a product and a sum in one form of a kernel and not in another."""
    return all(
        isclose(left, right, rel_tol=1e-4, abs_tol=1e-4)
        for name in ours
        for left, right in zip(
            memoryview(ours[name]).cast("f"), memoryview(theirs[name]).cast("f"), strict=True
        )
    )


def processor_time(run: Run) -> float:
    """Submits a finished run again. Unlike the clock, this leaves out other programs' turns."""
    queue = vk.vkGetDeviceQueue(run.device, 0, 0)
    submission = [vk.VkSubmitInfo(pCommandBuffers=[run.commands])]
    start = time.process_time()
    vk.vkQueueSubmit(queue, 1, submission, None)
    vk.vkQueueWaitIdle(queue)
    return time.process_time() - start


def spirv_forms(job: Job, options: argparse.Namespace) -> list[Shader]:
    """Our unguarded output, our guarded one, and the peer's."""
    assert job.entry
    ours, peer = Compiler(options.compiler, options.flags), Compiler(options.peer, PEER_FLAGS)
    return [
        Shader(job.entry, compiler.compile(replace(job, flags=flags)).read_bytes())
        for compiler, flags in ((ours, UNGUARDED), (ours, []), (peer, []))
    ]


def dxil_forms(job: Job, options: argparse.Namespace) -> list[Shader]:
    """DXC's DXIL of our HLSL, and our own."""
    compiler = Compiler(options.compiler, options.flags)
    job = replace(job, target="dxil", flags=SLOT_FLAGS)
    assert job.entry
    containers = dxil.through_dxc(compiler, job), dxil.compile_job(compiler, job)[0]
    return [dxil.vulkan_shader(container, job.entry) for container in containers]


def measure(device: Device, kernel: Path, options: argparse.Namespace) -> list[float]:
    """The best seconds of each form."""
    source = kernel.read_text("utf-8")
    settings = tomllib.loads(SETTINGS.findall(source)[0])
    (entry,) = entry_points(source)
    buffers = {
        name: Buffer(slot, space == "uniform", contents(settings[name]))
        for name, (slot, space, _) in variables(source).items()
        if slot
    }
    with tempfile.TemporaryDirectory() as folder, ExitStack() as cleanup:
        job = Job(Path(shutil.copy(kernel, folder)), "spirv", entry)
        runs = []
        for shader in (dxil_forms if options.dxil else spirv_forms)(job, options):
            step = Dispatch([*settings["workgroups"], 1, 1][:3], [shader])
            workload = Workload(buffers, steps=[step])
            shader.helper_blocks = host_blocks(workload, step) if options.dxil else ()
            runs.append(Run(device.open(workload.robust), cleanup, workload))
        first, *others = (run.finish() for run in runs)
        if not all(agree(first, other) for other in others):
            sys.exit(f"the forms of {kernel.name} compute different values")
        rounds = [[processor_time(run) for run in runs] for _ in range(options.rounds)]
    return [min(times) for times in zip(*rounds, strict=True)]


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="kernels", description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    Compiler.add_options(parser)
    parser.add_argument("--peer", default="naga", help="from `cargo install naga-cli`")
    parser.add_argument("--dxil", action="store_true", help="compare our DXIL with DXC's instead")
    parser.add_argument("--rounds", type=int, default=60, help="how often each form runs")
    parser.add_argument("--at-most", type=float, default=1.1, help="the mean ratio allowed")
    options = parser.parse_args()
    lavapipe = next(HOME.glob("share/vulkan/icd.d/lvp_icd*.json"))
    os.environ.setdefault("VK_ICD_FILENAMES", str(lavapipe))
    os.environ["LP_NUM_THREADS"] = "1"
    device = Device()

    base, *others = ["DXC's ms", "ours"] if options.dxil else ["unguarded ms", "guarded", "peer"]
    print(f"{'':16} {base:>12}", *(f"{name:>8}" for name in others))
    ratios = []
    for kernel in sorted((REPOSITORY / "benches/kernels").glob("*.wgsl")):
        first, *times = measure(device, kernel, options)
        ratios.append([each / first for each in times])
        print(f"{kernel.stem:16} {first * 1000:12.1f}", *(f"{it:8.3f}" for it in ratios[-1]))
    means = [*map(geometric_mean, zip(*ratios, strict=True))]
    print(f"{'geometric mean':29}", *(f"{it:8.3f}" for it in means))
    return 0 if means[0] <= options.at_most else 1


if __name__ == "__main__":
    sys.exit(main())
