"""Import each shader of test/import, as GLSL and as glslang's SPIR-V, and run what it becomes.

One without a `/* test` comment is only compiled. One with `// refused: TEXT` must get an error
with that text.
"""

import argparse
import os
import re
import sys
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import NamedTuple

from . import execution, spirv
from .batches import judge_all
from .compilers import GLSL_SUFFIXES, Compiler, Job
from .round_trips import HOST_EXTENSIONS
from .runtests import DESCRIPTION
from .tools import HOME, REPOSITORY, Failure, tool
from .wgsl import entry_points

# The flags of glslang for each route that starts with it.
GLSLANG_FLAGS = {"glslang": ["-g"], "glslang, optimised": [], "glslang, debug info": ["-gVS"]}
ONLY_AS_GLSL = "// glsl only"
REFUSAL = re.compile(r"^// refused: (.*)", re.M)
# Shows what a vertex shader passes on.
PAINT = """
@fragment fn paint(@location(0) @interpolate(flat) tint: vec4f) -> @location(0) vec4f {
  return tint;
}
"""


class Case(NamedTuple):
    path: Path
    route: str


def routes(path: Path) -> list[str]:
    if path.suffix == ".spvasm":
        return ["spirv-as"]
    if path.suffix[1:] not in GLSL_SUFFIXES.values():
        return []
    return ["glsl"] if ONLY_AS_GLSL in path.read_text("utf-8") else ["glsl", *GLSLANG_FLAGS]


def prepare(case: Case, folder: Path) -> Path:
    """The file that the route gives to the compiler."""
    if case.route == "glsl":
        return case.path
    binary = folder / "in.spv"
    if case.route == "spirv-as":
        tool("spirv-as", "--target-env", "vulkan1.1", case.path, "-o", binary)
        return binary
    flags = GLSLANG_FLAGS[case.route]
    tool("glslang", "--target-env", "vulkan1.1", *flags, case.path, "-o", binary)
    if case.route == "glslang, optimised":
        tool("spirv-opt", "-O", binary, "-o", binary)
    return binary


@dataclass
class Import(Job):
    """A job whose output does not go beside its source, which may be in the repository."""

    folder: Path = Path()

    @property
    def output(self) -> Path:
        return self.folder / "imported.wgsl"


def check(compiler: Compiler, case: Case, folder: Path) -> list[Path]:
    text = re.sub(r"^; ", "", case.path.read_text("utf-8"), flags=re.M)
    job = Import(prepare(case, folder), "wgsl", flags=HOST_EXTENSIONS, folder=folder)
    if refusal := REFUSAL.search(text):
        outcome = compiler.run(job)
        outcome.require(accepted=False)
        if refusal[1] not in outcome.messages.splitlines()[0]:
            raise Failure(f"refused for another reason: {outcome.messages}")
        return []
    imported = compiler.compile(job)
    wgsl = imported.read_text("utf-8")
    description = DESCRIPTION.search(text)
    if not description:
        for entry in entry_points(wgsl):
            spirv.validate(compiler.compile(Job(imported, "spirv", entry, flags=job.flags)), entry)
        return []
    fragment = PAINT if case.path.suffix == ".vert" else ""
    imported.write_text(
        f"// flags: {' '.join(job.flags)}\n{description[0]}\n{wgsl}{fragment}", "utf-8"
    )
    return execution.check(compiler, execution.Case(imported, "spirv", "spirv"), folder)


def main() -> int:
    parser = argparse.ArgumentParser(prog="import", description=__doc__)
    Compiler.add_options(parser)
    parser.add_argument("--only", default="", metavar="REGEX", help="files whose name matches")
    options = parser.parse_args()
    # The compiler runs glslang too.
    os.environ["PATH"] = os.pathsep.join([os.environ["PATH"], str(HOME / "bin")])
    cases = [
        Case(path, route)
        for path in sorted((REPOSITORY / "test/import").rglob("*"))
        if re.search(options.only, path.name)
        for route in routes(path)
    ]
    failures = judge_all(partial(check, Compiler(options.compiler, options.flags)), cases)
    for case, failure in zip(cases, failures, strict=True):
        if failure:
            print(f"FAIL {case.path.name} ({case.route})\n    {failure}")
    passed = failures.count(None)
    print(f"{passed} passed, {len(failures) - passed} failed")
    return 0 if failures and passed == len(failures) else 1


if __name__ == "__main__":
    sys.exit(main())
