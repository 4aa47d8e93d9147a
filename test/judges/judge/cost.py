"""Compare two compilers on a corpus's benchmarks by counts, which a busy machine does not disturb.

cost work TARGET    instructions that the compiler executes, less those for an empty shader
cost size           instructions in the function bodies of the SPIR-V that it writes
cost size dxil      instructions of its DXIL. The peer is DXC, given our HLSL

Each ratio is the peer's count over ours: above 1, we are ahead. Needs `setup cost`.
"""

import argparse
import re
import sys
import tempfile
from pathlib import Path
from statistics import geometric_mean

from . import corpus, dxil, spirv
from .compilers import SUFFIXES, Compiler, Job
from .tools import capture
from .wgsl import entry_points

SMALL_BYTES = 25_000
EMPTY_SHADER = "@compute @workgroup_size(1) fn main() {}\n"
# Like for like: naga's command line leaves indices unchecked unless asked.
PEER_FLAGS = {"naga": "--index-bounds-check-policy Restrict"}
INSTRUCTION_COUNTER = ["valgrind", "--tool=callgrind", "--callgrind-out-file=/dev/null"]


def measure(compiler: Compiler, options: argparse.Namespace, name: str, source: str) -> int:
    counter = INSTRUCTION_COUNTER if options.measure == "work" else []
    with tempfile.TemporaryDirectory() as folder:
        job = Job(Path(folder, name), options.target, entry_points(source)[-1], glsl_version="460")
        job.source.write_text(source, "utf-8")
        done = capture(*counter, *compiler.command(job))
        if done.returncode or not job.output.exists() or not job.output.stat().st_size:
            sys.exit(f"{compiler.name} failed on {name}")
        if counter:
            return int(re.findall(r"Collected : (\d+)", done.stderr)[0])
        opcodes = [opcode for opcode, _ in spirv.instructions(job.output.read_bytes())]
        return len(opcodes) - opcodes.index(spirv.OP_FUNCTION)


def dxil_sizes(compiler: Compiler, name: str, source: str) -> list[int]:
    with tempfile.TemporaryDirectory() as folder:
        job = Job(Path(folder, name), "dxil", entry_points(source)[-1], shader_model="6.0")
        job.source.write_text(source, "utf-8")
        containers = dxil.compile_job(compiler, job)[0], dxil.through_dxc(compiler, job)
        return [*map(dxil.instruction_count, containers)]


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="cost", description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("measure", choices=["work", "size"])
    parser.add_argument("target", nargs="?", default="spirv", choices=SUFFIXES)
    Compiler.add_options(parser)
    corpus.add_option(parser)
    parser.add_argument("--peer", default="naga", help="from `cargo install naga-cli`")
    parser.add_argument("--at-least", type=float, default=1, help="ratio needed on small shaders")
    options = parser.parse_args()
    if options.measure == "size" and options.target not in ("spirv", "dxil"):
        parser.error("size takes spirv or dxil")
    return options


def main() -> int:
    options = parse_options()
    compilers = [Compiler(options.compiler, options.flags)]
    beside_dxc = (options.measure, options.target) == ("size", "dxil")
    if not beside_dxc:
        compilers.append(Compiler(options.peer, PEER_FLAGS.get(Path(options.peer).name, "")))
    start_up = [0, 0]
    if options.measure == "work":
        start_up = [measure(each, options, "empty.wgsl", EMPTY_SHADER) for each in compilers]
        print(f"{'start-up':45} {start_up[0]:12,} {start_up[1]:12,}")
    small: list[float] = []
    large: list[float] = []
    for case in sorted(corpus.read_cases(options.corpus_dir, "bench"), key=lambda case: case["id"]):
        name, source = case["id"], case["wgsl"]
        if beside_dxc:
            ours, peers = dxil_sizes(compilers[0], name, source)
        else:
            ours, peers = (
                measure(compiler, options, name, source) - fixed
                for compiler, fixed in zip(compilers, start_up, strict=True)
            )
        (small if len(source) < SMALL_BYTES else large).append(peers / ours)
        print(f"{name:45} {ours:12,} {peers:12,} {peers / ours:6.2f}")
    on_small, on_large = geometric_mean(small), geometric_mean(large)
    print(f"{options.measure} {options.target}: {on_small:.2f}x on small, {on_large:.2f}x on large")
    return 0 if on_small >= options.at_least else 1


if __name__ == "__main__":
    sys.exit(main())
