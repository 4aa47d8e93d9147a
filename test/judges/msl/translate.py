"""Rewrites MSL as C++ for OpenCL, line for line. include/language.h maps the keywords."""

from __future__ import annotations

from collections.abc import Mapping

from .interface import slot
from .outline import ADDRESS_SPACES, MESH_STAGES, TOKEN, Function, Outline

CONSTANT_AS_DEVICE = {"constant": ["const", "device"]}
DEVICE_AS_THREADGROUP = {"device": ["threadgroup"]}
# What a function constant holds if the host gives it nothing.
UNDEFINED = b"\x5a" * 8
STRING_ESCAPES = str.maketrans({'"': r"\"", "\\": r"\\", "\n": r"\n", "\r": r"\r"})

MOVE_DEVICE = """\
#pragma push_macro("device")
#undef device
#define device __local
#define atomic_max_explicit __atomic_64_in_any_space
#define atomic_min_explicit __atomic_64_in_any_space
"""
RESTORE_DEVICE = """\
#pragma pop_macro("device")
#undef atomic_max_explicit
#undef atomic_min_explicit
"""


def for_checking(outline: Outline) -> str:
    """The shader, after a second copy where `constant` and `device` need telling apart."""
    shader = translate(outline)
    if not _mixes_constant_and_device(outline):
        return shader
    copy = translate(outline, DEVICE_AS_THREADGROUP)
    return f"{MOVE_DEVICE}namespace __device_moved {{\n{copy}}}\n{RESTORE_DEVICE}{shader}"


def translate(
    outline: Outline,
    merged: dict[str, list[str]] = CONSTANT_AS_DEVICE,
    constants: Mapping[int, bytes] | None = None,
) -> str:
    """The shader, for a compiler that sees no difference between the `merged` address spaces."""
    edits: dict[int, str] = {}
    _define_function_constants(outline, constants or {}, edits)
    _copy_conditional_operands(outline, edits)
    for function in outline.functions:
        if function.stage in ("kernel", *MESH_STAGES):
            _allocate_threadgroup_variables(outline, function, edits)
        elif function.owner and function.body and _is_thread_method(function):
            edits[function.body.start] = " thread {"
    for function in _duplicate_overloads(outline, merged):
        edits.update(dict.fromkeys(function.tokens, ""))
    return f'#line 1 "{outline.name.translate(STRING_ESCAPES)}"\n{_edited(outline, edits)}\n'


def _edited(outline: Outline, edits: dict[int, str]) -> str:
    """The text with some tokens replaced."""
    lines = outline.text.split("\n")
    first_tokens: dict[int, int] = {}
    for at in edits:
        line = outline.lines[at]
        if line not in first_tokens:
            first_tokens[line] = outline.lines.index(line, max(0, at - len(lines[line - 1])))
    for line, first in first_tokens.items():
        pieces, position = [], 0
        for at, token in enumerate(TOKEN.finditer(lines[line - 1]), first):
            if at in edits:
                pieces += [lines[line - 1][position : token.start()], edits[at]]
                position = token.end()
        lines[line - 1] = "".join(pieces) + lines[line - 1][position:]
    return "\n".join(lines)


def _mixes_constant_and_device(outline: Outline) -> bool:
    tokens = list(outline.tokens)
    for function in outline.functions:
        if function.qualifiers.space:
            tokens[function.tokens.start : function.tokens.stop] = [""] * len(function.tokens)
    return "constant" in tokens and "device" in tokens


def _copy_conditional_operands(outline: Outline, edits: dict[int, str]) -> None:
    if "?" not in outline.text:
        return
    open_conditions = 0
    for at, token in enumerate(outline.tokens):
        if token == "?" or (token == ":" and open_conditions):
            open_conditions += 1 if token == "?" else -1
            edits[at] = f"{token} __copy() ="


def _define_function_constants(
    outline: Outline, values: Mapping[int, bytes], edits: dict[int, str]
) -> None:
    """Gives each its value, and the flag that `is_function_constant_defined` reads."""
    for index, variable in outline.function_constants():
        bits = int.from_bytes(values.get(slot(index), UNDEFINED), "little")
        is_defined = int(slot(index) in values)
        edits[variable.at] = f"constexpr {outline.tokens[variable.at]}"
        edits[outline.find_plain(variable.at, len(outline.tokens), ";")] = (
            f" = __from_bits<{variable.type}>({bits}ul);"
            f" enum {{ __defined_{variable.name} = {is_defined} }};"
        )


def _is_thread_method(function: Function) -> bool:
    """Without an address space a method takes any object in OpenCL, but in Metal only `thread`."""
    words = function.head.words
    is_plain = "static" not in words and "friend" not in words and words[-1:] != [function.owner]
    return is_plain and function.qualifiers.words in ([], ["const"])


def _allocate_threadgroup_variables(
    outline: Outline, kernel: Function, edits: dict[int, str]
) -> None:
    """Turns `threadgroup T name[N];` into a reference to the host's memory."""
    for tokens in outline.threadgroup_variables(kernel):
        at = outline.find(tokens.start, tokens.stop, "[") - 1
        name, alias = outline.tokens[at], f"__type_{at}"
        edits[tokens.start], edits[at] = "typedef", alias
        edits[tokens.stop] = (
            f"; threadgroup {alias}& {name} = __threadgroup_variable<{alias}>({at});"
        )


def _duplicate_overloads(outline: Outline, merged: dict[str, list[str]]) -> list[Function]:
    """Functions that differ from an earlier one only in spaces that are now the same."""
    seen: dict[tuple[object, ...], list[str]] = {}
    duplicates = []
    for function in outline.functions:
        parts = [parameter.words[:-1] for parameter in function.parameters]
        parts.append(function.qualifiers.words)
        spaces = [word for words in parts for word in words if word in ADDRESS_SPACES]
        if spaces:
            types = (
                frozenset(new for word in words for new in merged.get(word, [word]))
                for words in parts
            )
            key = (function.owner, function.head.name, bool(function.body), *types)
            if seen.setdefault(key, spaces) != spaces:
                duplicates.append(function)
    return duplicates
