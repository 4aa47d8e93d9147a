"""Draws a program's types, variables and functions."""

import math
import re
from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random

from . import tree, types
from .arithmetic import fit
from .collectives import Collectives
from .control_flow import Context, ControlFlow
from .expressions import READ_ONLY_SPACES, Expressions, Function, Variable, leads_to
from .invocations import Unsuitable
from .launches import KINDS, Launch, draw_launch
from .program import NAME, Global, Program
from .statements import TOTALS, Statements, assign, bind
from .textures import Textures
from .tree import Node, Role, Stage
from .types import BOOL, F16, F32, I32, U32, Type, Value, copy

STORAGE = "storage, read_write"
NESTING = 3
# Mesa's time to compile grows faster than a program, so many small ones find more than a few large.
DEFAULT_SIZE = 250
# By name, the share of programs that may have each.
FEATURES = {"f16": 0.2, "textures": 0.3}


@dataclass(frozen=True)
class Recipe:
    """With a seed, this decides a program."""

    size: int = DEFAULT_SIZE
    kinds: tuple[str, ...] = tuple(KINDS)
    features: tuple[str, ...] = tuple(FEATURES)


def generate(seed: int, recipe: Recipe) -> Program:
    """A program that weighs from a third of the recipe's size to all of it."""
    random, size = Random(seed), recipe.size
    (kind,) = random.choices(recipe.kinds, [KINDS[kind].share for kind in recipe.kinds])
    features = [name for name in recipe.features if random.random() < FEATURES[name]]
    launch = draw_launch(random, kind)
    while True:
        with suppress(Unsuitable):
            generation = Generation(random, launch, features)
            program = generation.program(length=round(math.sqrt(size) / 8))
            if (
                size / 3 <= weight(program, program.functions["main"]) <= size
                and re.search(KINDS[kind].hallmark, "".join(program.declarations().values()))
                and not all(each.is_helper for each in program.evaluate())
            ):
                return program


