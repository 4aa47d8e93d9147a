"""The operators and builtins that give each type."""

import operator
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, partial
from itertools import groupby

from . import arithmetic
from .arithmetic import Operation, each
from .tree import call_pattern
from .types import BOOL, F16, F32, FLOATS, I32, U32, Type, Value, matrix, vector, wrap

WIDTHS = 2, 3, 4


@dataclass(frozen=True)
class Overload:
    pattern: str
    operands: tuple[Type, ...]
    compute: Operation
    # Whether it is an error for these operands to be known before run time. The others are None.
    refuses: Callable[..., bool] = lambda *_: False


@cache
def giving(ty: Type, has_f16: bool) -> list[list[Overload]]:
    """Groups of overloads, each as likely as the next."""
    if ty.kind == "matrix":
        found = list(matrices(ty))
    elif ty.kind in ("scalar", "vector"):
        family = {BOOL: booleans, F32: floats, F16: floats}.get(ty.scalar, integers)
        found = [*family(ty), *shuffles(ty)]
    else:
        return []
    found = [it for it in found if has_f16 or all(each.scalar != F16 for each in it.operands)]
    groups = [list(group) for _, group in groupby(found, lambda it: it.pattern.split(".")[0])]
    # Operators are what range analysis and `-O` reason about.
    return groups + 2 * [group for group in groups if group[0].pattern.startswith("($ ")]


def lanewise(ty: Type, pattern: str, operation: Operation, *operands: Type) -> Overload:
    return Overload(pattern, operands, partial(each, ty, operation))


def builtins(ty: Type, table: dict[str, tuple[int, Operation]]) -> Iterator[Overload]:
    for name, (count, operation) in table.items():
        rule = any_lane(ty, bounds_are_reversed) if name == "clamp" else Overload.refuses
        yield Overload(call_pattern(name, count), (ty,) * count, partial(each, ty, operation), rule)


def any_lane(ty: Type, rule: Callable[..., bool]) -> Callable[..., bool]:
    return lambda *operands: any(each(vector(len(ty.parts) or 1, BOOL), rule, *operands))


def bounds_are_reversed(_: Value, low: Value, high: Value) -> bool:
    return None not in (low, high) and low > high


def field_is_too_wide(*operands: Value) -> bool:
    return None not in operands[-2:] and sum(operands[-2:]) > 32


def operator_is_refused(sign: str, scalar: Type, left: Value, right: Value) -> bool:
    if sign in ("/", "%"):
        return right == 0 or (left, right) == (-(2**31), -1)
    if sign not in ("<<", ">>") or right is None:
        return False
    overflows = sign == "<<" and left is not None and right < 32
    return bool(right >= 32 or (overflows and wrap(left << right, scalar) != left << right))


def operators(ty: Type) -> Iterator[tuple[str, Overload]]:
    """Those that also make compound assignments to a `ty`."""
    signs = "+-*" if ty.scalar in FLOATS else list(arithmetic.OPERATORS)
    for sign in signs:
        compute = partial(each, ty, arithmetic.OPERATORS[sign])
        rule = any_lane(ty, partial(operator_is_refused, sign, ty.scalar))
        rights = (
            [ty.of(U32)] if sign in ("<<", ">>") else [ty, ty.scalar if sign in "+-*/%" else ty]
        )
        for right in rights:
            yield sign, Overload(f"($ {sign} $)", (ty, right), compute, rule)


def integers(ty: Type) -> Iterator[Overload]:
    scalar, name = ty.scalar, ty.name
    yield from (overload for _, overload in operators(ty))
    yield from builtins(ty, arithmetic.INTEGER_BUILTINS)
    extract = partial(each, ty, partial(arithmetic.extract_bits, scalar))
    yield Overload("extractBits($, $, $)", (ty, U32, U32), extract, field_is_too_wide)
    insert = partial(each, ty, arithmetic.insert_bits)
    yield Overload("insertBits($, $, $, $)", (ty, ty, U32, U32), insert, field_is_too_wide)
    if scalar == I32:
        yield from builtins(ty, {"-": (1, operator.neg), "sign": (1, arithmetic.sign)})

    other, truncate = ty.of(U32 if scalar == I32 else I32), partial(arithmetic.truncate, scalar)
    yield lanewise(ty, f"bitcast<{name}>($)", int, other)
    yield lanewise(ty, f"{name}($)", int, other)
    yield lanewise(ty, f"{name}($)", int, ty.of(BOOL))
    for source in FLOATS:
        yield lanewise(ty, f"{name}($)", truncate, ty.of(source))
    yield lanewise(ty, f"{name}($ * 0x1p30f)", lambda x: truncate(x * 2**30), ty.of(F32))
    if not ty.parts:
        yield from dots(ty)
    yield from packed_bytes(ty)


