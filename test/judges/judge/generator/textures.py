"""Random textures, and random ways to read and write them."""

from . import tree
from .invocations import Invocation
from .launches import Launch
from .program import Global
from .sampling import SAMPLERS, SIZES, Sampled, Sampling, nearest
from .statements import DEPTH, Statements
from .tree import Node, Role, combine
from .types import F32, I32, U32, Type, Value, array, copy, vector

STORED_WIDTH = 3
FORMAT_SUFFIXES = {U32: "uint", I32: "sint", F32: "float"}
TEXEL = vector(4, U32)


def packed(scalar: Type, count: int) -> Type:
    return vector(count, scalar) if count > 1 else scalar


def listed(value: Value) -> list[Value]:
    return value if isinstance(value, list) else [value]


class Textures:
    def __init__(self, statements: Statements, launch: Launch, declared: dict[str, Global]) -> None:
        self.statements, self.expressions = statements, statements.expressions
        self.random, self.launch, self.declared = statements.random, launch, declared
        self.sampled = [self.declare_sampled() for _ in range(2)]
        for name, repeat in SAMPLERS.items():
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
            return texture.texel(inside, nearest(rest[0], texture.layers), level)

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

    def filtered(self, texture: Sampled, builtin: str, depth: int) -> Node:
        sampler = "less" if "Compare" in builtin else self.random.choice(list(SAMPLERS))
        channel = self.random.randrange(4) if "Gather" in builtin and texture.scalar else 0
        has_offset = self.expressions.chance(0.3)
        offset = [self.random.randint(-2, 2) for _ in range(texture.axes)]
        call = Sampling(texture, builtin, sampler, channel, offset if has_offset else None)
        aim = self.expressions.varying(vector(texture.axes, U32), depth)
        operands = [aim, *self.layer(texture, depth)]
        if "$" in call.last_argument:
            operands.append(self.expressions.of(U32, depth - 1))
        return Node(Role.VALUE, call.pattern, call.meaning, tuple(operands), TEXEL)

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
