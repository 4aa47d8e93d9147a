"""Have the real judges check every expectation under test/tint, and run the tests of test/run."""

import argparse
import re
import subprocess
import sys
from functools import partial
from pathlib import Path

from . import execution, expectations, glsl, webgl
from .batches import judge_all, summarize
from .compilers import RELEASE_BUILD, Compiler
from .tools import REPOSITORY, SCRIPTS

BUILTIN_NAMES = "the names of glslang's builtins"


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="run", description=__doc__)
    choices = ", ".join(execution.DIALECTS)
    parser.add_argument("targets", nargs="*", default=["spirv"], metavar="TARGET", help=choices)
    parser.add_argument("--only", default="", metavar="REGEX", help="files whose path matches")
    parser.add_argument("--compiler", help="the executable to judge (default: build a release)")
    parser.add_argument("--flags", default="", help="more flags for run tests, as in --flags=-O")
    options = parser.parse_args()
    if not set(options.targets) <= set(execution.DIALECTS):
        parser.error(f"the targets are {choices}")
    return options


def main() -> int:
    options = parse_options()
    subprocess.run([SCRIPTS / "setup", *options.targets], check=True)
    if not options.compiler:
        subprocess.run(["cargo", "build", "--release", "--quiet"], cwd=REPOSITORY, check=True)
    executable = options.compiler or str(RELEASE_BUILD)

    def chosen(path: Path) -> bool:
        return bool(re.search(options.only, str(path.relative_to(REPOSITORY))))

    files = [
        case
        for target in options.targets
        for case in expectations.find(REPOSITORY / "test/tint", target)
        if chosen(case.path)
    ]
    runs = [
        case
        for target in options.targets
        for dialect in execution.DIALECTS[target]
        for path in sorted((REPOSITORY / "test/run").rglob("*.wgsl"))
        if chosen(path) and not (case := execution.Case(path, target, dialect)).skipped
    ]
    names = [f"{case.path.relative_to(REPOSITORY)}" for case in files]
    names += [case.name for case in runs]
    failures = judge_all(partial(expectations.check, Compiler(executable)), files)
    failures += judge_all(partial(execution.check, Compiler(executable, options.flags)), runs)
    if "glsl" in options.targets:
        # The stages of a run test are made to be linked.
        inputs = [
            (path, folder == "run")
            for folder in ("tint", "run")
            for path in sorted((REPOSITORY / "test" / folder).rglob("*.wgsl"))
            if chosen(path)
        ]
        verdicts = webgl.link_all(Compiler(executable), inputs)
        names += [f"{path.relative_to(REPOSITORY)} (compiled by WebGL)" for path in verdicts]
        failures += verdicts.values()
        if re.search(options.only, BUILTIN_NAMES):
            names.append(BUILTIN_NAMES)
            failures.append(glsl.builtin_names_error(Compiler(executable)))
    return summarize(names, failures)


if __name__ == "__main__":
    sys.exit(main())
