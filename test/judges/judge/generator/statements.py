"""Random statements without control flow."""

import operator
from collections.abc import Callable
from itertools import count

from . import overloads, tree
from .arithmetic import Operation, fit
from .expressions import READ_ONLY_SPACES, Expressions, Variable
from .invocations import Invocation
from .tree import Node, statement
from .types import BOOL, FLOATS, I32, U32, Type, copy, vector

DEPTH = 2
# The atomics in `totals`, each of which ends the same in whatever order invocations get to it.
TOTALS: dict[str, Operation] = {"Add": operator.add, "Max": max, "Xor": operator.xor}


def bind(pattern: str, name: str, value: Node) -> Node:
    return statement(
        pattern,
        lambda invocation, value: invocation.memory.update({name: value.run(invocation)}),
        value,
    )


def assign(place: Node, value: Node) -> Node:
    def meaning(invocation: Invocation, place: Node, value: Node) -> None:
        container, key = place.run(invocation)
        invocation.store(container, key, value.run(invocation))

    return statement("$ = $;", meaning, place, value)


def note(scalar: Node, digest: str = "") -> Node:
    """Mixes a value into the checksum, where it outlives its variable, or else into `digest`."""

    def meaning(invocation: Invocation, scalar: Node) -> None:
        value = scalar.run(invocation) * (256 if scalar.ty in FLOATS else 1)
        container, key = (invocation.memory, digest) if digest else invocation.own("checksum")
        invocation.store(container, key, fit(U32, container[key] * 31 + int(value)))

    word = "u32(i32($ * 256))" if scalar.ty in FLOATS else "$" if scalar.ty == U32 else "u32($)"
    pattern = f"{digest} = {digest} * 31 + {word};" if digest else f"note({word});"
    return statement(pattern, meaning, scalar)


def ignore(value: Node) -> Node:
    def meaning(invocation: Invocation, value: Node) -> None:
        value.run(invocation)

    return statement("_ = $;", meaning, value)


