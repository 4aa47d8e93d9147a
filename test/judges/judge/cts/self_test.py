"""Shows on the programs of dawn/programs.js that a route works, and that the judge can fail."""

from ..compilers import Compiler
from .dawn import Dawn, Limits
from .routes import Route
from .swap import swapper
from .translation import Translator
from .verdicts import Verdict, judge

LIMITS = Limits(seconds=60)


def self_test(route: Route, compiler: Compiler) -> bool:
    tints = Dawn(None)

    def check(program: str, title: str, ours: Dawn, verdict: Verdict, message: str = "") -> bool:
        result = judge(ours, tints, program, "", LIMITS)
        ours.stop()
        is_right = result.verdict == verdict and result.message.startswith(message)
        print(f"{'ok' if is_right else 'WRONG'}: {title}: {result.verdict}. {result.message}")
        return is_right

    checks = []
    programs = tints.tests("")
    for program in programs:
        old, new = tints.cases(program)
        sound = Dawn(None, swapper(route, Translator(compiler)))
        faulty = Dawn(None, swapper(route, Translator(compiler, (old, new))))
        checks += [
            check(program, program, sound, Verdict.PASSED),
            check(program, f"with {new} for {old}", faulty, Verdict.FAILED, "it gave"),
        ]
    unswapped = Dawn(None, lambda _pipeline, original: original)
    checks += [check(programs[0], "with Tint's code", unswapped, Verdict.FAILED, "a pipeline was")]
    tints.stop()
    return all(checks)
