"""Random textures, and exact ways to read and write them.

A sampled texel holds its own coordinates as decimal digits, as in the run tests. Samplers take the
nearest texel, and are aimed at its centre, or for a gather at the corner of four.
"""

import json
import operator
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from . import tree
from .collectives import ACROSS
from .invocations import Invocation, Unsuitable
from .launches import Launch
from .program import Global
from .statements import DEPTH, Statements
from .tree import Node, Role, combine
from .types import F32, I32, U32, Type, Value, array, copy, vector

# The last number of an array is its layers. The others are powers of two, so division is exact.
SIZES = {"1d": (4,), "2d": (4, 4), "2d_array": (4, 2, 3), "3d": (2, 4, 2)}
DEPTH_SCALE = 4096
STORED_WIDTH = 3
FORMAT_SUFFIXES = {U32: "uint", I32: "sint", F32: "float"}
TEXEL = vector(4, U32)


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
        return [10_000 * c + 1000 * level + 100 * (z + layer) + 10 * y + x for c in range(4)]

    def as_integers(self, call: str) -> str:
        """The digits of what a call gives. A lone depth goes to all four channels."""
        return f"vec4u({call})" if self.scalar else f"vec4u(vec4f({call}) * {DEPTH_SCALE})"


def nearest(index: int, count: int) -> int:
    return min(max(index, 0), max(count - 1, 0))


def packed(scalar: Type, count: int) -> Type:
    return vector(count, scalar) if count > 1 else scalar


def listed(value: Value) -> list[Value]:
    return value if isinstance(value, list) else [value]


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


