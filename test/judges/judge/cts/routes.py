"""The targets, and how each one's output becomes SPIR-V that fits Dawn's pipelines."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from . import via_direct3d, via_glsl, via_spirv
from .fitting import Fitted
from .pipeline import Pipeline, Stage
from .translation import Translator


@dataclass(frozen=True)
class Route:
    to_spirv: Callable[[Translator, Pipeline, Stage], Fitted]
    setup: tuple[str, ...] = ()
    """What `test/judges/setup` must install."""
    excluded: Mapping[str, str] = field(default_factory=dict)
    """A pattern for the cases that cannot take this route, and why."""


ROUTES = {
    "spirv": Route(via_spirv.from_spirv),
    "glsl": Route(via_glsl.from_glsl),
    "hlsl": Route(via_direct3d.from_hlsl, ("hlsl",), via_direct3d.EXCLUDED_WITH_DXC),
    "dxil": Route(via_direct3d.from_dxil, ("hlsl",), via_direct3d.EXCLUDED),
}
