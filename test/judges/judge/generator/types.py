"""WGSL's types, their memory layout, and their values: numbers, or lists of values."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import Any

Value = Any


@dataclass(frozen=True)
class Type:
    name: str
    kind: str  # scalar, vector, matrix, array or struct
    size: int = 4
    align: int = 4
    parts: tuple["Type", ...] = field(default=(), hash=False)
    offsets: tuple[int, ...] = ()
    declaration: str = ""

    @property
    def scalar(self) -> "Type":
        return self.parts[0] if self.kind == "vector" else self

    def of(self, scalar: "Type") -> "Type":
        """The scalar or vector of this width that holds `scalar`."""
        return vector(len(self.parts), scalar) if self.parts else scalar

    def accessor(self, index: int) -> str:
        if self.kind == "vector":
            return "." + "xyzw"[index]
        return f".m{index}" if self.kind == "struct" else f"[{index}]"

    def make(self, scalar: Callable[["Type"], Value]) -> Value:
        return [part.make(scalar) for part in self.parts] if self.parts else scalar(self)

    def leaves(self, value: Value, offset: int = 0) -> Iterator[tuple[int, "Type", Value]]:
        """The offset, the type and the value of each scalar."""
        if not self.parts:
            yield offset, self, value
        for index, part in enumerate(self.parts):
            yield from part.leaves(value[index], offset + self.offsets[index])


BOOL, I32, U32, F32 = (Type(name, "scalar") for name in ("bool", "i32", "u32", "f32"))
F16 = Type("f16", "scalar", 2, 2)
FLOATS = F32, F16


def round_up(number: int, align: int) -> int:
    return -(-number // align) * align


def wrap(number: int, scalar: Type) -> int:
    return (number + 2**31) % 2**32 - 2**31 if scalar == I32 else number % 2**32


def copy(value: Value) -> Value:
    return [copy(part) for part in value] if isinstance(value, list) else value


@cache
def vector(width: int, scalar: Type) -> Type:
    name, size = f"vec{width}<{scalar.name}>", width * scalar.size
    align, offsets = round_up(width, 2) * scalar.size, tuple(range(0, size, scalar.size))
    return Type(name, "vector", size, align, (scalar,) * width, offsets)


def repeated(name: str, kind: str, element: Type, count: int) -> Type:
    stride = round_up(element.size, element.align)
    offsets = tuple(range(0, stride * count, stride))
    return Type(name, kind, stride * count, element.align, (element,) * count, offsets)


def matrix(columns: int, rows: int, scalar: Type) -> Type:
    return repeated(f"mat{columns}x{rows}<{scalar.name}>", "matrix", vector(rows, scalar), columns)


def array(element: Type, count: int) -> Type:
    return repeated(f"array<{element.name}, {count}>", "array", element, count)


def atomics(scalar: Type, count: int) -> Type:
    return repeated(f"array<atomic<{scalar.name}>, {count}>", "array", scalar, count)


def structure(name: str, members: list[tuple[Type, int, int]]) -> Type:
    """Each member comes with bytes to add to its size, and a least alignment."""
    end, most_align, offsets, lines = 0, 1, [], []
    for index, (member, extra, least_align) in enumerate(members):
        size, align = member.size + extra, max(member.align, least_align)
        attributes = f"@size({size}) " * bool(extra) + f"@align({align}) " * (align > member.align)
        lines.append(f"  {attributes}m{index}: {member.name},\n")
        offsets.append(round_up(end, align))
        end, most_align = offsets[-1] + size, max(most_align, align)
    parts, text = tuple(member for member, _, _ in members), f"struct {name} {{\n{''.join(lines)}}}"
    return Type(name, "struct", round_up(end, most_align), most_align, parts, tuple(offsets), text)
