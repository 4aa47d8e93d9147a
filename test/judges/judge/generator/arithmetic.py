"""What WGSL defines for operators and builtins, on Python's numbers."""

import math
import operator
from collections.abc import Callable

from .invocations import Unsuitable
from .types import BOOL, F16, F32, FLOATS, I32, Type, Value, wrap

Operation = Callable[..., Value]
# The finest and the largest of each type. A sum of four within these is exact in any order.
FLOAT_BOUNDS = {F32: (2.0**-8, 2.0**13), F16: (2.0**-3, 2.0**6)}


def divide(left: int, right: int) -> int:
    if right == 0 or (left, right) == (-(2**31), -1):
        return left
    return abs(left) // abs(right) * (1 if (left < 0) == (right < 0) else -1)


def remainder(left: int, right: int) -> int:
    if right == 0 or (left, right) == (-(2**31), -1):
        return 0
    return left - divide(left, right) * right


def trailing_zeros(number: int) -> int:
    return (number & -number).bit_length() - 1 if number else 32


OPERATORS: dict[str, Operation] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": divide,
    "%": remainder,
    "&": operator.and_,
    "|": operator.or_,
    "^": operator.xor,
    "<<": lambda value, count: value << count % 32,
    ">>": lambda value, count: value >> count % 32,
}
COMPARISONS: dict[str, Operation] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
# By name: how many operands it takes, and what it does.
INTEGER_BUILTINS: dict[str, tuple[int, Operation]] = {
    "~": (1, operator.invert),
    "abs": (1, abs),
    "min": (2, min),
    "max": (2, max),
    "clamp": (3, lambda value, low, high: min(max(value, low), high)),
    "countOneBits": (1, lambda value: (value % 2**32).bit_count()),
    "countLeadingZeros": (1, lambda value: 32 - (value % 2**32).bit_length()),
    "countTrailingZeros": (1, trailing_zeros),
    "firstTrailingBit": (1, lambda value: trailing_zeros(value) if value else -1),
    "firstLeadingBit": (1, lambda value: (~value if value < 0 else value).bit_length() - 1),
    "reverseBits": (1, lambda value: int(f"{value % 2**32:032b}"[::-1], 2)),
}
FLOAT_BUILTINS: dict[str, tuple[int, Operation]] = {
    "-": (1, operator.neg),
    "abs": (1, abs),
    "min": (2, min),
    "max": (2, max),
    "floor": (1, math.floor),
    "ceil": (1, math.ceil),
    "trunc": (1, math.trunc),
    "round": (1, round),
    "fract": (1, lambda value: value % 1),
    "saturate": (1, lambda value: min(max(value, 0), 1)),
    "step": (2, operator.le),
}


def extract_bits(scalar: Type, value: int, offset: int, count: int) -> int:
    offset = min(offset, 32)
    count = min(count, 32 - offset)
    field = value >> offset & (1 << count) - 1
    is_negative = scalar == I32 and count > 0 and field >> count - 1
    return field - (1 << count) if is_negative else field


def insert_bits(value: int, field: int, offset: int, count: int) -> int:
    mask = (1 << min(count, 32)) - 1 << min(offset, 32)
    return value & ~mask | field << min(offset, 32) & mask


def sign(value: float) -> int:
    return (value > 0) - (value < 0)


def truncate(scalar: Type, value: float) -> int:
    """Saturates at the integers in range that `f32` can hold."""
    low, high = (-(2**31), 2**31 - 128) if scalar == I32 else (0, 2**32 - 256)
    return min(max(int(value), low), high)


def pack_bytes(lanes: list[int], low: float = -math.inf, high: float = math.inf) -> int:
    return int.from_bytes([int(min(max(lane, low), high)) % 256 for lane in lanes], "little")


def unpack_bytes(scalar: Type, word: int) -> list[int]:
    return [extract_bits(scalar, word, offset, 8) for offset in range(0, 32, 8)]


def fma(scalar: Type, left: float, right: float, addend: float) -> float:
    return exact(scalar, left * right) + addend


def exact(scalar: Type, number: float) -> float:
    finest, largest = FLOAT_BOUNDS[scalar]
    if abs(number) > largest or number % finest:
        raise Unsuitable("a float may be rounded")
    return float(number)


def fit(scalar: Type, number: Value) -> Value:
    if scalar in FLOATS:
        return exact(scalar, number)
    return bool(number) if scalar == BOOL else wrap(number, scalar)


def each(ty: Type, operation: Operation, *operands: Value) -> Value:
    """Applies `operation` to each component of a `ty`. A scalar operand serves them all."""
    if not ty.parts:
        return fit(ty, operation(*operands))
    return [
        each(part, operation, *(x[lane] if isinstance(x, list) else x for x in operands))
        for lane, part in enumerate(ty.parts)
    ]


def dot(scalar: Type, left: list[Value], right: list[Value]) -> Value:
    return fit(scalar, sum(fit(scalar, x * y) for x, y in zip(left, right, strict=True)))


def transpose(columns: list[list[float]]) -> list[list[float]]:
    return [list(row) for row in zip(*columns, strict=True)]


def row_times_matrix(scalar: Type, row: list[float], columns: list[list[float]]) -> list[float]:
    return [dot(scalar, row, column) for column in columns]


def matrix_times_column(
    scalar: Type, columns: list[list[float]], column: list[float]
) -> list[float]:
    return row_times_matrix(scalar, column, transpose(columns))


def matrix_times_matrix(
    scalar: Type, left: list[list[float]], right: list[list[float]]
) -> list[list[float]]:
    return [matrix_times_column(scalar, left, column) for column in right]
