"""Run random programs on every target, with and without -O, and shrink those that go wrong.

Each program's result comes from evaluating it here, so it passes through none of the compiler's
transforms, and shows faults that all backends share. A seed always gives the same program.
"""

import argparse
import multiprocessing
import os
import re
import sys
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from ..compilers import Compiler
from ..tools import REPOSITORY, BeyondFxc
from . import known_faults
from .generation import DEFAULT_SIZE, FEATURES, Recipe, generate
from .launches import KINDS
from .routes import DEFAULT_ROUTES, ROUTES, WRONG_VALUES, Route, Trial, routes_for, run_all
from .shrinking import Shrinker

LARGEST_BATCH = 20
SIZES = range(100, 2001)


class Finding(NamedTuple):
    seed: int
    route: Route
    failure: str
    known_fault: str | None  # Of a judge, which explains the failure.


@dataclass(frozen=True)
class Hunt:
    compiler: Compiler
    recipe: Recipe
    route_names: list[str]

    def run(self, seeds: list[int]) -> list[Finding]:
        trials = [
            (seed, Trial(source, route))
            for seed in seeds
            for source in [generate(seed, self.recipe).run_test()]
            for route in routes_for(seed, self.route_names)
        ]
        run_all(self.compiler, [trial for _, trial in trials])
        return [
            Finding(seed, trial.route, trial.failure, known_faults.recognize(trial))
            for seed, trial in trials
            if trial.failure
        ]

    def shrink(self, finding: Finding) -> str:
        seed, route, failure, _ = finding
        failures = [failure]

        def still_fails(source: str) -> bool:
            trial = Trial(source, route)
            run_all(self.compiler, [trial], values_only=symptom(failure) == WRONG_VALUES)
            if symptom(trial.failure or "") != symptom(failure) or known_faults.recognize(trial):
                return False
            failures.append(trial.failure or "")
            return True

        test = Shrinker(generate(seed, self.recipe), still_fails).smallest()
        flags = f"// flags: {' '.join(route.flags)}\n" if route.flags else ""
        return f"{flags}// Seed {seed}, {route}: {failures[-1]}\n{test}"


def symptom(failure: str) -> str:
    """What stays of a failure's text while its program shrinks."""
    if failure.startswith(WRONG_VALUES):
        return WRONG_VALUES
    return re.sub(r"\S*/\S*|[\W\d]+", "", failure)[:80]


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="hunt", description=__doc__)
    add = parser.add_argument
    add("--count", type=int, metavar="N", help="how many programs (default: 100)")
    add(
        "--seed",
        type=int,
        nargs="+",
        default=[0],
        help="the first program's seed (default: 0), or else several seeds to run alone",
    )
    add(
        "--size",
        type=int,
        default=DEFAULT_SIZE,
        metavar="N",
        help=f"the most scalars that a program computes (default: {DEFAULT_SIZE})",
    )
    add("--kind", action="append", choices=KINDS, help="only such programs; may repeat")
    add("--without", action="append", choices=FEATURES, default=[], help="no such; may repeat")
    add("--target", action="append", choices=ROUTES, help="only this route; may repeat")
    add("--jobs", type=int, default=os.cpu_count(), metavar="N", help="default: one for each core")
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
    if len(options.seed) == 1:
        count = 100 if options.count is None else options.count
        options.seed = list(range(options.seed[0], options.seed[0] + count))
    elif options.count is not None:
        parser.error("--count goes with one --seed")
    if not options.seed or options.jobs < 1 or options.shrink < 0 or options.size not in SIZES:
        sizes = f"{SIZES[0]} to {SIZES[-1]}"
        parser.error(f"--count and --jobs are at least 1, --shrink at least 0, and --size {sizes}")
    return options


def main() -> int:
    options = parse_options()
    seeds = options.seed
    kinds = tuple(kind for kind in KINDS if kind in (options.kind or KINDS))
    recipe = Recipe(options.size, kinds, tuple(it for it in FEATURES if it not in options.without))
    if options.show:
        print(generate(seeds[0], recipe).run_test(), end="")
        return 0
    hunt = Hunt(Compiler(options.compiler, options.flags), recipe, options.target or DEFAULT_ROUTES)
    # LLVM's optimiser is slow, and is not what is being judged.
    os.environ.setdefault("GALLIVM_PERF", "nopt")
    step = min(LARGEST_BATCH, -(-len(seeds) // options.jobs))
    batches = [seeds[start : start + step] for start in range(0, len(seeds), step)]
    first_faults: dict[int, Finding] = {}
    excused: Counter[str] = Counter()
    with multiprocessing.Pool(options.jobs) as pool:
        for done, findings in enumerate(pool.imap(hunt.run, batches), 1):
            for finding in findings:
                if excuse := report(finding):
                    excused[excuse] += 1
                else:
                    first_faults.setdefault(finding.seed, finding)
            if sys.stderr.isatty():
                print(f"{min(done * step, len(seeds))} of {len(seeds)}", end="\r", file=sys.stderr)
        chosen = list(first_faults.values())[: options.shrink]
        for finding, test in zip(chosen, pool.imap(hunt.shrink, chosen), strict=True):
            options.save.mkdir(parents=True, exist_ok=True)
            (path := options.save / f"seed_{finding.seed}.wgsl").write_text(test, "utf-8")
            print(f"\n{path}:\n{test}", flush=True)
    for excuse, runs in excused.most_common():
        print(f"runs left out: {runs}, as {excuse}")
    agreed = len(seeds) - len(first_faults)
    print(f"{agreed} of {len(seeds)} programs agree on {', '.join(hunt.route_names)}")
    return 1 if first_faults else 0


def report(finding: Finding) -> str | None:
    """Prints what is worth a look. Returns why the compiler is not at fault, if it is not."""
    seed, route, failure, known_fault = finding
    if BeyondFxc.explains(failure):
        return "FXC cannot take the program"
    if known_fault:
        print(f"KNOWN seed {seed}, {route}\n    {known_fault}", flush=True)
    else:
        print(f"FAIL seed {seed}, {route}\n    {failure}", flush=True)
    return known_fault


if __name__ == "__main__":
    sys.exit(main())
