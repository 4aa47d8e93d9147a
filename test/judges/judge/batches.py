"""Judging many cases: on every core, and in batches for the judges that are slow to start."""

import multiprocessing
import sys
import tempfile
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TypeVar

from . import glsl, msl
from .compilers import SUFFIXES
from .tools import BeyondFxc, Failure

Case = TypeVar("Case")
Check = Callable[[Case, Path], Sequence[Path] | None]
"""Judges a case in an empty folder. May return GLSL and MSL files that remain to be judged."""


def judge_all(check: Check[Case], cases: Sequence[Case]) -> list[str | None]:
    """Each case's failure, or None where it passed."""
    size = min(100, len(cases) // 8 + 1)
    batches = [cases[start : start + size] for start in range(0, len(cases), size)]
    failures: list[str | None] = []
    with multiprocessing.Pool() as pool:
        for part in pool.imap(partial(judge_batch, check), batches):
            failures += part
            if sys.stderr.isatty():
                print(f"{len(failures)} of {len(cases)}", end="\r", file=sys.stderr)
    return failures


def summarize(names: Sequence[str], failures: Sequence[str | None]) -> int:
    """Prints each failure and the totals, and returns the exit status."""
    passed, left_out = failures.count(None), sum(map(BeyondFxc.explains, failures))
    for name, failure in zip(names, failures, strict=True):
        if failure and not BeyondFxc.explains(failure):
            print(f"FAIL {name}\n    {failure}")
    if left_out:
        print(f"{left_out} left out, as FXC cannot express them")
    failed = len(failures) - passed - left_out
    print(f"{passed} passed, {failed} failed")
    return 0 if passed and not failed else 1


def judge_batch(check: Check[Case], cases: Sequence[Case]) -> list[str | None]:
    failures: list[str | None] = [None] * len(cases)
    unjudged: dict[Path, int] = {}
    with tempfile.TemporaryDirectory() as scratch:
        for index, case in enumerate(cases):
            folder = Path(scratch, str(index))
            folder.mkdir()
            try:
                unjudged |= dict.fromkeys(check(case, folder) or [], index)
            except Failure as failure:
                failures[index] = str(failure)
        metal = [path for path in unjudged if path.suffix == f".{SUFFIXES['msl']}"]
        others = [path for path in unjudged if path not in metal]
        for path, error in (msl.errors(metal) | glsl.errors(others)).items():
            failures[unjudged[path]] = error
    return failures
