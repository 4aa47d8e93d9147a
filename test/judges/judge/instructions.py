"""Fail if compiling benches/shaders takes more instructions than benches/instructions.json records.

The counts are those of `cost work`, so a busy machine does not disturb them. Needs `setup cost`.
"""

import argparse
import json
import sys

from .compilers import Compiler
from .cost import EMPTY_SHADER, measure
from .tools import REPOSITORY

TARGETS = "spirv", "msl", "hlsl", "glsl"
RECORD = REPOSITORY / "benches/instructions.json"
# Hash seeds and the processor's choice of `memcpy` move a count by about one percent.
ALLOWED_RISE = 0.04


def count(compiler: Compiler, target: str) -> dict[str, int]:
    """For each shader, the instructions beyond those for an empty one."""
    work = argparse.Namespace(measure="work", target=target)
    start_up = measure(compiler, work, "empty.wgsl", EMPTY_SHADER)
    return {
        shader.stem: measure(compiler, work, shader.name, shader.read_text("utf-8")) - start_up
        for shader in sorted((REPOSITORY / "benches/shaders").glob("*.wgsl"))
    }


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="instructions",
        description=__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    Compiler.add_options(parser)
    parser.add_argument("--update", action="store_true", help="record today's counts")
    options = parser.parse_args()
    compiler = Compiler(options.compiler, options.flags)
    counts = {target: count(compiler, target) for target in TARGETS}
    if options.update:
        RECORD.write_text(json.dumps(counts, indent=2) + "\n", "utf-8")
    recorded = json.loads(RECORD.read_bytes())
    status = 0
    for target, shaders in counts.items():
        for name, instructions in shaders.items():
            if name not in recorded[target]:
                print(f"{target:6} {name:20} {instructions:12,} is not recorded: give --update")
                status = 1
                continue
            rise = instructions / recorded[target][name] - 1
            verdict = "too many" if rise > ALLOWED_RISE else ""
            print(f"{target:6} {name:20} {instructions:12,} {rise:+7.1%} {verdict}")
            status |= bool(verdict)
    return status


if __name__ == "__main__":
    sys.exit(main())
