"""The lint of valid MSL that Apple's compiler or devices are known to get wrong."""

from __future__ import annotations

import re
from collections.abc import Iterator

from .interface import Fault
from .outline import Function, Outline

# The miscompiled division is known to need a dividend that fits in 16 bits.
NARROWING_SHIFT = 16
TEXEL_WRITE = re.compile(r"write|atomic_(fetch_[a-z]+|max|min)")


def faults(outline: Outline) -> Iterator[Fault]:
    for function in outline.functions:
        for at in function.body:
            token = outline.tokens[at]
            if token == "switch":
                yield from _plain_returns(outline, outline.closers[at + 1] + 1)
            elif token in ("/", "%") and _divides_shifted_product(outline, function, at):
                yield at, "Apple silicon miscompiles the division of a shifted product"
            elif TEXEL_WRITE.fullmatch(token) and _lacks_fence(outline, function, at):
                yield at, "a write to a read_write texture needs a fence before and after it"


def _plain_returns(outline: Outline, opening: int) -> Iterator[Fault]:
    """Those in a block, and in its bare inner blocks, that no condition guards."""
    at, end = opening + 1, outline.closers.get(opening, opening)
    while at < end:
        if outline.tokens[at - 1] in (":", ";", "{", "}"):
            if outline.tokens[at] == "return":
                yield at, "a plain return in a switch can crash Apple's compiler"
            elif outline.tokens[at] == "{":
                yield from _plain_returns(outline, at)
        at = outline.closers.get(at, at) + 1


def _divides_shifted_product(outline: Outline, function: Function, operator: int) -> bool:
    tokens = outline.tokens
    if (_literal(tokens[operator + 1]) or 0).bit_count() == 1:
        return False
    dividend = _operand_before(outline, function, operator)
    if len(dividend) < 4 or tokens[dividend[-3] : dividend[-1]] != [">", ">"]:
        return False
    shifted = _operand_before(outline, function, dividend[-3])
    is_product = outline.find_plain(shifted.start, shifted.stop, "*") < shifted.stop
    return is_product and (_literal(tokens[dividend[-1]]) or 0) >= NARROWING_SHIFT


def _operand_before(outline: Outline, function: Function, operator: int) -> range:
    """What is in the parentheses before an operator, or the value of the constant named there."""
    tokens, last = outline.tokens, operator - 1
    for at in range(last - 1, function.body.start, -1):
        if tokens[last] == ")" and outline.closers.get(at) == last:
            is_call = tokens[at - 1].isidentifier() and tokens[at - 1] != "return"
            return range(0) if is_call else range(at + 1, last)
        if tokens[at - 2] == "const" and tokens[at : at + 2] == [tokens[last], "="]:
            return range(at + 2, outline.find_plain(at, operator, ";"))
    return range(0)


def _literal(token: str) -> int | None:
    digits = token.removesuffix("u")
    return int(digits) if digits.isdecimal() else None


def _lacks_fence(outline: Outline, function: Function, method: int) -> bool:
    tokens = outline.tokens
    texture = tokens[method - 2]
    is_read_write = any(
        each.name == texture and "read_write" in each.words for each in function.parameters
    )
    if not is_read_write or tokens[method - 1] != ".":
        return False
    fence = [texture, ".", "fence", "(", ")", ";"]
    start, end = method - 2, outline.find_plain(method, len(tokens), ";") + 1
    return not tokens[start - len(fence) : start] == fence == tokens[end : end + len(fence)]
