"""Refuses what Metal forbids and clang lets through."""

from __future__ import annotations

import re
from collections.abc import Iterator

from . import hazards, interface
from .interface import Fault
from .outline import ADDRESS_SPACES, MESH_STAGES, Outline, RefusedError

BUILT_IN_TYPE = re.compile(
    r"(packed_)?(bool|u?char|u?short|u?int|u?long|half|float)([234](x[234])?)?|u?int\d+_t|void"
    r"|atomic(_\w+)?|array|vec|matrix|sampler|(texture|depth)([123]d|cube)\w*"
)
MATRIX = re.compile(r"(half|float)[234]x[234]|matrix")
FORBIDDEN = (
    *("catch", "double", "dynamic_cast", "goto", "new", "register"),
    *("thread_local", "throw", "try", "typeid", "virtual"),
)
QUALIFIERS = (
    *("const", "volatile", "coherent", "unsigned", "signed", "struct"),
    *("metal", "raytracing", "::", *ADDRESS_SPACES),
)
# The version that each name came with, if that is later than 2.3.
SINCE = {
    **dict.fromkeys(("intersection_query", "atomic_max_explicit", "atomic_min_explicit"), (2, 4)),
    **dict.fromkeys(("atomic_float", "object_data", "mesh_grid_properties"), (3, 0)),
    **dict.fromkeys(("set_primitive_count",), (3, 0)),
    **dict.fromkeys(("atomic_fetch_add", "atomic_fetch_max", "atomic_max"), (3, 1)),
    **dict.fromkeys(("coherent", "os_log_default"), (3, 2)),
}
BEFORE_A_TYPE = (";", "{", "}", "(", ",", "<", "typedef", "static", "inline", "constexpr", ">")


def lint(outline: Outline, *, with_hazards: bool = True) -> None:
    faults = {*interface.faults(outline), *_constructs(outline), *_variables(outline)}
    if with_hazards:
        faults.update(hazards.faults(outline))
    errors = [outline.error(at, message) for at, message in sorted(faults)]
    if not outline.has_library:
        errors.insert(0, f"{outline.name}:1: error: <metal_stdlib> is not included")
    if errors:
        raise RefusedError("\n".join(errors) + "\n")


def _constructs(outline: Outline) -> Iterator[Fault]:
    tokens = outline.tokens
    types = {*outline.structs, *outline.aliases}
    for at, token in enumerate(tokens[:-1]):
        if token in ("*", "&"):
            if _lacks_address_space(tokens, at, types):
                yield at, "a pointer or reference needs an address space"
        elif token == "[":
            if tokens[at - 1] in ("=", "(", ",", "return", "{", ";"):
                yield at, "Metal has no lambdas"
        elif token == "typename":
            types.add(tokens[at + 1])
        elif token in FORBIDDEN:
            yield at, f"Metal has no '{token}'"
        elif outline.version < SINCE.get(token, (0, 0)) and _is_used(tokens, at):
            yield at, "'{}' needs MSL {}.{}".format(token, *SINCE[token])
        elif token == "long" == tokens[at + 1]:
            yield at, "Metal has no 'long long'"


def _is_used(tokens: list[str], at: int) -> bool:
    """Whether a name of the library is called, qualified or a type there, and so is no variable."""
    return tokens[at - 1] == "::" or tokens[at + 1] == "(" or tokens[at + 1].isidentifier()


def _lacks_address_space(tokens: list[str], star: int, types: set[str]) -> bool:
    """Whether the `*` or `&` follows a type, and that type has no address space."""
    name = _skip_qualifiers(tokens, star - 1)
    qualifiers = tokens[name + 1 : star]
    if tokens[name] == ">":
        name = _template_name(tokens, name)
    if tokens[name] not in types and not BUILT_IN_TYPE.fullmatch(tokens[name]):
        return False
    before = _skip_qualifiers(tokens, name - 1)
    qualifiers += tokens[before + 1 : name]
    if any(word in ADDRESS_SPACES for word in qualifiers):
        return False
    # A variable may share its name with a type: `(array * 2)` declares nothing.
    after = star + 1
    while after < len(tokens) - 1 and tokens[after] in ("const", "volatile", "*", "&"):
        after += 1
    if tokens[after] in (">", ")", ",", ";"):
        return True
    is_variable = any(
        word == tokens[name] and _is_declarator(tokens, at) for at, word in enumerate(tokens[:name])
    )
    return (before < 0 or tokens[before] in BEFORE_A_TYPE) and not is_variable


def _is_declarator(tokens: list[str], at: int) -> bool:
    """Whether the name there is that of a variable or a parameter."""
    before, after = tokens[at - 1], tokens[at + 1]
    if after == "=":
        return before != "using"
    is_word = before.isidentifier() and before not in (*QUALIFIERS, "typename")
    return after in (",", ")", "[[") and (is_word or before in ("*", "&", ">"))


def _skip_qualifiers(tokens: list[str], at: int) -> int:
    while at >= 0 and tokens[at] in QUALIFIERS:
        at -= 1
    return at


def _template_name(tokens: list[str], closing: int) -> int:
    depth = 0
    for at in range(closing, 0, -1):
        depth += (tokens[at] == ">") - (tokens[at] == "<")
        if depth == 0:
            return at - 1
    return closing


def _holds_matrix(outline: Outline, type_words: list[str]) -> bool:
    unread, seen = list(type_words), set()
    while unread:
        word = unread.pop()
        if MATRIX.fullmatch(word):
            return True
        if word not in seen:
            seen.add(word)
            parts = (
                [outline.aliases[word]] if word in outline.aliases else outline.structs.get(word)
            )
            unread += [each for part in parts or [] for each in part.words[:-1]]
    return False


def _variables(outline: Outline) -> Iterator[Fault]:
    for variable in outline.variables:
        if variable.space != "constant" and "sampler" not in variable.words:
            yield variable.at, "a program-scope variable must be in the constant address space"
    for function in outline.functions:
        for tokens in outline.threadgroup_variables(function):
            if function.stage not in ("kernel", *MESH_STAGES):
                yield (
                    tokens.start,
                    "only a kernel, object or mesh function has threadgroup variables",
                )
            elif outline.find(tokens.start, tokens.stop, "=", "{") != tokens.stop:
                yield tokens.start, "a threadgroup variable cannot have an initialiser"
            elif outline.version < (3, 0):
                name = outline.find(tokens.start, tokens.stop, "[") - 1
                if _holds_matrix(outline, outline.tokens[tokens.start : name]):
                    yield tokens.start, "a threadgroup matrix has no constructor before MSL 3.0"
        for at in function.body:
            if outline.tokens[at] == "static" and outline.tokens[at + 1] not in (
                "constexpr",
                "constant",
            ):
                yield at, "a function cannot have a static variable"
