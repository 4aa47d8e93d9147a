"""Feed a compiler generated shaders that are very large or very deep, under a 4 GiB, 20 s cap.

A GROWING shape is valid WGSL of the kind that code generators write. It must compile at its
usual size and at ten times that, in at most 15 times the time and memory.
An EXTREME shape may compile or be refused with a message (exit 1), within 2 s and 512 MiB.
Those that are not valid WGSL must be refused.
An AMPLIFYING shape asks for much work in few bytes. Up to 100 KB, it must compile or be refused
within 1 s and 256 MiB, and at 1 MB within ten times that.
"""

import argparse
import functools
import os
import re
import resource
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from . import templates
from .compilers import REJECTED, Compiler, Job
from .shapes import EXTREME, GROWING, INVALID
from .wgsl import EntryPoint

MAIN = EntryPoint("compute", "main")
AMPLIFYING_BYTES = (10_000, 30_000, 100_000, 1_000_000)
amplified = functools.cache(templates.of_size)


@dataclass
class Cost:
    status: int
    seconds: float
    mebibytes: float
    answered: bool  # With output after exit 0, and with a message otherwise.

    def __str__(self) -> str:
        silence = "" if self.answered else " and nothing written"
        return f"exit {self.status}{silence}, {self.seconds:.3f} s, {self.mebibytes:.0f} MiB"


def limit_resources() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (4 << 30, 4 << 30))
    resource.setrlimit(resource.RLIMIT_CPU, (20, 20))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


def measure(compiler: Compiler, target: str, source: str, is_whole: bool = False) -> Cost:
    """Compiles the entry point `main` or, if the module `is_whole`, all of them."""
    with tempfile.TemporaryDirectory() as folder:
        job = Job(Path(folder, "in.wgsl"), target, None if is_whole else MAIN)
        job.source.write_text(source)
        # GNU time reads the peak: a direct child would count this interpreter's memory too.
        peak, messages = Path(folder, "peak"), Path(folder, "messages")
        command = ["/usr/bin/time", "-f", "%M", "-o", str(peak), *compiler.command(job)]
        with messages.open("wb") as log:
            child = subprocess.Popen(
                command, stdout=subprocess.DEVNULL, stderr=log, preexec_fn=limit_resources
            )
        _, wait_status, usage = os.wait4(child.pid, 0)
        status = compiler.exit_status(os.waitstatus_to_exitcode(wait_status))
        kibibytes = int(peak.read_text().split()[-1])
        outputs = set(Path(folder).iterdir()) - {job.source, peak, messages}
        answered = any(answer.stat().st_size for answer in ([messages] if status else outputs))
        return Cost(status, usage.ru_utime + usage.ru_stime, kibibytes / 1024, answered)


def fastest(compiler: Compiler, target: str, source: str) -> Cost:
    """The best of a few runs, since a busy machine only adds time."""
    runs = [measure(compiler, target, source)]
    if runs[0].status == 0 and runs[0].seconds < 2:
        runs += [measure(compiler, target, source) for _ in range(4)]
    return min(runs, key=lambda cost: (cost.status == 0, cost.seconds))


def grows_linearly(compiler: Compiler, target: str, name: str) -> tuple[bool, str]:
    size, make = GROWING[name]
    usual, tenfold = (fastest(compiler, target, make(n)) for n in (size, size * 10))
    held = (
        usual.status == tenfold.status == 0
        and usual.answered
        and tenfold.answered
        and tenfold.seconds <= 15 * max(usual.seconds, 0.005)
        and tenfold.mebibytes <= 15 * usual.mebibytes
    )
    return held, f"{usual} -> {tenfold}"


def answers_quickly(compiler: Compiler, target: str, name: str) -> tuple[bool, str]:
    cost = measure(compiler, target, EXTREME[name]())
    held = (
        cost.status in ((REJECTED,) if name in INVALID else (0, REJECTED))
        and cost.answered
        and cost.seconds <= 2
        and cost.mebibytes <= 512
    )
    return held, str(cost)


def keeps_the_promise(compiler: Compiler, target: str, name: str) -> tuple[bool, str]:
    held, figures = True, []
    for size in AMPLIFYING_BYTES:
        cost, scale = measure(compiler, target, amplified(name, size), True), max(1, size / 100_000)
        held &= cost.status in (0, REJECTED) and cost.answered
        held &= cost.seconds <= scale and cost.mebibytes <= 256 * scale
        figures.append(str(cost))
    return held, " -> ".join(figures)


def main() -> int:
    parser = argparse.ArgumentParser(prog="stress", description=__doc__)
    parser.add_argument("targets", nargs="*", default=["spirv"], metavar="TARGET")
    Compiler.add_options(parser)
    parser.add_argument("--only", default="", metavar="REGEX", help="shapes to run")
    parser.add_argument("--show", metavar="SHAPE", help="print one shape's source and stop")
    options = parser.parse_args()
    if options.show in GROWING:
        size, make = GROWING[options.show]
        print(make(size * 10))
        return 0
    if options.show in templates.names():
        print(amplified(options.show, 100_000))
        return 0
    if options.show:
        print(EXTREME[options.show]())
        return 0

    compiler = Compiler(options.compiler, options.flags)
    checks = dict.fromkeys(GROWING, grows_linearly) | dict.fromkeys(EXTREME, answers_quickly)
    checks |= dict.fromkeys(templates.names(), keeps_the_promise)
    results = []
    for target in options.targets:
        for name, check in checks.items():
            if re.search(options.only, name):
                held, figures = check(compiler, target, name)
                results.append(held)
                print(f"{'ok  ' if held else 'FAIL'} {target} {name}: {figures}", flush=True)
    print(f"stress: {sum(results)} passed, {results.count(False)} failed")
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
