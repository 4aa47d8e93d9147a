"""Makes the module that the driver gets in the place of Tint's."""

import re
from collections.abc import Callable
from functools import lru_cache

from ..tools import Failure
from ..wgsl import Slot
from .module import Module
from .pipeline import Pipeline
from .routes import Route
from .translation import Translator

Swap = Callable[[Pipeline, bytes], bytes]
# Tint names a resource's variable after it, or else the structure that it wraps it in.
WRAPPER = re.compile(r"_block(_\d+)?(_std140)?(_tint_explicit_layout)?(_\d+)?$")


def swapper(route: Route, translator: Translator) -> Swap:
    # Many cases draw with one pipeline, and many pipelines have one vertex shader.
    @lru_cache(maxsize=64)
    def swap(pipeline: Pipeline, original: bytes) -> bytes:
        try:
            return stand_in(route, translator, pipeline, Module(original))
        except (ValueError, LookupError, StopIteration, OSError) as error:
            raise Failure(f"the output or its reflection is malformed: {error!r}") from error

    return swap


def stand_in(route: Route, translator: Translator, pipeline: Pipeline, theirs: Module) -> bytes:
    (stage,) = (each for each in pipeline.stages if each.kind == theirs.stage)
    ours, names = route.to_spirv(translator, pipeline, stage)
    slots = slots_by_name(theirs)
    ours.bind({variable: slot_of(name, slots) for variable, name in names.items()})
    ours.entry_name = theirs.entry_name
    return bytes(ours)


def slots_by_name(module: Module) -> dict[str, Slot]:
    """Dawn renumbers the bindings of a layout, and only Tint's module shows how."""
    names = module.names()
    return {
        names.get(each.id) or WRAPPER.sub("", names.get(each.type, "")): each.slot
        for each in module.resources()
    }


def slot_of(name: str, slots: dict[str, Slot]) -> Slot:
    if name not in slots:
        raise Failure(f"Tint's module has no resource called {name}, only {', '.join(slots)}")
    return slots[name]
