"""The kinds of program: how each is launched, and what tells its invocations apart.

Where there are several, each invocation puts its number in `me`, and has that element of every
writable variable to itself. So nothing races.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from .types import F32, U32, Type, Value, vector


class Kind(NamedTuple):
    share: int  # Of twenty programs.
    hallmark: str  # A pattern that each of them holds.


KINDS = {
    "single": Kind(5, ""),
    "workgroup": Kind(3, "Barrier|UniformLoad"),
    "subgroup": Kind(3, "(subgroup|quad)[A-Z]"),
    "fragment": Kind(7, r"dpd|fwidth|discard|textureSample\("),
    "quad": Kind(2, "quad[A-Z]"),
}
WORKGROUP_SIZES = (2, 1, 1), (3, 1, 1), (2, 2, 1), (1, 2, 3), (5, 1, 1)
# No subgroup is smaller, so one holds them all.
LANES = 4

TARGET_SIZE = 5, 3
QUAD_PIXELS = (2, 0), (3, 0), (2, 1), (3, 1)
# A larger triangle would be clipped into two, and each would run the quad, with helpers.
COVER_ONE_QUAD = """\
@vertex fn cover_one_quad(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f {
  let pixel = array(vec2f(1.6, 0.4), vec2f(4.4, 0.4), vec2f(3, 2.5))[i];
  return vec4f(pixel / vec2f(2.5, -1.5) + vec2f(-1, 1), 0, 1);
}"""


@dataclass(frozen=True)
class Launch:
    kind: str
    opening: str  # Of `main`, up to its first random statement.
    # For each invocation, the one of several sets of data that it is given.
    variants: Sequence[int] = (0,)
    variant: str = "me"  # The same, in WGSL.
    # What `main` can read: a type, and a value for each invocation.
    inputs: Mapping[str, tuple[Type, Sequence[Value]]] = field(default_factory=dict)
    axes: str = ""  # Those of the screen along which anything varies.

    @property
    def size(self) -> int:
        return len(self.variants)

    @property
    def draws(self) -> bool:
        return bool(self.axes)


def draw_launch(random: Random, kind: str) -> Launch:
    if kind == "single":
        return Launch(kind, "@compute @workgroup_size(1)\nfn main() {")
    if kind == "workgroup":
        return workgroup(*random.choice(WORKGROUP_SIZES))
    if kind == "subgroup":
        header = "fn main(@builtin(subgroup_invocation_id) index: u32) {\n  me = index;"
        opening = f"@compute @workgroup_size({LANES})\n{header}"
        return Launch(kind, opening, range(LANES), inputs={"index": (U32, range(LANES))})
    return fragment(kind, random.choice(["x", "y", "xy"]) if kind == "fragment" else "xy")


def workgroup(x: int, y: int, z: int) -> Launch:
    indices = range(math.prod([x, y, z]))
    ids = [[index % x, index // x % y, index // (x * y)] for index in indices]
    opening = (
        f"@compute @workgroup_size({x}, {y}, {z})\nfn main("
        "@builtin(local_invocation_index) index: u32, @builtin(local_invocation_id) id: vec3u"
        ") {\n  me = index;"
    )
    inputs = {"index": (U32, indices), "id": (vector(3, U32), ids)}
    return Launch("workgroup", opening, indices, inputs=inputs)


def fragment(kind: str, axes: str) -> Launch:
    """Where values vary along one axis only, a coarse derivative equals a fine one."""
    opening = (
        "@fragment\nfn main(@builtin(position) position: vec4f) -> @location(0) vec4u {\n"
        "  me = u32(position.x) - 2 + u32(position.y) * 2;"
    )
    inputs = {
        f"position.{axis}": (F32, [pixel["xy".index(axis)] + 0.5 for pixel in QUAD_PIXELS])
        for axis in axes
    }
    forms = {"x": ((0, 1, 0, 1), "(me & 1)"), "y": ((0, 0, 1, 1), "(me >> 1)")}
    return Launch(kind, opening, *forms.get(axes, ((0, 1, 2, 3), "me")), inputs, axes)
