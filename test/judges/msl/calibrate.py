"""Measures how much MSL that Apple's compiler accepted the stand-in accepts too."""

import argparse
import json
import lzma
import random
import re
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from .check import diagnose

FILE_START = re.compile(r"^(?=#include <metal_stdlib>)", re.MULTILINE)


def first_error(entry: str) -> str | None:
    """An entry that includes the library more than once is several files."""
    for source in FILE_START.split(entry)[1:]:
        if messages := diagnose(source, with_hazards=False):
            return next(line for line in messages.splitlines() if "error" in line)
    return None


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="known-good-msl.jsonl.xz")
    parser.add_argument("--sample", type=int, metavar="N", help="N entries at random")
    parser.add_argument("--seed", type=int, default=0, help="draws another sample")
    parser.add_argument("--at-least", type=float, default=98, metavar="PERCENT")
    options = parser.parse_args()
    with lzma.open(options.corpus) as file:
        entries = [json.loads(line) for line in file]
    random.Random(options.seed).shuffle(entries)
    entries = entries[: options.sample]
    accepted = 0
    with ProcessPoolExecutor() as pool:
        errors = pool.map(first_error, (entry["msl"] for entry in entries), chunksize=8)
        for entry, error in zip(entries, errors, strict=True):
            if error:
                print(f"{entry['id']}\n    {error}", flush=True)
            else:
                accepted += 1
    percent = 100 * accepted / len(entries)
    print(f"accepted {percent:.2f}% ({accepted} of {len(entries)})")
    return 0 if percent >= options.at_least else 1


if __name__ == "__main__":
    raise SystemExit(main())
