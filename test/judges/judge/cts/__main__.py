"""Run the WebGPU CTS in Dawn on lavapipe, with our output in the place of Tint's SPIR-V."""

import argparse
import multiprocessing
import os
import re
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from functools import partial
from pathlib import Path

from ..compilers import Compiler
from ..tools import SCRIPTS, Failure
from . import sampling
from .dawn import Dawn, Limits
from .routes import ROUTES
from .self_test import self_test
from .swap import swapper
from .translation import Translator
from .verdicts import Journal, Result, Verdict, judge

USAGE_OR_SETUP = 2


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="cts", description=__doc__)
    add = parser.add_argument
    add("target", choices=ROUTES)
    suite = parser.add_mutually_exclusive_group(required=True).add_argument
    suite("--cts", type=Path, metavar="DIR", help="a checkout that has the CTS's out-node build")
    suite("--self-test", action="store_true", help="run our own programs, and planted faults")
    Compiler.add_options(parser)
    add("--sample", type=int, default=2000, metavar="N", help="how many cases (default: 2000)")
    add("--seed", type=int, default=0, metavar="S", help="chooses them")
    add("--only", default="", metavar="REGEX", help="tests whose name matches")
    add("--parameters", default="", metavar="REGEX", help="cases whose parameters match")
    add("--subcases", type=int, default=0, metavar="N", help="run only N of each case's subcases")
    add("--results", type=Path, metavar="FILE", help="keep results here, and resume from them")
    add("--jobs", type=int, default=len(os.sched_getaffinity(0)), metavar="N")
    seconds = partial(add, type=float, metavar="SECONDS")
    seconds("--test-seconds", default=20, help="CPU time after which a test gets no more cases")
    seconds("--case-seconds", default=300, help="CPU time after which a case is stopped")
    add("--plant", nargs=2, metavar=("OLD", "NEW"), help="change the WGSL for our compiler alone")
    options = parser.parse_args()
    if options.cts:
        options.cts = options.cts.resolve()
        if not sampling.files(options.cts):
            parser.error(f"{options.cts} has no out-node build: see docs/contributors/cts.md")
    return options


class Runner:
    """Takes tests' turns, in one process of the pool."""

    def __init__(self, options: argparse.Namespace, translator: Translator) -> None:
        self.options, self.route = options, ROUTES[options.target]
        self.ours = Dawn(options.cts, swapper(self.route, translator))
        self.tints = Dawn(options.cts)
        self.limits = Limits(options.case_seconds, options.subcases)
        self.journal = Journal(options.results)

    def take(self, turn: sampling.Turn) -> sampling.Taken:
        options = self.options
        results: list[Result] = []
        chosen = filter(re.compile(options.parameters).search, self.ours.cases(turn.test))
        for parameters in sampling.shuffled(chosen, f"{options.seed} {turn.test}")[turn.drawn :]:
            if turn.seconds > options.test_seconds:
                break
            if not turn.wanted:
                return results, turn
            result = self.result(turn.test, parameters)
            results.append(result)
            turn = replace(turn, drawn=turn.drawn + 1)
            if result.verdict.has_run:
                turn = replace(turn, wanted=turn.wanted - 1, seconds=turn.seconds + result.seconds)
        return results, None

    def result(self, test: str, parameters: str) -> Result:
        case = f"{test}:{parameters}"
        for pattern, reason in self.route.excluded.items():
            if re.search(pattern, case):
                return Result(case, Verdict.EXCLUDED, reason)
        if known := self.journal.recall(case):
            return known
        result = judge(self.ours, self.tints, test, parameters, self.limits)
        self.journal.record(result)
        return result


runner: Runner


def start_runner(options: argparse.Namespace, translator: Translator) -> None:
    global runner
    runner = Runner(options, translator)


def take(turn: sampling.Turn) -> sampling.Taken:
    return runner.take(turn)


def run_cts(options: argparse.Namespace, translator: Translator) -> bool:
    lister = Dawn(options.cts)
    tests = [test for file in sampling.files(options.cts) for test in lister.tests(file)]
    lister.stop()
    tests = sampling.shuffled(filter(re.compile(options.only).search, tests), str(options.seed))
    results = []
    with multiprocessing.Pool(options.jobs, start_runner, (options, translator)) as pool:
        take_all = partial(pool.imap, take, chunksize=min(len(tests), options.sample) // 200 + 1)
        for result in sampling.sample(tests, options.sample, take_all):
            results.append(result)
            if result.verdict == Verdict.FAILED:
                reason = " ".join(result.message.split())[:300]
                print(f"FAIL {result.case}\n    {reason}", flush=True)
    return summarize(options.target, results, len(tests))


def summarize(target: str, results: list[Result], tests: int) -> bool:
    verdicts = Counter(result.verdict for result in results)
    run = [result.case for result in results if result.verdict.has_run]
    covered = {tuple(case.split(":")[:3]) for case in run}
    print(f"{target}: ran {len(run)} cases, from {len(covered)} of {tests} tests")
    for verdict in filter(verdicts.get, Verdict):
        print(f"{verdicts[verdict]:8} {verdict}")
    reasons = Counter(it.message for it in results if it.verdict == Verdict.EXCLUDED)
    for reason, count in reasons.most_common():
        print(f"{count:16} {reason}")
    if not verdicts[Verdict.PASSED] and not verdicts[Verdict.FAILED]:
        raise Failure(
            f"nothing was judged: {results[-1].message if results else 'no case matches'}"
        )
    return not verdicts[Verdict.FAILED]


def main() -> int:
    options = parse_options()
    route = ROUTES[options.target]
    compiler = Compiler(options.compiler, options.flags)
    if subprocess.run([SCRIPTS / "setup", "dawn", *route.setup], check=False).returncode:
        return USAGE_OR_SETUP
    try:
        if options.self_test:
            return 0 if self_test(route, compiler) else 1
        return 0 if run_cts(options, Translator(compiler, options.plant)) else 1
    except Failure as failure:
        print(failure, file=sys.stderr)
        return USAGE_OR_SETUP


if __name__ == "__main__":
    sys.exit(main())
