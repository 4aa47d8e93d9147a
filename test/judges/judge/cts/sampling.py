"""Chooses the cases to run. Tests take turns, so that one of thousands of cases drowns no other."""

import random
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from .verdicts import Result

# Of `api,operation`, those whose result depends on what a shader does.
API_FILES = [
    "command_buffer,programmable",
    "compute",
    "compute_pipeline",
    "limits",
    "pipeline",
    "render_pipeline",
    "rendering",
    "sampling",
    "storage_texture",
    "texture_view",
    "vertex_state",
]
FILES = re.compile(rf"webgpu:(shader,execution|api,operation,({'|'.join(API_FILES)})),")


def files(cts: Path) -> list[str]:
    suite = cts / "out-node/webgpu"
    paths = (path.relative_to(suite).with_suffix("") for path in suite.rglob("*.spec.js"))
    names = ("webgpu:" + ",".join(path.with_suffix("").parts) for path in paths)
    return sorted(filter(FILES.match, names))


def shuffled(items: Iterable[str], seed: str) -> list[str]:
    ordered = sorted(items)
    random.Random(seed).shuffle(ordered)
    return ordered


@dataclass(frozen=True)
class Turn:
    """How far a test has got through its shuffled cases, and how many more it is to run."""

    test: str
    drawn: int = 0
    seconds: float = 0
    wanted: int = 0


Taken = tuple[list[Result], Turn | None]
"""A turn's results, and the test's next turn if it has one."""


def sample(
    tests: list[str], count: int, take: Callable[[list[Turn]], Iterable[Taken]]
) -> Iterator[Result]:
    """Shares `count` among the tests, and then again what some could not use."""
    waiting = [Turn(test) for test in tests]
    while waiting and count > 0:
        share, extra = divmod(count, len(waiting))
        turns = [replace(it, wanted=share + (index < extra)) for index, it in enumerate(waiting)]
        waiting = [turn for turn in turns if not turn.wanted]
        # The tests of one file share their data, which is slow to load or compute.
        for results, rest in take(
            sorted((it for it in turns if it.wanted), key=lambda it: it.test)
        ):
            yield from results
            count -= sum(result.verdict.has_run for result in results)
            waiting += [rest] if rest else []