class Statements:
    def __init__(self, expressions: Expressions, types: list[Type]) -> None:
        self.expressions, self.random, self.types = expressions, expressions.random, types
        self.numbers = count()
        # These draw what only some kinds of program have.
        self.effects: list[Callable[[], Node | None]] = []

    def name(self, prefix: str) -> str:
        return f"{prefix}_{next(self.numbers)}"

    def any(self) -> Node:
        kinds = [self.declaration, self.assignment, self.update, self.pointer, self.call]
        kinds += [self.increment, self.swizzle_assignment, self.special, self.effect]
        weights = [6, 5, 5, 2, 3, 1, 1, 7 * len(self.expressions.sources), 2 * len(self.effects)]
        (kind,) = self.random.choices(kinds, weights)
        return kind() or self.declaration()

    def note(self, scalar: Node) -> Node:
        return note(scalar, self.expressions.scope.digest)

    def special(self) -> Node | None:
        value = self.expressions.special(DEPTH - 2)
        return value and self.observe(tree.temporary(value))

    def effect(self) -> Node | None:
        return None if self.expressions.scope.digest else self.random.choice(self.effects)()

    def contribution(self) -> Node:
        position, (name, operation) = self.random.choice(list(enumerate(TOTALS.items())))

        def meaning(invocation: Invocation, value: Node) -> None:
            operand, totals = value.run(invocation), invocation.memory["totals"]
            invocation.store(totals, position, fit(U32, operation(totals[position], operand)))

        value = self.expressions.of(U32, DEPTH - 1)
        return statement(f"atomic{name}(&totals[{position}], $);", meaning, value)

    def declaration(self) -> Node:
        ty, name = self.random.choice([BOOL, *self.types]), self.name("v")
        keyword = self.random.choice(["let", "var", "var"])
        if keyword == "var" and self.expressions.chance(0.3):
            zero = ty.make(lambda scalar: fit(scalar, 0))
            node = statement(
                f"var {name}: {ty.name};", lambda it: it.memory.update({name: copy(zero)})
            )
        else:
            node = bind(f"{keyword} {name} = $;", name, self.expressions.of(ty, DEPTH))
        space = "value" if keyword == "let" else "function"
        self.expressions.visible.append(Variable(tree.named(name, ty), space))
        return node

    def pointer(self) -> Node | None:
        ty, name = self.random.choice(self.types), self.name("p")
        root = self.random.choice(self.expressions.visible)
        place = self.expressions.place(ty, DEPTH, [root], into_vectors=False)
        if root.space in ("value", "immediate") or not place:
            return None
        self.expressions.visible.append(Variable(tree.pointee(name, ty), root.space, root.lendable))
        return bind(f"let {name} = &$;", name, place)

    def target(self, ty: Type) -> Node | None:
        fixed = "value", "immediate", *READ_ONLY_SPACES
        roots = [root for root in self.expressions.visible if root.space not in fixed]
        if self.expressions.scope.digest:
            roots = [root for root in roots if root.space == "function"]
        return self.expressions.place(ty, DEPTH - 1, roots)

    def assignment(self) -> Node | None:
        place = self.target(self.random.choice(self.types))
        return place and assign(place, self.expressions.of(place.ty, DEPTH))

    def update(self) -> Node | None:
        ty = self.random.choice([ty for ty in self.types if ty.kind in ("scalar", "vector")])
        sign, overload = self.random.choice(list(overloads.operators(ty)))
        if not (place := self.target(ty)):
            return None
        operands = [tree.load(place), self.expressions.of(overload.operands[1], DEPTH)]

        def meaning(invocation: Invocation, place: Node, value: Node) -> None:
            container, key = place.run(invocation)
            invocation.store(
                container, key, overload.compute(copy(container[key]), value.run(invocation))
            )

        _, value = self.expressions.accepted(overload, operands)
        return statement(f"$ {sign}= $;", meaning, place, value)

    def increment(self) -> Node | None:
        step, place = self.random.choice([1, -1]), self.target(self.random.choice([I32, U32]))

        def meaning(invocation: Invocation, place: Node) -> None:
            container, key = place.run(invocation)
            invocation.store(container, key, fit(place.ty, container[key] + step))

        return place and statement("$++;" if step > 0 else "$--;", meaning, place)

    def swizzle_assignment(self) -> Node | None:
        ty = self.random.choice([ty for ty in self.types if ty.kind == "vector"])
        lanes = self.random.sample(range(len(ty.parts)), 2)

        def meaning(invocation: Invocation, place: Node, value: Node) -> None:
            container, key = place.run(invocation)
            for lane, component in zip(lanes, value.run(invocation), strict=True):
                invocation.store(container[key], lane, component)

        pattern = f"$.{''.join('xyzw'[lane] for lane in lanes)} = $;"
        value = self.expressions.of(vector(2, ty.scalar), DEPTH)
        return (place := self.target(ty)) and statement(pattern, meaning, place, value)

    def call(self) -> Node | None:
        if not (functions := self.expressions.callable()):
            return None
        function = self.random.choice(functions)
        call = self.expressions.call(function, DEPTH - 1)
        return ignore(call) if call and function.result else call

    def observe(self, place: Node) -> Node:
        """Notes one scalar of a variable."""
        while place.ty.parts:
            place = tree.part(place, self.random.randrange(len(place.ty.parts)))
        return self.note(tree.load(place))

    def twins(self, stored: Node) -> list[Node]:
        """One expression, evaluated by the compiler and then by the device."""
        constant = self.expressions.constant(stored.ty.parts[0], DEPTH + 1)
        values = constant, tree.at_run_time(constant)
        return [assign(tree.part(stored, at), value) for at, value in enumerate(values)]

    def constants(self, stored: Node) -> list[Node]:
        """More const-expressions, which cost a device next to nothing."""
        return [
            assign(tree.part(stored, at), self.expressions.constant(ty, DEPTH + 2))
            for at, ty in enumerate(stored.ty.parts)
        ]