def dots(scalar: Type) -> Iterator[Overload]:
    for width in WIDTHS:
        yield Overload("dot($, $)", (vector(width, scalar),) * 2, partial(arithmetic.dot, scalar))


def packed_bytes(ty: Type) -> Iterator[Overload]:
    letter, unpack = ty.scalar.name[0].upper(), partial(arithmetic.unpack_bytes, ty.scalar)
    if len(ty.parts) == 4:
        yield Overload(f"unpack4x{letter}8($)", (U32,), unpack)
    if not ty.parts:
        pattern = f"dot4{letter}8Packed($, $)"
        yield Overload(pattern, (U32, U32), lambda *words: arithmetic.dot(ty, *map(unpack, words)))
    if ty == U32:
        yield Overload("pack4xU8($)", (vector(4, U32),), arithmetic.pack_bytes)
        clamped = partial(arithmetic.pack_bytes, low=-128, high=127)
        yield Overload("pack4xI8Clamp($)", (vector(4, I32),), clamped)


def floats(ty: Type) -> Iterator[Overload]:
    scalar = ty.scalar
    yield from (overload for _, overload in operators(ty))
    yield from builtins(ty, arithmetic.FLOAT_BUILTINS)
    yield from builtins(
        ty, {"sign": (1, arithmetic.sign), "fma": (3, partial(arithmetic.fma, scalar))}
    )
    yield lanewise(ty, "($ / 2)", lambda x: x / 2, ty)
    yield lanewise(ty, "($ % 2)", lambda x: x - int(x / 2) * 2, ty)
    yield lanewise(ty, f"{ty.name}($)", float, ty.of(BOOL))
    yield lanewise(ty, f"{ty.name}($)", float, ty.of(F16 if scalar == F32 else F32))
    for source in I32, U32:
        pattern = f"{ty.name}($ % 8)"
        yield lanewise(ty, pattern, lambda x: arithmetic.remainder(x, 8), ty.of(source))
    if not ty.parts:
        yield from dots(ty)
        return
    times_column = partial(arithmetic.matrix_times_column, scalar)
    times_matrix = partial(arithmetic.row_times_matrix, scalar)
    for width in WIDTHS:
        size, other = len(ty.parts), vector(width, scalar)
        yield Overload("($ * $)", (matrix(width, size, scalar), other), times_column)
        yield Overload("($ * $)", (other, matrix(size, width, scalar)), times_matrix)


def matrices(ty: Type) -> Iterator[Overload]:
    columns, rows, scalar = len(ty.parts), len(ty.parts[0].parts), ty.parts[0].scalar
    yield lanewise(ty, "($ + $)", operator.add, ty, ty)
    yield lanewise(ty, "($ - $)", operator.sub, ty, ty)
    yield lanewise(ty, "($ * $)", operator.mul, scalar, ty)
    for inner in WIDTHS:
        operands = matrix(inner, rows, scalar), matrix(columns, inner, scalar)
        yield Overload("($ * $)", operands, partial(arithmetic.matrix_times_matrix, scalar))
    yield Overload("transpose($)", (matrix(rows, columns, scalar),), arithmetic.transpose)


def booleans(ty: Type) -> Iterator[Overload]:
    for sign, compare in arithmetic.COMPARISONS.items():
        for scalar in I32, U32, I32, U32, *FLOATS:
            yield lanewise(ty, f"($ {sign} $)", compare, ty.of(scalar), ty.of(scalar))
    yield lanewise(ty, "($ & $)", operator.and_, ty, ty)
    yield lanewise(ty, "($ | $)", operator.or_, ty, ty)
    yield lanewise(ty, "(!$)", operator.not_, ty)
    for scalar in I32, U32, *FLOATS:
        yield lanewise(ty, f"{ty.name}($)", bool, ty.of(scalar))
    for reduce in () if ty.parts else (all, any):
        for width in WIDTHS:
            yield Overload(f"{reduce.__name__}($)", (vector(width, BOOL),), reduce)


def shuffles(ty: Type) -> Iterator[Overload]:
    """What moves components without changing them."""
    for test in BOOL, ty.of(BOOL):
        yield lanewise(ty, "select($, $, $)", lambda no, yes, it: yes if it else no, ty, ty, test)
    if ty.parts:
        yield lanewise(ty, f"{ty.name}($)", lambda x: x, ty.scalar)
    for letters in "yxyy", "zxyx", "wzxy":
        letters = letters[: len(ty.parts) or 1]
        lanes = ["xyzw".index(letter) for letter in letters]
        source = vector(lanes[0] + 1, ty.scalar)
        yield Overload(f"$.{letters}", (source,), partial(swizzle, lanes))


def swizzle(lanes: list[int], source: list[Value]) -> Value:
    return [source[lane] for lane in lanes] if lanes[1:] else source[lanes[0]]
