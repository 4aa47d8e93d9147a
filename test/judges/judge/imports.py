"""Import each shader of test/import, as GLSL and as glslang's SPIR-V, and run what it becomes."""

import argparse
import sys
from functools import partial
from pathlib import Path
from typing import NamedTuple

from . import execution
from .batches import judge_all
from .compilers import Compiler, Job
from .runtests import DESCRIPTION
from .tools import REPOSITORY, tool

ROUTES = ["glsl", "glslang", "glslang, optimised"]
ONLY_THROUGH_GLSLANG = "// glslang only"
# Shows what a vertex shader passes on.
PAINT = """
@fragment fn paint(@location(0) @interpolate(flat) tint: vec4f) -> @location(0) vec4f {
  return tint;
}
"""


class Case(NamedTuple):
    path: Path
    route: str


def check(compiler: Compiler, case: Case, folder: Path) -> list[Path]:
    glsl = case.path.read_text("utf-8")
    source = folder / (case.path.name if case.route == "glsl" else "in.spv")
    if case.route == "glsl":
        source.write_text(glsl, "utf-8")
    else:
        tool("glslang", "-V", case.path, "-o", source)
    if case.route == "glslang, optimised":
        tool("spirv-opt", "-O", source, "-o", source)
    wgsl = compiler.compile(Job(source, "wgsl")).read_text("utf-8")
    description = DESCRIPTION.search(glsl)
    assert description, f"{case.path} has no `/* test` comment"
    test = folder / "imported.wgsl"
    fragment = PAINT if case.path.suffix == ".vert" else ""
    test.write_text(f"{description[0]}\n{wgsl}{fragment}", "utf-8")
    return execution.check(compiler, execution.Case(test, "spirv", "spirv"), folder)


def main() -> int:
    parser = argparse.ArgumentParser(prog="import", description=__doc__)
    Compiler.add_options(parser)
    options = parser.parse_args()
    cases = [
        Case(path, route)
        for path in sorted((REPOSITORY / "test/import").iterdir())
        for route in ROUTES
        if route != "glsl" or ONLY_THROUGH_GLSLANG not in path.read_text("utf-8")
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
