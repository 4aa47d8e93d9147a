"""Draws a program's types, variables and functions."""

import math
from contextlib import suppress
from random import Random

from . import tree, types
from .arithmetic import fit
from .control_flow import Context, ControlFlow
from .expressions import CHECKSUM, READ_ONLY_SPACES, Expressions, Function, Variable, leads_to
from .program import NAME, Global, Program
from .statements import Statements, assign, bind
from .tree import Node, Role, Stage, Unsuitable
from .types import BOOL, F32, I32, U32, Type

STORAGE = "storage, read_write"
WRITABLE_SPACES = "private", "workgroup", STORAGE
NESTING = 3
# Mesa's time to compile grows faster than a program, so many small ones find more than a few large.
DEFAULT_SIZE = 250


def generate(seed: int, size: int) -> Program:
    """A program that weighs from a third of `size` to all of it, and is the same each time."""
    random = Random(seed)
    while True:
        with suppress(Unsuitable):
            program = Generation(random).program(length=round(math.sqrt(size) / 8))
            if size / 3 <= weight(program, program.functions["main"]) <= size:
                program.evaluate()
                return program


def weight(program: Program, function: Node) -> int:
    """How many scalars a function computes, once its calls are inlined."""
    nodes = [node for node in function.descendants() if node.stage == Stage.RUNTIME]
    values = [node for node in nodes if node.role == Role.VALUE]
    callees = filter(None, (program.functions.get(node.pattern.split("(")[0]) for node in nodes))
    return sum(node.ty.size // 4 for node in values) + sum(weight(program, it) for it in callees)


def draw_types(random: Random) -> list[Type]:
    """Each array and structure is made of earlier types, and the last holds the most."""
    choose, between = random.choice, random.randint
    chosen = [I32, U32, I32, U32, F32, types.matrix(between(2, 4), between(2, 4))]
    chosen += [types.vector(between(2, 4), scalar) for scalar in (I32, U32, F32)]
    for number in range(2):
        small = [ty for ty in chosen[2:] if ty.size <= 32]
        chosen.append(types.array(choose(small), between(1, 3)))
        parts = [chosen[-1], *random.choices(small, k=between(1, 2))]
        random.shuffle(parts)
        members = [(ty, choose([0, 0, 0, 4, 16]), choose([4, 4, 4, 4, 16, 32])) for ty in parts]
        chosen.append(types.structure(f"S{number}", members))
    return chosen


def pointer_type(space: str, ty: Type) -> str:
    space, *access = space.split(", ")
    return f"ptr<{', '.join([space, ty.name, *access])}>"


class Generation:
    def __init__(self, random: Random) -> None:
        self.random, self.types = random, draw_types(random)
        self.expressions = Expressions(random)
        self.statements = Statements(self.expressions, self.types)
        self.flow = ControlFlow(self.statements)
        self.globals: dict[str, Global] = {}
        self.functions: dict[str, Node] = {}
        # Only `main` names these, and other functions reach them through pointers.
        self.lent: list[Variable] = []

    def program(self, length: int) -> Program:
        self.declare(CHECKSUM.pattern, CHECKSUM.ty, STORAGE)
        self.declare_variables()
        self.declare_constants()
        self.declare_special_arrays()
        for _ in range(length):
            self.function(length)
        self.main(length)
        return Program(tuple(self.types), self.globals, self.functions)

    def declare(self, name: str, ty: Type, space: str) -> Node:
        text, value = f"var<{space}> {name}: {ty.name}", ty.make(self.expressions.number)
        if space == "private" and ty.size <= 32:
            text += f" = {tree.literal(ty, value).text}"
        elif space in ("private", "workgroup"):
            value = ty.make(lambda scalar: fit(scalar, 0))
        self.globals[name] = Global(f"{text};", ty, space, value)
        return tree.named(name, ty)

    def declare_variables(self) -> None:
        name, composites = self.statements.name, self.types[5:] + self.types[-3:]
        for space in self.random.choice(READ_ONLY_SPACES), *self.random.sample(WRITABLE_SPACES, 2):
            place = self.declare(name("g"), self.random.choice(composites), space)
            self.expressions.visible.append(Variable(place, space, space in READ_ONLY_SPACES))
        space = self.random.choice(WRITABLE_SPACES)
        place = self.declare(name("lent"), self.random.choice(composites), space)
        self.lent.append(Variable(place, space))
        # Immediate data cannot hold an array.
        place = self.declare(name("g"), self.random.choice(self.types[5:9]), "immediate")
        self.expressions.visible.append(Variable(place, "immediate", lendable=False))

    def declare_constants(self) -> None:
        for ty in I32, U32:
            name, value = self.statements.name("o"), self.expressions.number(ty)
            self.globals[name] = Global(f"override {name}: {ty.name};", ty, "override", value)
            meaning = tree.literal(ty, value).meaning
            self.expressions.scalars.append(Node(Role.VALUE, name, meaning, (), ty, Stage.OVERRIDE))
        name, ty = self.statements.name("c"), types.array(self.random.choice(self.types[:9]), 3)
        value = ty.make(self.expressions.number)
        text = f"const {name} = {tree.literal(ty, value).text};"
        self.globals[name] = Global(text, ty, "const", value)
        # An index that is never known keeps each use of it from being a const-expression.
        element = tree.part(tree.named(name, ty), 0, tree.opaque(I32, self.random.randint(-1, 3)))
        self.expressions.visible.append(Variable(element, "value", lendable=False))

    def declare_special_arrays(self) -> None:
        """Those that are no values: one that is sized at run time, and two of atomics."""
        name, element = self.statements.name("sized"), self.random.choice(self.types[:-2])
        count = self.random.randint(1, 3)
        ty = types.repeated(f"array<{element.name}>", "array", element, count)
        self.expressions.visible.append(Variable(self.declare(name, ty, STORAGE), STORAGE, False))
        self.expressions.scalars.append(
            Node(Role.VALUE, f"arrayLength(&{name})", lambda _: count, (), U32)
        )
        for scalar, space in zip(
            self.random.sample([I32, U32], 2), WRITABLE_SPACES[1:], strict=True
        ):
            ty = types.repeated(f"array<atomic<{scalar.name}>, 2>", "array", scalar, 2)
            self.expressions.atomics.append(self.declare(self.statements.name("a"), ty, space))

    def pointer_parameters(self) -> list[tuple[str, Type, str | None]]:
        """Each is in an address space of its own, so that none is an alias of another."""
        holders = {
            it.space: it.place.ty for it in self.expressions.visible + self.lent if it.lendable
        }
        holders["function"] = self.types[-1]
        parameters: list[tuple[str, Type, str | None]] = []
        for space in self.random.sample(list(holders), self.random.choice([0, 1, 1, 2])):
            pointees = [ty for ty in self.types if leads_to(holders[space], ty, False)]
            parameters.append((self.statements.name("p"), self.random.choice(pointees), space))
        return parameters

    def function(self, length: int) -> None:
        choose, visible = self.random.choice, self.expressions.visible
        result = choose([None, I32, U32, I32, U32, BOOL, choose(self.types), self.types[-1]])
        parameters = [
            (self.statements.name("p"), choose(self.types), None),
            *self.pointer_parameters(),
        ]
        self.random.shuffle(parameters)
        outer, spelled = len(visible), []
        for name, ty, space in parameters:
            visible.append(
                Variable((tree.pointee if space else tree.named)(name, ty), space or "value")
            )
            spelled.append(f"{name}: {pointer_type(space, ty) if space else ty.name}")
        self.expressions.calls_left = length // 2
        body = self.flow.body(Context(NESTING - 1, result, ("return",)), length)
        ending = tree.block(self.flow.returning(result))
        del visible[outer:]

        name = self.statements.name("f")
        header = f"fn {name}({', '.join(spelled)}){f' -> {result.name}' if result else ''}"
        self.define(name, header, tree.block(*body), ending)
        self.expressions.functions.append(Function(name, parameters, result))

    def define(self, name: str, header: str, *blocks: Node) -> None:
        pattern = f"{header} {{\n{'$' * len(blocks)}}}"
        self.functions[name] = tree.statement(pattern, tree.block().meaning, *blocks)

    def main(self, length: int) -> None:
        visible = self.expressions.visible
        visible += self.lent
        unseen = [each.place for each in visible if each.space in ("private", "workgroup")]
        # Something for each pointer into function memory to point at.
        name, ty = self.statements.name("v"), self.types[-1]
        body = [bind(f"var {name} = $;", name, self.expressions.of(ty, 0))]
        visible.append(Variable(tree.named(name, ty), "function"))
        unseen.append(visible[-1].place)

        self.expressions.calls_left = length + 1
        body += self.flow.body(Context(NESTING), length + 1)
        text = "".join(node.text for node in [*self.functions.values(), *body[1:]])
        for place in (place for place in unseen if place.pattern in NAME.findall(text)):
            seen = self.declare(f"seen_{place.pattern}", place.ty, STORAGE)
            body.append(assign(seen, tree.load(place)))
        twin = self.random.choice(self.types[:9])
        body += self.statements.twins(self.declare("twins", types.array(twin, 2), STORAGE))
        body += self.statements.constants(self.declare("folded", types.array(I32, 6), STORAGE))
        self.define("main", "@compute @workgroup_size(1)\nfn main()", tree.block(*body))