class Textures:
    def __init__(self, statements: Statements, launch: Launch, declared: dict[str, Global]) -> None:
        self.statements, self.expressions = statements, statements.expressions
        self.random, self.launch, self.declared = statements.random, launch, declared
        self.sampled = [self.declare_sampled() for _ in range(2)]
        self.repeats = {"nearest": False, "tiling": True}
        for name, repeat in self.repeats.items():
            self.declare(name, "sampler", repeat=repeat)
        self.declare("less", "sampler_comparison", repeat=False)
        self.stored_scalar = self.random.choice(list(FORMAT_SUFFIXES))
        self.is_readable = self.expressions.chance(0.5)
        self.declare_stored()

    def declare(self, name: str, ty: str, **settings: Value) -> None:
        self.declared[name] = Global(f"var {name}: {ty};", U32, "handle", 0, settings)

    def declare_sampled(self) -> Sampled:
        scalar = self.random.choice([F32, F32, F32, I32, U32, None, None])
        dimension = self.random.choice(["2d", *SIZES] if scalar else ["2d", "2d_array"])
        levels = 1 if dimension == "1d" else self.random.choice([1, 2, 2])
        name = self.statements.name("t")
        ty = f"texture_{dimension}<{scalar.name}>" if scalar else f"texture_depth_{dimension}"
        self.declare(name, ty, size=SIZES[dimension], levels=levels, data="coordinates")
        return Sampled(name, dimension, scalar, levels)

    def declare_stored(self) -> None:
        """Each invocation has a row. OpenGL ES reads and writes only formats of one channel."""
        channels, access = ("r", "read_write") if self.is_readable else ("rgba", "write")
        texel_format = f"{channels}32{FORMAT_SUFFIXES[self.stored_scalar]}"
        row = array(array(self.stored_scalar, len(channels)), STORED_WIDTH)
        rows = [row.make(self.expressions.number) for _ in self.launch.variants]
        self.declared["image"] = Global(
            f"var image: texture_storage_2d<{texel_format}, {access}>;",
            array(row, self.launch.size),
            "image",
            [copy(rows[variant]) for variant in self.launch.variants],
            {"size": [STORED_WIDTH, self.launch.size]},
        )

    def expression(self, depth: int) -> Node | None:
        if self.is_readable and self.expressions.chance(0.15):
            return self.load_stored(depth)
        kinds = [self.load, self.query, self.sample, self.gather]
        (kind,) = self.random.choices(kinds, [3, 1, 8, 2])
        texture = self.random.choice(self.sampled)
        return kind(texture, depth) or self.load(texture, depth)

    def layer(self, texture: Sampled, depth: int) -> list[Node]:
        return [self.expressions.index(texture.layers, depth - 1)] if texture.layers else []

    def load(self, texture: Sampled, depth: int) -> Node:
        """Out of bounds, the nearest texel is wgslc's choice among those that WGSL allows."""
        scalar = self.random.choice([I32, U32])
        indices = [self.expressions.index(it, depth - 1, scalar) for it in texture.size(0)]
        place = (
            tree.construct(vector(len(indices), scalar), *indices) if indices[1:] else indices[0]
        )
        level = self.expressions.index(texture.levels, depth - 1)
        operands = [place, *self.layer(texture, depth), level]

        def compute(place: Value, *rest: int) -> Value:
            level = nearest(rest[-1], texture.levels)
            inside = list(map(nearest, listed(place), texture.size(level)))
            texel = texture.texel(inside, nearest(rest[0], texture.layers), level)
            return texel if texture.scalar else texel[:1] * 4

        call = f"textureLoad({texture.name}{', $' * len(operands)})"
        return combine(TEXEL, texture.as_integers(call), compute, *operands)

    def query(self, texture: Sampled, depth: int) -> Node:
        def size(level: int) -> Value:
            extents = texture.size(nearest(level, texture.levels))
            return extents if extents[1:] else extents[0]

        if self.expressions.chance(0.6):
            level = self.expressions.index(texture.levels, depth)
            pattern = f"textureDimensions({texture.name}, $)"
            return combine(packed(U32, texture.axes), pattern, size, level)
        counts = {"Levels": texture.levels, "Layers": texture.layers}
        name, count = self.random.choice([it for it in counts.items() if it[1]])
        return Node(Role.VALUE, f"textureNum{name}({texture.name})", lambda _: count, (), U32)

    def sample(self, texture: Sampled, depth: int) -> Node | None:
        if texture.scalar in (I32, U32) or texture.axes == 1:
            return None
        names = ["Level", "Grad"] if texture.scalar else ["Level", "CompareLevel"]
        if self.launch.draws and self.expressions.scope.is_converged:
            names += ["", "", "", "Bias" if texture.scalar else "Compare"]
        return self.filtered(texture, f"textureSample{self.random.choice(names)}", depth)

    def gather(self, texture: Sampled, depth: int) -> Node | None:
        compares = not texture.scalar and self.expressions.chance(0.5)
        name = "textureGatherCompare" if compares else "textureGather"
        return self.filtered(texture, name, depth) if texture.axes == 2 else None

    def filtered(self, texture: Sampled, name: str, depth: int) -> Node:
        """A call that takes a sampler, aimed at a texel up to two before the first."""
        gathers, compares, axes = "Gather" in name, "Compare" in name, texture.axes
        sampler = "less" if compares else self.random.choice(list(self.repeats))
        channel = self.random.randrange(4) if gathers and texture.scalar else 0
        has_offset = self.expressions.chance(0.3)
        offset = [self.random.randint(-2, 2) * has_offset for _ in range(axes)]
        size = ", ".join(map(str, texture.size(0)))
        arguments = [str(channel)] if gathers and texture.scalar else []
        arguments += [texture.name, sampler]
        arguments += [f"(vec{axes}f($ % 8) - {1 if gathers else 1.5}) / vec{axes}f({size})"]
        # Mesa samples the first layer for a number that rounds to 2^31 or more.
        arguments += ["min($, 65536)"] * bool(texture.layers)
        operands = [self.expressions.varying(vector(axes, U32), depth), *self.layer(texture, depth)]
        last = {
            "textureSampleLevel": "f32($ % 3)" if texture.scalar else "$ % 3",
            "textureSampleBias": "-8",
            "textureSampleGrad": f"vec{axes}f(), vec{axes}f()",
        }.get(name, f"(f32($ % 32) + 0.5) / {DEPTH_SCALE}" if compares else "")
        arguments += [last] * bool(last) + [f"vec{axes}i({json.dumps(offset)[1:-1]})"] * has_offset
        operands += [self.expressions.of(U32, depth - 1)] if "$" in last else []

        def fetch(place: list[int], layer: int, level: int) -> list[int]:
            inside = operator.mod if self.repeats.get(sampler) else nearest
            moved = [(at >> level) + by for at, by in zip(place, offset, strict=True)]
            return texture.texel(list(map(inside, moved, texture.size(level))), layer, level)

        def meaning(invocation: Invocation, *operands: Node) -> Value:
            aim, *rest = (operand.run(invocation) for operand in operands)
            place, level = [at % 8 - 2 for at in aim], 0
            if name == "textureSampleLevel":
                level = nearest(rest[-1] % 3, texture.levels)
            elif name in ("textureSample", "textureSampleCompare") and texture.levels > 1:
                level = implicit_level(invocation.exchange(place))
            at = partial(fetch, layer=nearest(rest[0], texture.layers) if rest else 0, level=level)
            if gathers:
                x, y = place
                corners = [x, y + 1], [x + 1, y + 1], [x + 1, y], [x, y]
                values = [at(corner)[channel] for corner in corners]
            else:
                values = at(place) if texture.scalar else at(place)[:1] * 4
            return [int(rest[-1] % 32 < value) for value in values] if compares else values

        call = f"{name}({', '.join(arguments)})"
        pattern = f"vec4u(vec4f({call}))" if compares else texture.as_integers(call)
        return Node(Role.VALUE, pattern, meaning, tuple(operands), TEXEL)

    def stored_place(self, depth: int) -> tuple[str, Node]:
        column = self.expressions.index(STORED_WIDTH, depth)
        row = f"{column.ty.name}(me)" if self.launch.size > 1 else "0"
        return f"vec2($, {row})", column

    def load_stored(self, depth: int) -> Node:
        def meaning(invocation: Invocation, column: Node) -> Value:
            at = nearest(column.run(invocation), STORED_WIDTH)
            return invocation.memory["image"][invocation.index][at][0]

        place, column = self.stored_place(depth)
        pattern = f"textureLoad(image, {place}).x"
        return Node(Role.VALUE, pattern, meaning, (column,), self.stored_scalar)

    def store(self) -> Node:
        """Out of bounds, nothing is written."""

        def meaning(invocation: Invocation, column: Node, value: Node) -> None:
            at, texel = column.run(invocation), value.run(invocation)
            row = invocation.memory["image"][invocation.index]
            if at in range(STORED_WIDTH):
                invocation.store(row, at, texel[: len(row[at])])

        place, column = self.stored_place(DEPTH - 2)
        value = self.expressions.of(vector(4, self.stored_scalar), DEPTH - 1)
        return tree.statement(f"textureStore(image, {place}, $);", meaning, column, value)
