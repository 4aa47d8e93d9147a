"""Judging one case, and remembering what was judged."""

import json
from dataclasses import asdict, dataclass
from enum import StrEnum
from pathlib import Path

from .dawn import TIME_LIMIT, Dawn, Limits

# A swapped case pays for Tint and for us, so near the limit its time says nothing of a hang.
SLOW_SHARE = 0.25


class Verdict(StrEnum):
    PASSED = "passed"
    FAILED = "failed"
    FAILED_WITH_TINT = "failed with Tint too"
    SLOW = "too slow to judge"
    SKIPPED = "skipped by the CTS"
    EXCLUDED = "cannot take this route"

    @property
    def has_run(self) -> bool:
        return self not in (Verdict.SKIPPED, Verdict.EXCLUDED)


@dataclass
class Result:
    case: str
    verdict: Verdict
    message: str = ""
    seconds: float = 0


def judge(ours: Dawn, tints: Dawn, test: str, parameters: str, limits: Limits) -> Result:
    outcome = ours.run(test, parameters, limits)
    verdict = Verdict.SKIPPED if outcome.status == "skip" else Verdict.PASSED
    if outcome.status == "fail":
        control = tints.run(test, parameters, limits)
        outcome.seconds += control.seconds
        if control.status == "fail":
            verdict = Verdict.SLOW if outcome.message == TIME_LIMIT else Verdict.FAILED_WITH_TINT
        elif outcome.message == TIME_LIMIT and control.seconds > limits.seconds * SLOW_SHARE:
            verdict = Verdict.SLOW
        else:
            verdict = Verdict.FAILED
    return Result(f"{test}:{parameters}", verdict, outcome.message, round(outcome.seconds, 2))


class Journal:
    """Results as JSON lines, from which a run resumes. Failures are judged again."""

    def __init__(self, path: Path | None) -> None:
        self.path = path
        self.results: dict[str, Result] = {}
        for line in path.read_text().splitlines() if path and path.exists() else []:
            fields = json.loads(line)
            self.results[fields["case"]] = Result(
                **fields | {"verdict": Verdict(fields["verdict"])}
            )

    def recall(self, case: str) -> Result | None:
        result = self.results.get(case)
        return result if result and result.verdict != Verdict.FAILED else None

    def record(self, result: Result) -> None:
        if self.path:
            # One unbuffered write appends a whole line, whichever process makes it.
            with self.path.open("ab", buffering=0) as file:
                file.write(json.dumps(asdict(result)).encode() + b"\n")
