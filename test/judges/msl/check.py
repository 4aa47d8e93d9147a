"""usage: check-msl FILE...

Exit status: 0 if every file is accepted, 1 if one is refused, 2 if the judge could not decide.
"""

from __future__ import annotations

import os
import sys

from . import toolchain


def diagnose(source: str, name: str = "shader.metal", *, with_hazards: bool = True) -> str | None:
    """The stand-in's reasons for refusing a shader, or None."""
    # Imported late: a remembered verdict needs none of them.
    from .lint import lint
    from .outline import Outline, RefusedError
    from .translate import for_checking

    try:
        outline = Outline(source, name)
        lint(outline, with_hazards=with_hazards)
    except RefusedError as refusal:
        return str(refusal)
    accepted, messages = toolchain.run(toolchain.checker(), for_checking(outline))
    return None if accepted else messages


def _diagnose_file(path: str) -> str | None:
    """Remembers acceptances, by the hash of the file, in this version's build folder."""
    source = toolchain.read(path)
    verdict = f"{toolchain.BUILD}/accepted/{toolchain.digest(source)}"
    if os.path.exists(verdict):
        return None
    messages = diagnose(source.decode(), path)
    if messages is None:
        os.makedirs(os.path.dirname(verdict), exist_ok=True)
        os.close(os.open(verdict, os.O_CREAT, 0o644))
    return messages


def _diagnose_with_apple(path: str) -> str | None:
    command = ["xcrun", "metal", "-x", "metal", "-c", os.path.abspath(path), "-o", os.devnull]
    accepted, messages = toolchain.run(command)
    return None if accepted else messages


def _has_apple_compiler() -> bool:
    has_xcrun = any(os.access(f"{folder}/xcrun", os.X_OK) for folder in os.get_exec_path())
    return has_xcrun and toolchain.run(["xcrun", "metal", "--version"])[0]


def main(paths: list[str]) -> int:
    if not paths or paths[0] in ("-h", "--help"):
        print(__doc__, end="", file=sys.stdout if paths else sys.stderr)
        return 0 if paths else 2
    judge = _diagnose_with_apple if _has_apple_compiler() else _diagnose_file
    status = 0
    for path in paths:
        try:
            messages = judge(path)
        except (OSError, UnicodeDecodeError) as error:
            print(f"check-msl: error: {path}: {error}", file=sys.stderr)
            return 2
        if messages is not None:
            sys.stderr.write(messages)
            status = 1
    return status
