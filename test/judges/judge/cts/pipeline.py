"""A pipeline as dawn/pipelines.js describes it."""

from dataclasses import dataclass, replace
from typing import Any


@dataclass(frozen=True)
class Stage:
    kind: str  # vertex, fragment or compute
    code: str
    entry_point: str | None
    constants: tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Pipeline:
    stages: tuple[Stage, ...]
    draws_points: bool = False
    unclipped_depth: bool = False
    immediate_size: int | None = None  # None with an automatic layout.

    @staticmethod
    def parse(described: dict[str, Any]) -> "Pipeline":
        stages = tuple(
            Stage(kind, it.get("code", ""), it.get("entry_point"), (*map(tuple, it["constants"]),))
            for kind, it in described["stages"].items()
        )
        return replace(Pipeline(**described), stages=stages)

    def stage(self, kind: str) -> Stage | None:
        return next((each for each in self.stages if each.kind == kind), None)

    def clamps_depth(self, stage: Stage) -> bool:
        """Whether Dawn leaves it to this stage to keep its depth within the viewport's range."""
        return stage.kind == "fragment" and "frag_depth" in stage.code and not self.unclipped_depth