def weight(program: Program, function: Node) -> int:
    """How many scalars a function computes, once its calls are inlined."""
    nodes = [node for node in function.descendants() if node.stage == Stage.RUNTIME]
    scalars = sum(max(node.ty.size // 4, 1) for node in nodes if node.role == Role.VALUE)
    callees = filter(None, (program.functions.get(node.pattern.split("(")[0]) for node in nodes))
    return scalars + sum(weight(program, callee) for callee in callees)


def draw_types(random: Random, real: Type) -> list[Type]:
    """Each array and structure is made of earlier types, and the last holds the most."""
    choose, between = random.choice, random.randint
    chosen = [I32, U32, I32, U32, real, types.matrix(between(2, 4), between(2, 4), real)]
    chosen += [types.vector(between(2, 4), scalar) for scalar in (I32, U32, real)]
    for number in range(2):
        small = [ty for ty in chosen[2:] if ty.size <= 32]
        chosen.append(types.array(choose(small), between(1, 3)))
        parts = [chosen[-1], *random.choices(small, k=between(1, 2))]
        random.shuffle(parts)
        members = [(ty, choose([0, 0, 0, 4, 16]), choose([1, 1, 1, 1, 16, 32])) for ty in parts]
        chosen.append(types.structure(f"S{number}", members))
    return chosen


def pointer_type(space: str, ty: Type) -> str:
    space, *access = space.split(", ")
    return f"ptr<{', '.join([space, ty.name, *access])}>"


class Generation:
    def __init__(self, random: Random, launch: Launch, features: list[str]) -> None:
        self.random, self.launch, self.features = random, launch, features
        floats = (F32, F16) if "f16" in features else (F32,)
        self.types = draw_types(random, floats[-1])
        self.expressions = Expressions(random, floats)
        self.statements = Statements(self.expressions, self.types)
        self.flow = ControlFlow(self.statements)
        self.globals: dict[str, Global] = {}
        self.functions: dict[str, Node] = {}
        # Only `main` names these, and other functions reach them through pointers.
        self.lent: list[Variable] = []
        self.writable_spaces = ["private", STORAGE] + ["workgroup"] * (not launch.draws)

    def program(self, length: int) -> Program:
        self.declare_checksum()
        self.declare_variables()
        self.declare_constants()
        self.declare_special_arrays()
        if self.launch.size > 1:
            self.add_teamwork()
        if "textures" in self.features:
            textures = Textures(self.statements, self.launch, self.globals)
            self.expressions.sources.append(textures.expression)
            self.statements.effects.append(textures.store)
        if self.launch.size > 1 or self.expressions.chance(0.3):
            self.pure_function()
        for _ in range(length):
            self.function(length)
        self.main(length)
        if any(it.ty.size % 4 for name, it in self.globals.items() if name.startswith("sized")):
            raise Unsuitable("a buffer ends with a whole word, which may hold one more `f16`")
        return Program(self.launch, tuple(self.types), self.globals, self.functions)

    def declare(self, name: str, ty: Type, space: str, is_unsized: bool = False) -> Node:
        """Returns the place that an invocation may use: its own element, if others write too."""
        is_divided = self.launch.size > 1 and space in ("workgroup", STORAGE)
        if not is_divided:
            self.declare_whole(name, ty, space, ty.make(self.expressions.number), is_unsized)
            return tree.named(name, ty)
        values = {variant: ty.make(self.expressions.number) for variant in self.launch.variants}
        elements = [copy(values[variant]) for variant in self.launch.variants]
        self.declare_whole(name, types.array(ty, self.launch.size), space, elements, is_unsized)
        return tree.own_element(name, ty)

    def declare_whole(
        self, name: str, ty: Type, space: str, value: Value, is_unsized: bool = False
    ) -> None:
        text = f"var<{space}> {name}: {f'array<{ty.parts[0].name}>' if is_unsized else ty.name}"
        if space == "private" and ty.size <= 32:
            text += f" = {tree.literal(ty, value).text}"
        elif space in ("private", "workgroup"):
            value = ty.make(lambda scalar: fit(scalar, 0))
        self.globals[name] = Global(f"{text};", ty, space, value)

    def declare_checksum(self) -> None:
        self.expressions.checksum = self.declare("checksum", U32, STORAGE)
        place = self.expressions.checksum.pattern
        text = f"fn note(value: u32) {{ {place} = {place} * 31 + value; }}"
        self.globals["note"] = Global(text, U32, "function", 0)

    def declare_variables(self) -> None:
        name, composites = self.statements.name, self.types[5:] + self.types[-3:]
        visible, space = self.expressions.visible, self.random.choice(READ_ONLY_SPACES)
        place = self.declare(name("g"), self.random.choice(composites), space)
        visible.append(Variable(place, space, is_uniform=True))
        for space in self.random.sample(self.writable_spaces, 2):
            place = self.declare(name("g"), self.random.choice(composites), space)
            visible.append(Variable(place, space, lendable=False))
        space = self.random.choice(self.writable_spaces)
        place = self.declare(name("lent"), self.random.choice(composites), space)
        self.lent.append(Variable(place, space))
        # Immediate data can hold no array and no `f16`.
        plain = self.types[6:8] if "f16" in self.features else self.types[5:9]
        place = self.declare(name("g"), self.random.choice(plain), "immediate")
        visible.append(Variable(place, "immediate", lendable=False, is_uniform=True))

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
        self.expressions.visible.append(Variable(element, "value", lendable=False, is_uniform=True))

    def declare_special_arrays(self) -> None:
        """Those that are no values: one that is sized at run time, and those of atomics."""
        name, ty = self.statements.name("sized"), self.random.choice(self.types[:-2])
        if self.launch.size == 1:
            ty = replace(types.array(ty, self.random.randint(1, 3)), name=f"array<{ty.name}>")
        place = self.declare(name, ty, STORAGE, is_unsized=True)
        self.expressions.visible.append(Variable(place, STORAGE, lendable=False))
        count = len(self.globals[name].ty.parts)
        self.expressions.scalars.append(
            Node(Role.VALUE, f"arrayLength(&{name})", lambda _: count, (), U32)
        )
        scalars = self.random.sample([I32, U32], 2)
        for scalar, space in zip(scalars, self.writable_spaces[1:], strict=False):
            place = self.declare(self.statements.name("a"), types.atomics(scalar, 2), space)
            self.expressions.atomics.append(place)

    def add_teamwork(self) -> None:
        """What only a program of several invocations has."""
        launch, effects = self.launch, self.statements.effects
        self.globals["me"] = Global("var<private> me: u32;", U32, "private", 0)
        self.expressions.variant = Node(
            Role.VALUE, launch.variant, lambda it: launch.variants[it.index], (), U32
        )
        self.expressions.scalars.append(self.expressions.variant)
        totals = types.atomics(U32, len(TOTALS))
        self.declare_whole("totals", totals, STORAGE, totals.make(self.expressions.number))
        effects.append(self.statements.contribution)
        shared = [
            Variable(tree.named(name, each.ty), each.space)
            for name, each in self.globals.items()
            if each.space in ("workgroup", STORAGE) and name.startswith("g_")
        ]
        collectives = Collectives(self.statements, launch, shared)
        self.expressions.sources.append(collectives.expression)
        if not launch.draws:
            effects += [collectives.visit] * (4 if launch.kind == "workgroup" else 1)
        # A helper invocation may or may not take part in a quad operation.
        elif launch.kind != "quad":
            effects += [self.flow.discard] * 3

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
        choose = self.random.choice
        result = choose([None, I32, U32, I32, U32, BOOL, choose(self.types), self.types[-1]])
        parameters = [
            (self.statements.name("p"), choose(self.types), None),
            *self.pointer_parameters(),
        ]
        self.random.shuffle(parameters)
        self.expressions.calls_left = length // 2
        self.define_function(parameters, Context(NESTING - 1, result, ("return",)), length)

    def pure_function(self) -> None:
        """With no effects, nothing obliges a compiler to take its call out of an expression."""
        self.expressions.calls_left = 0
        with self.expressions.within(digest=self.statements.name("digest")):
            parameter = self.statements.name("p"), U32, None
            self.define_function([parameter], Context(1, U32, ("return",)), 1)

    def define_function(
        self, parameters: list[tuple[str, Type, str | None]], context: Context, length: int
    ) -> None:
        visible, digest = self.expressions.visible, self.expressions.scope.digest
        outer, spelled, result = len(visible), [], context.result
        for name, ty, space in parameters:
            visible.append(
                Variable((tree.pointee if space else tree.named)(name, ty), space or "value")
            )
            spelled.append(f"{name}: {pointer_type(space, ty) if space else ty.name}")
        is_collective = self.launch.size > 1 and self.expressions.chance(0.3 if digest else 0.6)
        body = [bind(f"var {digest} = $;", digest, tree.load(visible[-1].place))] if digest else []
        with self.expressions.within(is_converged=is_collective):
            body += self.flow.body(context, length)
            ending = tree.block(self.flow.returning(result))
        del visible[outer:]

        name = self.statements.name("f")
        header = f"fn {name}({', '.join(spelled)}){f' -> {result.name}' if result else ''} {{"
        self.define(name, header, tree.block(*body), ending)
        function = Function(name, parameters, result, is_collective, is_pure=bool(digest))
        self.expressions.functions.append(function)

    def define(self, name: str, opening: str, *blocks: Node) -> None:
        pattern = f"{opening}\n{'$' * len(blocks)}}}"
        self.functions[name] = tree.statement(pattern, tree.block().meaning, *blocks)

    def main(self, length: int) -> None:
        visible, is_single = self.expressions.visible, self.launch.size == 1
        visible += self.lent
        unseen = [each.place for each in visible if each.space in ("private", "workgroup")]
        for name, (ty, _) in self.launch.inputs.items():
            visible.append(Variable(tree.named(name, ty), "value"))
        # Something for each pointer into function memory to point at.
        name, ty = self.statements.name("v"), self.types[-1]
        body = [bind(f"var {name} = $;", name, self.expressions.of(ty, 0))]
        visible.append(Variable(tree.named(name, ty), "function"))
        unseen.append(visible[-1].place)

        self.expressions.calls_left = length + 1
        with self.expressions.within(is_converged=not is_single):
            body += self.flow.body(Context(NESTING), length + 1)
            ending = [self.flow.returning(types.vector(4, U32))] if self.launch.draws else []
        used = NAME.findall("".join(it.text for it in [*self.functions.values(), *body[1:]]))
        for place in unseen:
            if (name := NAME.findall(place.pattern)[0]) in used:
                body.append(
                    assign(self.declare(f"seen_{name}", place.ty, STORAGE), tree.load(place))
                )
        if is_single:
            twins = self.declare(
                "twins", types.array(self.random.choice(self.types[:9]), 2), STORAGE
            )
            body += self.statements.twins(twins)
            body += self.statements.constants(self.declare("folded", types.array(I32, 6), STORAGE))
        self.define("main", self.launch.opening, tree.block(*body), tree.block(*ending))
