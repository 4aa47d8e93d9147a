"""Random statements without control flow."""

from itertools import count

from . import overloads, tree
from .arithmetic import fit
from .expressions import READ_ONLY_SPACES, Expressions, Variable
from .tree import Memory, Node, statement
from .types import BOOL, F32, I32, U32, Type, copy, vector

DEPTH = 2
NOTE = "fn note(value: u32) { checksum = checksum * 31 + value; }"


def bind(pattern: str, name: str, value: Node) -> Node:
    return statement(pattern, lambda memory, value: memory.update({name: value.run(memory)}), value)


def assign(place: Node, value: Node) -> Node:
    def meaning(memory: Memory, place: Node, value: Node) -> None:
        container, key = place.run(memory)
        tree.store(container, key, value.run(memory))

    return statement("$ = $;", meaning, place, value)


def note(scalar: Node) -> Node:
    """Mixes a value into the checksum, where it outlives its variable."""

    def meaning(memory: Memory, scalar: Node) -> None:
        value = scalar.run(memory) * (256 if scalar.ty == F32 else 1)
        memory["checksum"] = fit(U32, memory["checksum"] * 31 + int(value))

    pattern = {U32: "$", F32: "u32(i32($ * 256))"}.get(scalar.ty, "u32($)")
    return statement(f"note({pattern});", meaning, scalar)


def discard(value: Node) -> Node:
    def meaning(memory: Memory, value: Node) -> None:
        value.run(memory)

    return statement("_ = $;", meaning, value)


class Statements:
    def __init__(self, expressions: Expressions, types: list[Type]) -> None:
        self.expressions, self.random, self.types = expressions, expressions.random, types
        self.numbers = count()

    def name(self, prefix: str) -> str:
        return f"{prefix}_{next(self.numbers)}"

    def any(self) -> Node:
        kinds = [self.declaration, self.assignment, self.update, self.pointer, self.call]
        kinds += [self.increment, self.swizzle_assignment]
        (kind,) = self.random.choices(kinds, [6, 5, 5, 2, 3, 1, 1])
        return kind() or self.declaration()

    def declaration(self) -> Node:
        ty, name = self.random.choice([BOOL, *self.types]), self.name("v")
        keyword = self.random.choice(["let", "var", "var"])
        if keyword == "var" and self.expressions.chance(0.3):
            zero = ty.make(lambda scalar: fit(scalar, 0))
            node = statement(f"var {name}: {ty.name};", lambda it: it.update({name: copy(zero)}))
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

        def meaning(memory: Memory, place: Node, value: Node) -> None:
            container, key = place.run(memory)
            tree.store(container, key, overload.compute(copy(container[key]), value.run(memory)))

        _, value = self.expressions.accepted(overload, operands)
        return statement(f"$ {sign}= $;", meaning, place, value)

    def increment(self) -> Node | None:
        step, place = self.random.choice([1, -1]), self.target(self.random.choice([I32, U32]))

        def meaning(memory: Memory, place: Node) -> None:
            container, key = place.run(memory)
            container[key] = fit(place.ty, container[key] + step)

        return place and statement("$++;" if step > 0 else "$--;", meaning, place)

    def swizzle_assignment(self) -> Node | None:
        ty = self.random.choice([ty for ty in self.types if ty.kind == "vector"])
        lanes = self.random.sample(range(len(ty.parts)), 2)

        def meaning(memory: Memory, place: Node, value: Node) -> None:
            container, key = place.run(memory)
            container[key][lanes[0]], container[key][lanes[1]] = value.run(memory)

        pattern = f"$.{''.join('xyzw'[lane] for lane in lanes)} = $;"
        value = self.expressions.of(vector(2, ty.scalar), DEPTH)
        return (place := self.target(ty)) and statement(pattern, meaning, place, value)

    def call(self) -> Node | None:
        if not self.expressions.functions:
            return None
        function = self.random.choice(self.expressions.functions)
        call = self.expressions.call(function, DEPTH - 1)
        return discard(call) if call and function.result else call

    def observe(self, place: Node) -> Node:
        """Notes one scalar of a variable."""
        while place.ty.parts:
            place = tree.part(place, self.random.randrange(len(place.ty.parts)))
        return note(tree.load(place))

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
