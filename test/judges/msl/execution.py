"""Runs a corpus's execution cases through MSL on the CPU, and checks their values."""

import argparse
import multiprocessing
import sys
import tempfile
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from judge import corpus, score
from judge.compilers import Compiler, Job
from judge.corpus import Case
from judge.tools import Failure
from judge.wgsl import EntryPoint

from . import kernels
from .kernels import Dispatch, Outcome

LARGEST_BATCH = 200


def compile_case(compiler: Compiler, case: Case, folder: Path) -> Dispatch:
    buffers = case["buffers"]
    job = Job(
        folder / "case.wgsl",
        "msl",
        EntryPoint("compute", case["entry"]),
        case.get("overrides") or {},
        bindings={(each["group"], each["binding"]): slot for slot, each in enumerate(buffers)},
        flags=kernels.COMPILER_FLAGS,
    )
    job.source.write_bytes(case["wgsl"].encode())
    source = compiler.compile(job).read_text("utf-8")
    contents = dict(enumerate(map(corpus.buffer_data, buffers)))
    return Dispatch(source, tuple(case["workgroups"]), kernels.workgroup_size(source), contents)


def judge_batch(compiler: Compiler, cases: Sequence[Case]) -> list[Outcome]:
    outcomes: dict[int, Outcome] = {}
    dispatches: dict[int, Dispatch] = {}
    for index, case in enumerate(cases):
        with tempfile.TemporaryDirectory() as scratch:
            try:
                dispatches[index] = compile_case(compiler, case, Path(scratch))
            except Failure as failure:
                outcomes[index] = Outcome(failure=str(failure))
    for index, outcome in zip(dispatches, kernels.run(list(dispatches.values())), strict=True):
        outcomes[index] = checked(cases[index], outcome)
    return [outcomes[index] for index in range(len(cases))]


def checked(case: Case, outcome: Outcome) -> Outcome:
    if outcome.failure or outcome.unsupported:
        return outcome
    names = map(corpus.buffer_name, case["buffers"])
    try:
        corpus.check_buffers(case, dict(zip(names, outcome.buffers.values(), strict=True)))
    except Failure as failure:
        return Outcome(failure=str(failure))
    return Outcome()


def judge_all(compiler: Compiler, cases: Sequence[Case]) -> list[Outcome]:
    size = min(LARGEST_BATCH, len(cases) // multiprocessing.cpu_count() + 1)
    batches = [cases[start : start + size] for start in range(0, len(cases), size)]
    outcomes: list[Outcome] = []
    with multiprocessing.Pool() as pool:
        for part in pool.imap(partial(judge_batch, compiler), batches):
            outcomes += part
            if sys.stderr.isatty():
                print(f"{len(outcomes)} of {len(cases)}", end="\r", file=sys.stderr)
    return outcomes


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="execute", description=__doc__)
    add = parser.add_argument
    Compiler.add_options(parser)
    corpus.add_option(parser)
    add("--corpus", action="append", help="a name in the corpus, or a file; may repeat")
    add("--only", default="", metavar="REGEX", help="cases whose group or id matches")
    add("--sample", type=int, metavar="N", help="N cases at random")
    add("--seed", default="0", help="draws another sample")
    add("--every-case", action="store_true", help="ignore exempt.tsv")
    add("--save", type=Path, metavar="DIR", help="write the failing cases there")
    add("--at-least", type=float, default=100, metavar="PERCENT", help="needed for exit 0")
    parser.set_defaults(step="execute", target="msl", via=None)
    return parser.parse_args()


def main() -> int:
    options = parse_options()
    compiler, cases = Compiler(options.compiler, options.flags), score.select_cases(options)
    if not cases:
        sys.exit("no case was selected")
    results = list(zip(cases, judge_all(compiler, cases), strict=True))
    failed = [(case, outcome.failure) for case, outcome in results if outcome.failure]
    not_run = [(case, outcome.unsupported) for case, outcome in results if outcome.unsupported]
    score.report(cases, failed)
    for case, reason in not_run:
        print(f"not run: {case['id']}\n    {reason}")
    if options.save:
        score.save(failed, options.save)
    passed = len(cases) - len(failed) - len(not_run)
    percent = 100 * passed / len(cases)
    print(f"execute msl: {percent:.2f}% ({passed} of {len(cases)}, {len(not_run)} not run)")
    return 0 if percent >= options.at_least else 1


if __name__ == "__main__":
    sys.exit(main())
