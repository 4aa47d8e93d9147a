"""Run random programs on every target, with and without -O, and shrink those that go wrong.

Each program's result comes from evaluating it here, so it passes through none of the compiler's
transforms, and shows faults that all backends share. A seed always gives the same program.
"""

import argparse
import multiprocessing
import os
import re
import sys
from functools import partial
from pathlib import Path

from ..compilers import Compiler
from ..tools import REPOSITORY
from .generation import DEFAULT_SIZE, generate
from .routes import TARGETS, WRONG_VALUES, Route, Trial, run_all
from .shrinking import Shrinker

LARGEST_BATCH = 20
SIZES = range(100, 2001)
# ES and desktop take different paths through the compiler. Programs alternate between them.
GLSL_VERSIONS = "310es", "460"

Finding = tuple[int, Route, str]
"""A seed, a route on which its program fails, and how."""


def hunt(compiler: Compiler, targets: list[str], size: int, seeds: range) -> list[Finding]:
    trials = [
        (seed, Trial(source, Route(target, flags, GLSL_VERSIONS[seed % 2])))
        for seed in seeds
        for source in [generate(seed, size).run_test()]
        for target in targets
        for flags in [(), ("-O",)]
    ]
    run_all(compiler, [trial for _, trial in trials])
    return [(seed, trial.route, trial.failure) for seed, trial in trials if trial.failure]


def symptom(failure: str) -> str:
    """What stays of a failure's text while its program shrinks."""
    return (
        WRONG_VALUES if failure.startswith(WRONG_VALUES) else re.sub(r"[\W\d]+", " ", failure)[:80]
    )


def shrink(compiler: Compiler, size: int, finding: Finding) -> str:
    seed, route, failure = finding

    def failure_of(source: str) -> str:
        run_all(compiler, [trial := Trial(source, route)])
        return trial.failure or ""

    test = Shrinker(
        generate(seed, size), lambda it: symptom(failure_of(it)) == symptom(failure)
    ).smallest()
    flags = f"// flags: {' '.join(route.flags)}\n" if route.flags else ""
    return f"{flags}// Seed {seed}, {route}: {failure_of(test)}\n{test}"


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="hunt", description=__doc__)
    add = parser.add_argument
    add("--count", type=int, default=100, metavar="N", help="how many programs (default: 100)")
    add("--seed", type=int, default=0, help="the first program's seed (default: 0)")
    add(
        "--size",
        type=int,
        default=DEFAULT_SIZE,
        metavar="N",
        help=f"the most scalars that a program computes (default: {DEFAULT_SIZE})",
    )
    add("--target", action="append", choices=TARGETS, help="only this one; may repeat")
    add("--shrink", type=int, default=3, metavar="N", help="how many to shrink (default: 3)")
    add(
        "--save",
        type=Path,
        default=REPOSITORY / "target/hunt",
        metavar="DIR",
        help="where shrunk tests go (default: target/hunt)",
    )
    add("--show", action="store_true", help="print the first program as a run test, and stop")
    Compiler.add_options(parser)
    options = parser.parse_args()
    if options.count < 1 or options.shrink < 0 or options.size not in SIZES:
        parser.error(
            f"--count is at least 1, --shrink at least 0, and --size {SIZES[0]} to {SIZES[-1]}"
        )
    return options


def main() -> int:
    options = parse_options()
    if options.show:
        print(generate(options.seed, options.size).run_test(), end="")
        return 0
    compiler, targets = Compiler(options.compiler, options.flags), options.target or [*TARGETS]
    # LLVM's optimiser is slow, and is not what is being judged.
    os.environ.setdefault("GALLIVM_PERF", "nopt")
    seeds = range(options.seed, options.seed + options.count)
    step = min(LARGEST_BATCH, len(seeds) // multiprocessing.cpu_count() + 1)
    batches = [seeds[start : start + step] for start in range(0, len(seeds), step)]
    first_findings: dict[int, Finding] = {}
    with multiprocessing.Pool() as pool:
        found = pool.imap(partial(hunt, compiler, targets, options.size), batches)
        for batch, findings in zip(batches, found, strict=True):
            for seed, route, failure in findings:
                print(f"FAIL seed {seed}, {route}\n    {failure}", flush=True)
                first_findings.setdefault(seed, (seed, route, failure))
            if sys.stderr.isatty():
                print(f"{batch.stop - seeds.start} of {len(seeds)}", end="\r", file=sys.stderr)
        chosen = list(first_findings.values())[: options.shrink]
        for (seed, _, _), test in zip(
            chosen, pool.imap(partial(shrink, compiler, options.size), chosen), strict=True
        ):
            options.save.mkdir(parents=True, exist_ok=True)
            (path := options.save / f"seed_{seed}.wgsl").write_text(test, "utf-8")
            print(f"\n{path}:\n{test}", flush=True)
    agreed = len(seeds) - len(first_findings)
    print(f"{agreed} of {len(seeds)} programs agree on {', '.join(targets)}, with and without -O")
    return 1 if first_findings else 0


if __name__ == "__main__":
    sys.exit(main())
