"""Judging GLSL with glslang."""

import pickle
import re
import sys
import tempfile
from collections.abc import Sequence
from functools import cache
from itertools import product
from pathlib import Path

from .compilers import GLSL_SUFFIXES, Compiler, Job
from .tools import HOME, SCRIPTS, Failure, Server, capture, tool
from .wgsl import EntryPoint

BUILTIN_FUNCTION = re.compile(r"^(?!gl_)([a-z]\w*): ", re.M)
# Extensions that only drivers know, and how the rest of such a shader is put to glslang.
STAND_INS = {
    "GL_EXT_shader_framebuffer_fetch": (r"^(layout\(.*\)) inout\b", r"\1 out"),
    "GL_ANGLE_multi_draw": (r"\bgl_DrawID\b", "gl_InstanceID"),
}


def check_outline(source: str, version: str) -> None:
    """Refuses what glslang lets through: any version, and even an empty file."""
    if not re.search(rf"^#version {version.removesuffix('es')}\b", source, re.M):
        raise Failure(f"the output is not GLSL {version}")
    if not re.search(r"\bvoid\s+main\s*\(", source):
        raise Failure("the output has no main")


def for_glslang(path: Path) -> Path:
    """The file, or a copy that does without the extensions that glslang lacks."""
    original = source = path.read_text("utf-8")
    for extension, (pattern, replacement) in STAND_INS.items():
        if (line := f"#extension {extension} : require") in source:
            source = re.sub(pattern, replacement, source.replace(line, ""), flags=re.M)
    if source != original:
        path = path.with_suffix(f".plain{path.suffix}")
        path.write_text(source, "utf-8")
    return path


def errors(paths: Sequence[Path]) -> dict[Path, str]:
    """Checks many files in one run of glslang, whose start-up dwarfs each check."""
    if not paths:
        return {}
    originals = {for_glslang(path): path for path in paths}
    done = capture(HOME / "bin/glslang", *originals)
    found: dict[Path, str] = {}
    current = paths[0]
    for line in done.stdout.splitlines():
        if Path(line.strip()) in originals:
            current = originals[Path(line.strip())]
        elif line.startswith("ERROR"):
            found.setdefault(current, f"glslang: {line[:200]}")
    if done.returncode < 0 or (done.returncode and not found):
        return dict.fromkeys(paths, f"glslang: exit {done.returncode}")
    return found


def to_spirv(path: Path) -> bytes:
    stage = next(stage for stage, suffix in GLSL_SUFFIXES.items() if path.suffix == f".{suffix}")
    # Vulkan has another name for this one.
    return compile_glsl(
        stage, re.sub(r"\bgl_VertexID\b", "gl_VertexIndex", path.read_text("utf-8"))
    )


def compile_glsl(stage: str, source: str) -> bytes:
    answer: bytes | str = pickle.loads(glslang().ask(pickle.dumps((stage, source)), seconds=600))
    if isinstance(answer, str):
        raise Failure(f"glslang: {answer}")
    return answer


@cache
def glslang() -> Server:
    command = [sys.executable, "-m", f"{__package__}.glslang_library"]
    return Server("glslang", command, {"PYTHONPATH": SCRIPTS})


def builtin_names_error(compiler: Compiler) -> str | None:
    """Has glslang check a shader that has a function for each builtin name that glslang knows."""
    with tempfile.TemporaryDirectory() as scratch:
        names: set[str] = set()
        for version, suffix in product(("320 es", "460"), GLSL_SUFFIXES.values()):
            empty = Path(scratch, f"empty.{suffix}")
            empty.write_text(f"#version {version}\nvoid main() {{}}\n")
            names.update(BUILTIN_FUNCTION.findall(tool("glslang", "--dump-builtin-symbols", empty)))
        if "texelFetch" not in names:
            return "glslang did not list its builtins"
        # WGSL reserves this one too.
        names.discard("mod")
        functions = "".join(f"fn {name}() {{ total++; }}\n" for name in sorted(names))
        calls = "".join(f"{name}();\n" for name in sorted(names))
        source = Path(scratch, "names.wgsl")
        source.write_text(
            f"var<private> total: u32;\n{functions}"
            f"@fragment fn shade() {{ {calls} }}\n"
            f"@compute @workgroup_size(1) fn count() {{ {calls} }}\n"
        )
        entries = [EntryPoint("fragment", "shade"), EntryPoint("compute", "count")]
        jobs = [Job(source, "glsl", entry, glsl_version="320es") for entry in entries]
        return next(iter(errors([compiler.compile(job) for job in jobs]).values()), None)
