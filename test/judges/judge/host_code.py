"""Compile the host code of test/host_code/scene.wgsl, fill a buffer through it, and read that back.

Each language's program writes the buffer, and then its arguments as f16.
"""

import argparse
import os
import random
import shutil
import struct
import subprocess
import sys
from functools import partial
from pathlib import Path

from . import drivers, execution
from .batches import judge_all, summarize
from .compilers import RELEASE_BUILD, Compiler, Job
from .tools import REPOSITORY, SCRIPTS, Failure
from .wgsl import EntryPoint
from .workload import Buffer, Dispatch, Workload

FOLDER = REPOSITORY / "test/host_code"
NUMBERS = 105
LANGUAGES = ["c", "c++", "typescript", "rust", "rust with glam"]
STRICT_C = "-Wall -Wextra -Wpedantic -Wconversion -Werror -O2"
STRICT_TYPESCRIPT = """--strict --noUncheckedIndexedAccess --noUnusedLocals --noUnusedParameters
    --erasableSyntaxOnly --declaration --target es2020 --module nodenext --types node"""


def run(*command: object, cwd: Path | None = None, **environment: str) -> bytes:
    words = [*map(str, command)]
    done = subprocess.run(
        words, cwd=cwd, env=os.environ | environment, capture_output=True, check=False
    )
    if done.returncode:
        raise Failure(f"{words[0]}: {(done.stdout + done.stderr).decode(errors='replace')[-3000:]}")
    return done.stdout


def build(compiler: str, language: str, folder: Path) -> list[object]:
    """The command that runs the language's program."""

    def write(suffix: str, *flags: str) -> Path:
        run(compiler, FOLDER / "scene.wgsl", "-o", folder / f"scene.{suffix}", *flags)
        return folder / f"scene.{suffix}"

    if language in ("c", "c++"):
        write("h")
        tool = ["cc", "-std=c11"] if language == "c" else ["c++", "-std=c++11", "-xc++"]
        run(*tool, *STRICT_C.split(), "-I", folder, FOLDER / "fill.c", "-o", folder / "fill")
        return [folder / "fill"]
    if language == "typescript":
        write("ts")
        shutil.copy(FOLDER / "fill.ts", folder)
        packages = Path(os.environ["WGSLC_NODE"], "lint/node_modules")
        flags = [*STRICT_TYPESCRIPT.split(), "--typeRoots", packages / "@types"]
        run(packages / ".bin/tsc", *flags, "fill.ts", cwd=folder)
        return ["node", folder / "fill.js"]
    scene = write("rs", *["--glam"] * language.endswith("glam"))
    # The two builds share their dependencies, and so must take turns.
    target = REPOSITORY / "target/host-code"
    target.mkdir(parents=True, exist_ok=True)
    cargo = f"cargo rustc --quiet --target-dir '{target}' -- -D warnings"
    both = f"{cargo} && cp '{target}/debug/fill' '{folder}'"
    run("flock", target, "-c", both, cwd=FOLDER / ".package", SCENE=str(scene))
    return [folder / "fill"]


def awkward_floats() -> list[float]:
    """Each edge of f16's range, ties, and others at random. All are exact as f32."""
    dice = random.Random(0)
    edges = [0.0, -0.0, 2**-25, 1.5 * 2**-25, 1.5 * 2**-24, 2**-14 - 2**-25, 2049, 2051, 65519]
    some = [dice.randrange(-(2**13), 2**13) * 2.0 ** dice.randrange(-38, 3) for _ in range(2000)]
    return edges + some


def check(compiler: str, language: str, folder: Path) -> None:
    floats = awkward_floats()
    written = run(*build(compiler, language, folder), *floats, 65520, "-Infinity")
    halves = struct.pack(f"<{len(floats) + 2}e", *floats, float("inf"), float("-inf"))
    if not written.endswith(halves):
        raise Failure("a number became the wrong f16")

    job = Job(Path(shutil.copy(FOLDER / "scene.wgsl", folder)), "spirv")
    job.entry = EntryPoint("compute", "read_back")
    step = Dispatch()
    workload = Workload(steps=[step])
    workload.buffers["scene"] = Buffer((0, 0), False, written.removesuffix(halves))
    workload.buffers["found"] = Buffer((0, 1), False, bytes(4 * NUMBERS + 4))
    step.shaders = [execution.build(Compiler(compiler), job, workload, step)]
    found = struct.unpack(f"<{NUMBERS + 1}f", drivers.run("vulkan", workload)["found"])
    if found != (*range(1, NUMBERS + 1), 0):
        raise Failure(f"the shader read {found}")


def main() -> int:
    parser = argparse.ArgumentParser(prog="host-code", description=__doc__)
    parser.add_argument("--compiler", default=str(RELEASE_BUILD), help="the executable to judge")
    compiler = str(Path(parser.parse_args().compiler).resolve())
    subprocess.run([SCRIPTS / "setup", "spirv", "js", "c"], check=True)
    return summarize(LANGUAGES, judge_all(partial(check, compiler), LANGUAGES))


if __name__ == "__main__":
    sys.exit(main())
