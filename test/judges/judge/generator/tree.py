"""The tree of a program. Each node can spell itself as WGSL, and evaluate itself."""

import re
import struct
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from enum import Enum, IntEnum, auto
from textwrap import indent

from .invocations import Invocation
from .types import BOOL, F16, F32, FLOATS, I32, Type, Value, copy

# Stands for the element of the buffer `input` that holds this word, until the program is spelled.
INPUT_WORD = re.compile(r"<word (\d+)>")
FROM_WORD = {BOOL: "($ != 0)", I32: "i32($)", F32: "bitcast<f32>($)", F16: "f16(bitcast<f32>($))"}


class Role(Enum):
    """What a node is, and so what running it gives."""

    LITERAL = auto()  # A value.
    VALUE = auto()
    PLACE = auto()  # A container, and a key in it.
    STATEMENT = auto()  # The jump that ends it, if any: "break", "continue" or "return".
    BLOCK = auto()  # The same.


class Stage(IntEnum):
    """When a value is known."""

    CONST = 0
    OVERRIDE = 1
    RUNTIME = 2


@dataclass(frozen=True, eq=False)
class Node:
    role: Role
    pattern: str  # With `$` for each child.
    meaning: Callable[..., Value]  # Takes the invocation, then the children.
    children: tuple["Node", ...] = ()
    ty: Type = BOOL  # Of a value or a place.
    stage: Stage = Stage.RUNTIME

    def run(self, invocation: Invocation) -> Value:
        return self.meaning(invocation, *self.children)

    @property
    def text(self) -> str:
        texts = [child.text for child in self.children]
        if self.role == Role.BLOCK:
            return "".join(indent(text, "  ") + "\n" for text in texts)
        first, *rest = self.pattern.split("$")
        return first + "".join(text + after for text, after in zip(texts, rest, strict=True))

    def descendants(self) -> Iterator["Node"]:
        for child in self.children:
            yield child
            yield from child.descendants()


def combine(ty: Type, pattern: str, compute: Callable[..., Value], *operands: Node) -> Node:
    """A pure operation, whose operands are evaluated left to right."""

    def meaning(invocation: Invocation, *operands: Node) -> Value:
        return compute(*[operand.run(invocation) for operand in operands])

    return Node(Role.VALUE, pattern, meaning, operands, ty, max(each.stage for each in operands))


def call_pattern(name: str, count: int) -> str:
    return f"{name}({', '.join('$' * count)})"


def construct(ty: Type, *parts: Node) -> Node:
    return combine(ty, call_pattern(ty.name, len(parts)), lambda *parts: list(parts), *parts)


def literal(ty: Type, value: Value) -> Node:
    if ty.parts:
        return construct(ty, *map(literal, ty.parts, value))
    if ty == BOOL:
        text = str(value).lower()
    else:
        text = f"{ty.name}({value})" if value < 0 or ty == F16 else f"{abs(value)}{ty.name[0]}"
    return Node(Role.LITERAL, text, lambda _: value, (), ty, Stage.CONST)


def opaque(ty: Type, value: Value) -> Node:
    """A value that is read from a buffer, so that no compiler knows it."""
    if ty.parts:
        return construct(ty, *map(opaque, ty.parts, value))
    word = struct.unpack("<I", struct.pack("<f", value))[0] if ty in FLOATS else value % 2**32
    pattern = FROM_WORD.get(ty, "$")
    return Node(Role.VALUE, pattern.replace("$", f"<word {word}>"), lambda _: value, (), ty)


def at_run_time(node: Node) -> Node:
    """The same expression, with each of its literals read from a buffer."""
    if node.role == Role.LITERAL:
        return opaque(node.ty, node.run(Invocation()))
    return replace(node, children=tuple(map(at_run_time, node.children)), stage=Stage.RUNTIME)


def named(name: str, ty: Type) -> Node:
    return Node(Role.PLACE, name, lambda invocation: (invocation.memory, name), (), ty)


def own_element(name: str, ty: Type) -> Node:
    return Node(Role.PLACE, f"{name}[me]", lambda invocation: invocation.own(name), (), ty)


def pointee(name: str, ty: Type) -> Node:
    return Node(Role.PLACE, f"(*{name})", lambda invocation: invocation.memory[name], (), ty)


def part(whole: Node, position: int, index: Node | None = None) -> Node:
    def meaning(invocation: Invocation, whole: Node, *index: Node) -> Value:
        container, key = whole.run(invocation)
        # An index out of bounds, negative or not, selects the last element.
        at = min(index[0].run(invocation) % 2**32, len(whole.ty.parts) - 1) if index else position
        return container[key], at

    pattern = "$[$]" if index else "$" + whole.ty.accessor(position)
    children = (whole, index) if index else (whole,)
    return Node(Role.PLACE, pattern, meaning, children, whole.ty.parts[position])


def temporary(value: Node) -> Node:
    """Lets `part` select from a value."""
    return Node(
        Role.PLACE, "$", lambda invocation, value: ([value.run(invocation)], 0), (value,), value.ty
    )


def load(place: Node) -> Node:
    def meaning(invocation: Invocation, place: Node) -> Value:
        container, key = place.run(invocation)
        return copy(container[key])

    return Node(Role.VALUE, "$", meaning, (place,), place.ty)


def statement(pattern: str, meaning: Callable[..., str | None], *children: Node) -> Node:
    return Node(Role.STATEMENT, pattern, meaning, children)


def block(*statements: Node) -> Node:
    def meaning(invocation: Invocation, *statements: Node) -> str | None:
        return next(filter(None, (each.run(invocation) for each in statements)), None)

    return Node(Role.BLOCK, "", meaning, statements)
