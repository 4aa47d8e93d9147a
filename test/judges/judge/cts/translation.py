"""Calling the compiler for one stage of a pipeline."""

import json
import re
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from operator import itemgetter
from pathlib import Path
from typing import Any

from ..compilers import Compiler, Job, Outcome
from ..tools import capture
from ..wgsl import EntryPoint
from .pipeline import Pipeline, Stage

Json = dict[str, Any]
PER_SAMPLE = re.compile(r"\bsample(_index)?\b")


@dataclass
class Output:
    code: bytes
    reflection: Json

    @property
    def entry_point(self) -> Json:
        (entry_point,) = self.reflection["outputs"][0]["entry_points"]
        return dict(entry_point)

    def declared(self, bound: Json) -> Json:
        """The entry point's resource that has the `group` and `binding` of `bound`."""
        (used,) = (each["resources"] for each in self.reflection["entry_points"])
        slot = itemgetter("group", "binding")
        resources: list[Json] = self.reflection["resources"]
        return next(
            each for each in resources if each["name"] in used and slot(each) == slot(bound)
        )


def host_flags(pipeline: Pipeline, stage: Stage) -> list[str]:
    """What Dawn's Vulkan backend leaves to the shader, whatever its language."""
    needed = {
        "--point-size": pipeline.draws_points,
        "--bgra-as-rgba": "bgra8unorm" in stage.code,
        "--clamp-depth=viewport": pipeline.clamps_depth(stage),
    }
    return [flag for flag, is_needed in needed.items() if is_needed]


@dataclass(frozen=True)
class Translator:
    compiler: Compiler
    planted: tuple[str, str] | None = None
    """Text of the source, and what the compiler sees in its place."""

    def translate(self, stage: Stage, target: str, flags: Sequence[str], **versions: Any) -> Output:
        entry = EntryPoint(stage.kind, stage.entry_point or self.reflect(stage)["name"])
        overrides = [f"--override={name}={value}" for name, value in stage.constants]
        with tempfile.TemporaryDirectory() as folder:
            reflection = Path(folder, "reflection.json")
            flags = [*flags, *overrides, "--reflect", str(reflection)]
            job = Job(self.write(stage, folder), target, entry, flags=flags, **versions)
            code = self.compiler.compile(job).read_bytes()
            return Output(code, json.loads(reflection.read_bytes()))

    def reflect(self, stage: Stage) -> Json:
        """The stage's entry point. A pipeline need not name the only one of its kind."""
        with tempfile.TemporaryDirectory() as folder:
            done = capture(self.compiler.path, self.write(stage, folder), "--format=reflection")
        Outcome(done.returncode, done.stderr).require(accepted=True)
        entry_points: list[Json] = json.loads(done.stdout)["entry_points"]
        of_kind = (each for each in entry_points if each["stage"] == stage.kind)
        return next(each for each in of_kind if stage.entry_point in (None, each["name"]))

    def immediate_size(self, pipeline: Pipeline) -> int:
        if pipeline.immediate_size is not None:
            return pipeline.immediate_size
        return max(int(self.reflect(stage)["immediate_size"]) for stage in pipeline.stages)

    def sample_shading_flags(self, pipeline: Pipeline) -> list[str]:
        """As Dawn does, spares a location if a shader that runs for each sample has a position."""
        vertex, fragment = pipeline.stage("vertex"), pipeline.stage("fragment")
        if not (vertex and fragment and PER_SAMPLE.search(fragment.code)):
            return []
        words = {
            it[key] for it in self.reflect(fragment)["inputs"] for key in ("builtin", "sampling")
        }
        if "position" not in words or words.isdisjoint({"sample", "sample_index"}):
            return []
        taken = {each["location"] for each in self.reflect(vertex)["outputs"]}
        return [f"--clip-w-location={next(it for it in count() if it not in taken)}"]

    def write(self, stage: Stage, folder: str) -> Path:
        source = Path(folder, "shader.wgsl")
        code = stage.code.replace(*self.planted) if self.planted else stage.code
        source.write_bytes(code.encode())
        return source
