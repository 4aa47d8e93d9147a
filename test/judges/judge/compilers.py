"""One way to call wgslc and its peers, so that all are judged on the same work."""

import argparse
import os
import shlex
import shutil
import subprocess
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from .tools import REPOSITORY, BeyondFxc, Failure, first_error
from .wgsl import EntryPoint, Slot

SUFFIXES = {"spirv": "spv", "msl": "metal", "hlsl": "hlsl", "glsl": "glsl", "wgsl": "wgsl"}
SUFFIXES |= {"spvasm": "spvasm", "reflection": "json", "dxil": "dxil"}
# The targets that have Direct3D's options, registers and helper block.
DIRECT3D = "hlsl", "dxil"
GLSL_SUFFIXES = {"vertex": "vert", "fragment": "frag", "compute": "comp"}
RELEASE_BUILD = REPOSITORY / os.environ.get("CARGO_TARGET_DIR", "target") / "release/wgslc"
TIMEOUT_SECONDS = 20
REJECTED = 1
UNSUPPORTED = "unsupported-by-target"


@dataclass
class Job:
    source: Path
    target: str | None = None  # None only validates.
    entry: EntryPoint | None = None
    overrides: Mapping[str, float] = field(default_factory=dict)
    glsl_version: str = "310es"
    shader_model: str = "6.6"
    bindings: Mapping[Slot, int] = field(default_factory=dict)
    flags: Sequence[str] = ()
    enabled: Sequence[str] = ()  # The extensions that the host turns on.

    @property
    def output(self) -> Path:
        """A file beside the source, with the suffix that downstream tools expect."""
        assert self.target
        if not self.entry:
            return self.source.with_suffix(f".out.{SUFFIXES[self.target]}")
        stage, name = self.entry
        suffix = GLSL_SUFFIXES[stage] if self.target == "glsl" else SUFFIXES[self.target]
        return self.source.with_suffix(f".{name.encode().hex()[:100]}.{suffix}")


@dataclass
class Outcome:
    status: int
    messages: str

    def require(self, accepted: bool) -> None:
        if self.status not in (0, REJECTED) or (accepted and self.status):
            lines = [line for line in self.messages.splitlines() if line.strip()]
            errors = [line for line in lines if "error" in line or "panicked" in line]
            raise Failure(f"exit {self.status}: {(errors or lines or [''])[0][:200]}")
        if not accepted and not self.status:
            raise Failure("accepted, but must be rejected")


def entry_arguments(job: Job) -> list[object]:
    return ["--entry-point", job.entry.name] if job.entry else []


def override_settings(job: Job) -> list[str]:
    return [f"{name}={value}" for name, value in job.overrides.items()]


def repeated(flag: str, values: Sequence[str]) -> list[object]:
    return [word for value in values for word in (flag, value)]


def wgslc_arguments(job: Job) -> list[object]:
    if not job.target:
        return ["--check"]
    arguments: list[object] = ["--format", job.target, "-o", job.output]
    arguments += repeated("--enable", job.enabled)
    if job.target == "glsl":
        arguments += ["--glsl-version", job.glsl_version]
    if job.target in DIRECT3D:
        arguments += ["--shader-model", job.shader_model]
    slots = [f"{group}:{binding}={slot}" for (group, binding), slot in job.bindings.items()]
    return arguments + repeated("--override", override_settings(job)) + repeated("--bind", slots)


def naga_arguments(job: Job) -> list[object]:
    number = job.glsl_version.removesuffix("es")
    return [
        *([job.output] if job.target else []),
        *repeated("--override", override_settings(job)),
        *("--profile", f"core{number}" if number == job.glsl_version else f"es{number}"),
        *("--metal-version", "2.3"),
        *("--shader-model", job.shader_model.replace(".", "")),
    ]


def tint_arguments(job: Job) -> list[object]:
    if not job.target:
        return ["--format", "wgsl", "-o", "/dev/null"]
    for_fxc = job.target == "hlsl" and job.shader_model < "6"
    arguments: list[object] = ["--format", "hlsl-fxc" if for_fxc else job.target, "-o", job.output]
    if job.target == "hlsl" and not for_fxc:
        arguments += ["--hlsl-shader-model", job.shader_model]
    if job.overrides:
        arguments += ["--overrides", ",".join(override_settings(job))]
    if job.target == "glsl" and job.glsl_version == "460":
        arguments += ["--glsl-desktop"]
    return arguments


PEER_ARGUMENTS = {"naga": naga_arguments, "tint": tint_arguments}


class Compiler:
    """A compiler's executable; its file name says whose command line it takes."""

    def __init__(self, path: str, flags: str = "") -> None:
        found = shutil.which(path)
        if not found:
            raise SystemExit(f"no compiler at {path}")
        self.path = found
        self.name = Path(found).name
        self.flags = shlex.split(flags)

    @staticmethod
    def add_options(parser: argparse.ArgumentParser) -> None:
        parser.add_argument(
            "--compiler",
            default=str(RELEASE_BUILD),
            help="the executable to judge (default: the release build)",
        )
        parser.add_argument("--flags", default="", help="more flags for it, as in --flags=-O")

    def command(self, job: Job) -> list[str]:
        arguments = PEER_ARGUMENTS.get(self.name, wgslc_arguments)(job) + entry_arguments(job)
        flags = [*job.flags, *self.flags] if job.target else []
        return [self.path, str(job.source), *map(str, arguments), *flags]

    def exit_status(self, status: int) -> int:
        """The status that wgslc would have given."""
        return REJECTED if self.name == "naga" and status == 255 else status

    def run(self, job: Job) -> Outcome:
        if job.target:
            job.output.unlink(missing_ok=True)
        try:
            done = subprocess.run(
                self.command(job), capture_output=True, timeout=TIMEOUT_SECONDS, check=False
            )
        except subprocess.TimeoutExpired as timeout:
            raise Failure(f"no answer in {TIMEOUT_SECONDS} s") from timeout
        if done.returncode == 0 and job.target and not job.output.exists():
            raise Failure("exit 0, but no output was written")
        return Outcome(self.exit_status(done.returncode), done.stderr.decode(errors="replace"))

    def compile(self, job: Job) -> Path:
        """Returns the output of a job that must succeed."""
        outcome = self.run(job)
        for_fxc = job.target == "hlsl" and job.shader_model < "6"
        if for_fxc and outcome.status == REJECTED and UNSUPPORTED in outcome.messages:
            raise BeyondFxc(first_error(outcome.messages))
        outcome.require(accepted=True)
        return job.output
