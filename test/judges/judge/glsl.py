"""Judging GLSL with glslang."""

import re
from collections.abc import Sequence
from pathlib import Path

from .tools import HOME, Failure, capture, tool


def check_outline(source: str, version: str) -> None:
    """Refuses what glslang lets through: any version, and even an empty file."""
    if not re.search(rf"^#version {version.removesuffix('es')}\b", source, re.M):
        raise Failure(f"the output is not GLSL {version}")
    if not re.search(r"\bvoid\s+main\s*\(", source):
        raise Failure("the output has no main")


def errors(paths: Sequence[Path]) -> dict[Path, str]:
    """Checks many files in one run of glslang, whose start-up dwarfs each check."""
    if not paths:
        return {}
    done = capture(HOME / "bin/glslang", *paths)
    found: dict[Path, str] = {}
    current = paths[0]
    for line in done.stdout.splitlines():
        if Path(line.strip()) in paths:
            current = Path(line.strip())
        elif line.startswith("ERROR"):
            found.setdefault(current, f"glslang: {line[:200]}")
    if done.returncode < 0 or (done.returncode and not found):
        return dict.fromkeys(paths, f"glslang: exit {done.returncode}")
    return found


def to_spirv(path: Path) -> bytes:
    module = path.with_suffix(".spv")
    # Vulkan has another name for this one.
    tool("glslang", "--target-env", "vulkan1.1", "-Dgl_VertexID=gl_VertexIndex", path, "-o", module)
    return module.read_bytes()
