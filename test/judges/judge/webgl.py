"""Judging GLSL ES 3.00 in a WebGL 2 context of headless Chromium."""

import html
import json
import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from . import wgsl
from .compilers import REJECTED, Compiler, Job
from .runtests import COVER
from .tools import Failure, first_error
from .wgsl import EntryPoint
from .workload import Contents, Draw, Shader, Workload

SCRIPT = Path(__file__).with_suffix(".js")
ANSWER = re.compile(r"<output>(.*)</output>", re.S)
TIMEOUT_SECONDS = 300
# The software renderer lacks these.
MISSING_EXTENSION = re.compile(rb"GL_EXT_(blend_func_extended|shader_framebuffer_fetch)")
FLAGS = [
    "--headless",
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


def call(function: str, argument: object) -> Any:
    """What a function of webgl.js returns. The page is a local file, and loads nothing else."""
    browser = shutil.which(os.environ.get("CHROMIUM", "chromium"))
    if not browser:
        raise SystemExit("Chromium is needed: install it, or name it in $CHROMIUM")
    with tempfile.TemporaryDirectory() as scratch:
        script, page = Path(scratch, "judge.js"), Path(scratch, "judge.html")
        request = json.dumps(argument, default=list)
        script.write_text(f"{SCRIPT.read_text('utf-8')}\nanswer({function}, {request});", "utf-8")
        page.write_text('<!doctype html><output></output><script src="judge.js"></script>')
        # Chromium does not start as root with its sandbox on.
        sandbox = ["--no-sandbox"] if os.geteuid() == 0 else []
        profile = f"--user-data-dir={scratch}/profile"
        command = [browser, *FLAGS, *sandbox, profile, "--dump-dom", page.as_uri()]
        try:
            done = subprocess.run(
                command, capture_output=True, text=True, timeout=TIMEOUT_SECONDS, check=False
            )
        except subprocess.TimeoutExpired as timeout:
            raise Failure(f"Chromium gave no answer in {TIMEOUT_SECONDS} s") from timeout
    found = ANSWER.search(done.stdout)
    if not found or not found[1]:
        raise Failure(f"Chromium gave no answer: {first_error(done.stderr)}")
    answer = json.loads(html.unescape(found[1]))
    if "error" in answer:
        raise Failure(f"WebGL: {first_error(answer['error'])}")
    return answer["result"]


def describe(shader: Shader) -> dict[str, Any]:
    bindings = [asdict(each) for each in shader.bindings]
    return {"stage": shader.entry.stage, "code": shader.code.decode(), "bindings": bindings}


def run(workload: Workload) -> Contents:
    """Runs one draw into one target, with uniform buffers and 2D textures of one level."""
    (step,) = workload.steps
    assert isinstance(step, Draw)
    (target,) = step.targets
    request = {
        "shaders": [describe(shader) for shader in step.shaders],
        "buffers": {name: each.data for name, each in workload.buffers.items()},
        "textures": {
            name: {**each.format._asdict(), "size": each.size, "data": each.levels[0]}
            for name, each in workload.textures.items()
        },
        "target": target,
        "vertices": step.vertices,
        "instances": step.instances,
    }
    return {target: bytes(call("draw", request))}


def programs(compiler: Compiler, path: Path, links: bool) -> list[list[Shader]]:
    """The graphics stages of a file that ES 3.00 can express, each alone or, if the file `links`,
    each fragment shader with the vertex shader before it."""
    source = path.read_text("utf-8")
    flags = wgsl.flags(source, "glsl")
    if any(flag.startswith(("--glsl-version", "--entry-point")) for flag in flags):
        return []
    groups: list[list[EntryPoint]] = []
    vertex = EntryPoint("vertex", "cover")
    for entry in wgsl.entry_points(source):
        vertex = entry if entry.stage == "vertex" else vertex
        if entry.stage == "fragment" and links:
            groups.append([vertex, entry])
        elif entry.stage in ("vertex", "fragment") and not links:
            groups.append([entry])
    found = []
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch, path.name)
        copy.write_text(source + COVER * links, "utf-8")
        for group in groups:
            jobs = [Job(copy, "glsl", entry, glsl_version="300es", flags=flags) for entry in group]
            if all(compiler.run(job).status != REJECTED for job in jobs):
                pairs = zip(group, jobs, strict=True)
                found.append([Shader(entry, job.output.read_bytes()) for entry, job in pairs])
    return [group for group in found if not any(MISSING_EXTENSION.search(s.code) for s in group)]


def link_all(compiler: Compiler, paths: Sequence[tuple[Path, bool]]) -> dict[Path, str | None]:
    """The verdict on each file that has any `programs`, from one run of the browser."""
    found = [(path, each) for path, links in paths for each in programs(compiler, path, links)]
    if not found:
        return {}
    errors = call("linkAll", [[describe(shader) for shader in shaders] for _, shaders in found])
    verdicts: dict[Path, str | None] = {}
    for (path, _), error in zip(found, errors, strict=True):
        verdicts[path] = verdicts.get(path) or (error and f"WebGL: {first_error(error)}")
    return verdicts
