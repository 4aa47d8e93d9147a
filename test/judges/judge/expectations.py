"""Has the real judges check the expectation files under test/tint."""

import difflib
import re
from dataclasses import dataclass, replace
from pathlib import Path

from . import dxil, glsl, hlsl, spirv, wgsl
from .compilers import GLSL_SUFFIXES, REJECTED, SUFFIXES, Compiler, Job
from .tools import Failure, tool
from .wgsl import EntryPoint

EXPECTED_SUFFIXES = {"spirv": "spvasm", "msl": "msl", "hlsl": "hlsl", "glsl": "glsl"}
EXPECTED_SUFFIXES["dxil"] = "dxilasm"
DXIL_PROFILE = re.compile(r"^[cpv]s_6_(\d) ", re.M)
SPIRV_VERSION = re.compile(r"^; Version: (\d\.\d)$", re.M)
SHADER_MODEL = re.compile(r"\A// shader model (\d\.\d+)$", re.M)
GLSL_SECTION = re.compile(r"^// entry point: .+ \((vertex|fragment|compute)\)\n", re.M)
GLSL_VERSION = re.compile(r"\A#version (\d+)")


@dataclass
class Case:
    path: Path
    target: str

    @property
    def source(self) -> Path:
        return self.path.with_suffix("").with_suffix("")


def find(folder: Path, target: str) -> list[Case]:
    """The target's expectations, except those that are refusals."""
    paths = sorted(folder.rglob(f"*.wgsl.expected.{EXPECTED_SUFFIXES[target]}"))
    return [Case(path, target) for path in paths if not path.read_bytes().startswith(b"error")]


def check(compiler: Compiler, case: Case, folder: Path) -> list[Path]:
    """Returns the files that remain to be judged."""
    expected, source = case.path.read_text("utf-8"), case.source.read_bytes()
    job = Job(
        folder / case.source.name, case.target, flags=wgsl.flags(source.decode(), case.target)
    )
    job.source.write_bytes(source)
    # A comment names files from its own folder.
    beside = {file.name: str(file) for file in case.source.parent.glob("*.json")}
    job.flags = [beside.get(flag, flag) for flag in job.flags]
    if case.target == "glsl":
        return glsl_sections(expected, folder, len(entry_points(job)))
    if case.target == "msl":
        copy = folder / f"expected.{SUFFIXES['msl']}"
        copy.write_text(expected, "utf-8")
        return [copy]
    if case.target == "hlsl":
        check_hlsl(compiler, job, expected)
    elif case.target == "dxil":
        check_dxil(compiler, job, expected)
    else:
        check_spirv(compiler, job, case.path)
    return []


def required(pattern: re.Pattern[str], text: str, what: str) -> str:
    found = pattern.search(text)
    if not found:
        raise Failure(f"the {what} is missing")
    return found[1]


def take_option(job: Job, name: str) -> tuple[Job, str | None]:
    """The job without one of its flags, and that flag's value."""
    flags = [word for flag in job.flags for word in split_option(flag, name)]
    if name not in flags:
        return job, None
    index = flags.index(name)
    return replace(job, flags=flags[:index] + flags[index + 2 :]), flags[index + 1]


def split_option(flag: str, name: str) -> list[str]:
    return flag.split("=", 1) if flag.startswith(f"{name}=") else [flag]


def entry_points(job: Job) -> list[EntryPoint]:
    _, chosen = take_option(job, "--entry-point")
    declared = wgsl.entry_points(job.source.read_text("utf-8"))
    return [entry for entry in declared if chosen in (None, entry.name)]


def check_spirv(compiler: Compiler, job: Job, assembly: Path) -> None:
    expected, assembled = assembly.read_text("utf-8"), job.source.with_name("assembled.spv")
    version = required(SPIRV_VERSION, expected, "version line")
    tool("spirv-as", "--target-env", f"spv{version}", assembly, "-o", assembled)
    spirv.validate(assembled)
    if "MaximallyReconvergesKHR" not in expected:
        reconverging = job.source.with_name("reconverging.spvasm")
        spirv.validate_reconvergence(expected, version, reconverging)
    # Debug information names the source as it was given.
    disassembly = tool("spirv-dis", compiler.compile(job)).replace(f"{job.source.parent}/", "")
    ours, theirs = (
        [line for line in text.splitlines() if not line.startswith("; Generator:")]
        for text in (expected, disassembly)
    )
    if ours != theirs:
        diff = difflib.unified_diff(ours, theirs, "expected", "spirv-dis", n=0, lineterm="")
        raise Failure("\n    ".join(["spirv-dis prints the binary otherwise:", *[*diff][:12]]))


def check_hlsl(compiler: Compiler, job: Job, expected: str) -> None:
    """Checks the expectation at the model that it claims, and the input at 5.1 where it can be."""
    model = required(SHADER_MODEL, expected, "shader model line")
    entries = entry_points(job)
    job, _ = take_option(job, "--entry-point")
    job, _ = take_option(job, "--shader-model")
    for entry in entries:
        alone = replace(job, entry=entry, shader_model=model)
        function = entry
        if entry.name not in hlsl.FUNCTION.findall(expected):
            function = hlsl.entry_function(compiler.compile(alone).read_text("utf-8"), entry)
        hlsl.validate(expected, function, model)
        for_fxc = replace(alone, shader_model="5.1")
        outcome = compiler.run(for_fxc)
        if outcome.status != REJECTED:
            outcome.require(accepted=True)
            source = for_fxc.output.read_text("utf-8")
            hlsl.validate(source, hlsl.entry_function(source, entry), "5.1")


def check_dxil(compiler: Compiler, job: Job, expected: str) -> None:
    """The listing is for people, so the container of the same program is checked in its place."""
    model, entries = "6." + required(DXIL_PROFILE, expected, "profile"), entry_points(job)
    job, _ = take_option(job, "--entry-point")
    job, _ = take_option(job, "--shader-model")
    for entry in entries:
        dxil.check(compiler, replace(job, entry=entry, shader_model=model))


def glsl_sections(expected: str, folder: Path, count: int) -> list[Path]:
    """Writes each entry point's section to a file of its own."""
    _, *parts = GLSL_SECTION.split(expected)
    paths = []
    for index, (stage, section) in enumerate(zip(parts[::2], parts[1::2], strict=True)):
        glsl.check_outline(section, required(GLSL_VERSION, section, "#version line"))
        paths.append(folder / f"{index}.{GLSL_SUFFIXES[stage]}")
        paths[-1].write_text(section, "utf-8")
    if len(paths) != count:
        raise Failure(f"there are {len(paths)} sections for {count} entry points")
    return paths
