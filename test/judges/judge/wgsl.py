"""The little that the judges read from WGSL source, independently of the compiler."""

import re
import shlex
from typing import NamedTuple

COMMENT = re.compile(r"//[^\n]*|/\*.*?\*/", re.S)
ENTRY_POINT = re.compile(r"@\s*(vertex|fragment|compute|task|mesh)\b.*?\bfn\s+([^\s(]+)", re.S)
VARIABLE = re.compile(
    r"(?:@group\((\d+)\)\s*@binding\((\d+)\)\s*var(?:<(\w+)[^>]*>)?|var<(immediate)>)"
    r"\s+(\w+)\s*:\s*([^;]+);"
)
LEADING_COMMENTS = re.compile(r"(?:\s*//[^\n]*)*")
FLAGS = re.compile(r"^// flags(?: (\w+))?:(.*)", re.M)
SUBGROUP_MATRICES = re.compile(r"^enable [^;]*(subgroup|cooperative)_matrix\b", re.M)
# The drafts that a host must turn on, each with what shows that a shader uses it.
DRAFTS = {"texel_buffers": r"\btexel_buffer\s*<", "sized_binding_array": r"\bbinding_array\s*<"}

Slot = tuple[int, int]
"""A group and a binding."""


class EntryPoint(NamedTuple):
    stage: str
    name: str


class Variable(NamedTuple):
    """A variable that the host provides."""

    slot: Slot | None
    space: str
    type: str


def entry_points(source: str) -> list[EntryPoint]:
    return [EntryPoint(*found) for found in ENTRY_POINT.findall(COMMENT.sub(" ", source))]


def variables(source: str) -> dict[str, Variable]:
    declarations = VARIABLE.findall(COMMENT.sub(" ", source))
    return {
        name: Variable((int(group), int(binding)) if group else None, space or immediate, spelled)
        for group, binding, space, immediate, name, spelled in declarations
    }


def drafts(source: str) -> list[str]:
    return [name for name, sign in DRAFTS.items() if re.search(sign, COMMENT.sub(" ", source))]


def uses_subgroup_matrices(source: str) -> bool:
    return bool(SUBGROUP_MATRICES.search(source))


def flags(source: str, target: str) -> list[str]:
    """What a test's leading `// flags:` and `// flags TARGET:` comments ask for."""
    comments = LEADING_COMMENTS.match(source)
    lines = FLAGS.findall(comments[0] if comments else "")
    scopes = "", target, target.replace("dxil", "hlsl")
    return [flag for scope, line in lines if scope in scopes for flag in shlex.split(line)]
