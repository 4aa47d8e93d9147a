"""What WGSL defines for sampled textures, where it leaves no latitude.

A texel holds its own coordinates as decimal digits, as in the run tests. Samplers take the nearest
texel, and are aimed at its centre, or for a gather at the corner of four.
"""

import operator
from collections.abc import Sequence
from dataclasses import dataclass

from .collectives import ACROSS
from .invocations import Invocation, Unsuitable
from .tree import Node
from .types import Type

# The last number of an array is its layers. The others are powers of two, so division is exact.
SIZES = {"1d": (4,), "2d": (4, 4), "2d_array": (4, 2, 3), "3d": (2, 4, 2)}
DEPTH_SCALE = 4096
# By name, whether each repeats. The comparison sampler, `less`, does not.
SAMPLERS = {"nearest": False, "tiling": True}


@dataclass(frozen=True)
class Sampled:
    name: str
    dimension: str
    scalar: Type | None  # None for depth.
    levels: int

    @property
    def layers(self) -> int:
        return SIZES[self.dimension][-1] if self.dimension.endswith("array") else 0

    @property
    def axes(self) -> int:
        return int(self.dimension[0])

    def size(self, level: int) -> list[int]:
        return [extent >> level for extent in SIZES[self.dimension][: self.axes]]

    def texel(self, place: Sequence[int], layer: int, level: int) -> list[int]:
        x, y, z, *_ = *place, 0, 0
        red = 1000 * level + 100 * (z + layer) + 10 * y + x
        return [red + 10_000 * channel for channel in range(4)] if self.scalar else [red] * 4

    def as_integers(self, call: str) -> str:
        """The digits of what a call gives. A lone depth goes to all four channels."""
        return f"vec4u({call})" if self.scalar else f"vec4u(vec4f({call}) * {DEPTH_SCALE})"


def nearest(index: int, count: int) -> int:
    return min(max(index, 0), max(count - 1, 0))


def implicit_level(places: list[list[int]]) -> int:
    """The level that a quad's steps choose of two, however a device estimates their length."""
    steps = [
        [
            [abs(a - b) for a, b in zip(places[lane], places[lane ^ ACROSS[axis]], strict=True)]
            for lane in (0, 3)
        ]
        for axis in "xy"
    ]
    if all(sum(step) <= 1 for either in steps for step in either):
        return 0
    if any(all(max(step) >= 2 for step in either) for either in steps):
        return 1
    raise Unsuitable("either level may be sampled")


@dataclass(frozen=True)
class Sampling:
    """A call that takes a sampler. Its operands are integers.

    The first aims at a texel from -2 to 5. A layer may follow, and then a level or a reference.
    """

    texture: Sampled
    builtin: str
    sampler: str
    channel: int  # Of a gather.
    offset: Sequence[int] | None

    @property
    def last_argument(self) -> str:
        """The one before the offset, if there is any."""
        if "Compare" in self.builtin:
            return f"(f32($ % 32) + 0.5) / {DEPTH_SCALE}"
        flat = f"vec{self.texture.axes}f()"
        return {
            "textureSampleLevel": "f32($ % 3)" if self.texture.scalar else "$ % 3",
            "textureSampleBias": "-8",
            "textureSampleGrad": f"{flat}, {flat}",
        }.get(self.builtin, "")

    @property
    def pattern(self) -> str:
        texture, gathers = self.texture, "Gather" in self.builtin
        vec, size = f"vec{texture.axes}", ", ".join(map(str, texture.size(0)))
        arguments = [
            str(self.channel) if gathers and texture.scalar else "",
            texture.name,
            self.sampler,
            f"({vec}f($ % 8) - {1 if gathers else 1.5}) / {vec}f({size})",
            "$" if texture.layers else "",
            self.last_argument,
            f"{vec}i({', '.join(map(str, self.offset))})" if self.offset else "",
        ]
        call = f"{self.builtin}({', '.join(filter(None, arguments))})"
        return f"vec4u(vec4f({call}))" if "Compare" in self.builtin else texture.as_integers(call)

    def meaning(self, invocation: Invocation, *operands: Node) -> list[int]:
        aim, *rest = (operand.run(invocation) for operand in operands)
        texture, place, level = self.texture, [at % 8 - 2 for at in aim], 0
        layer = nearest(rest[0], texture.layers) if texture.layers else 0
        if self.builtin == "textureSampleLevel":
            level = nearest(rest[-1] % 3, texture.levels)
        elif self.builtin in ("textureSample", "textureSampleCompare") and texture.levels > 1:
            level = implicit_level(invocation.exchange(place))
        if "Gather" in self.builtin:
            x, y = place
            corners = [x, y + 1], [x + 1, y + 1], [x + 1, y], [x, y]
            values = [self.fetch(corner, layer, level)[self.channel] for corner in corners]
        else:
            values = self.fetch(place, layer, level)
        return [int(rest[-1] % 32 < it) for it in values] if "Compare" in self.builtin else values

    def fetch(self, place: list[int], layer: int, level: int) -> list[int]:
        offset = self.offset or [0] * len(place)
        moved = [(at >> level) + by for at, by in zip(place, offset, strict=True)]
        inside = operator.mod if SAMPLERS.get(self.sampler) else nearest
        return self.texture.texel(list(map(inside, moved, self.texture.size(level))), layer, level)
