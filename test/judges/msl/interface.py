"""The lint of attributes: where each may stand, on which types, and that slots are distinct."""

from __future__ import annotations

import re
from collections.abc import Iterator

from .outline import MESH_STAGES, Declaration, Function, Outline

Fault = tuple[int, str]

INDEX = "uint|ushort"
GRID = "(uint|ushort)[23]?"
NUMBER = "(float|half|u?int|u?short|u?char)[234]?"
FLOATING = "(float|half)[234]?"
TEXTURE = r"texture\w+|depth\w+|array"

SLOT_LIMITS = {
    "buffer": 31,
    "texture": 128,
    "sampler": 16,
    "threadgroup": 31,
    "attribute": 31,
    "color": 8,
    "index": 2,
    "function_constant": 65536,
}
INTERPOLATIONS = (
    *("center_perspective", "centroid_perspective", "sample_perspective"),
    *("center_no_perspective", "centroid_no_perspective", "sample_no_perspective"),
)
# Attributes that say more about a value that another attribute, or its name, identifies.
MODIFIERS = ("flat", "index", "invariant", "raster_order_group", *INTERPOLATIONS)
ARGUMENTS = {
    **dict.fromkeys(
        (*SLOT_LIMITS, "id", "max_total_threads_per_threadgroup", "raster_order_group"), r"\d+u?"
    ),
    **{"depth": "any|greater|less", "user": r"\w+"},
}
ANYWHERE = ("maybe_unused", "nodiscard", "fallthrough", "clang::fallthrough")

RESOURCES = {
    "buffer": ".*",
    "texture": TEXTURE,
    "sampler": "sampler|array",
    "raster_order_group": ".*",
    "stage_in": ".*",
}
LANES = dict.fromkeys(
    ("thread_index_in_simdgroup", "threads_per_simdgroup", "thread_index_in_quadgroup"), INDEX
)
VARYINGS = {
    "user": f"{NUMBER}|vertex_value",
    "flat": ".*",
    **dict.fromkeys(INTERPOLATIONS, FLOATING),
}
LAYERS = dict.fromkeys(("render_target_array_index", "viewport_array_index"), "uint|ushort|uchar")
FRAGMENT_INPUTS = {
    **{"position": "float4", "front_facing": "bool", "point_coord": "float2", "color": NUMBER},
    **{"sample_id": "uint", "sample_mask": "uint", "primitive_id": "uint"},
    **{"barycentric_coord": "float[23]?", "amplification_id": INDEX, **LAYERS},
}
GRID_INPUTS = (
    *("thread_position_in_grid", "thread_position_in_threadgroup", "threadgroup_position_in_grid"),
    *("threads_per_grid", "threads_per_threadgroup", "threadgroups_per_grid"),
    "dispatch_threads_per_threadgroup",
)
KERNEL_INDICES = (
    *("thread_index_in_threadgroup", "thread_execution_width"),
    *("simdgroup_index_in_threadgroup", "simdgroups_per_threadgroup"),
    *("quadgroup_index_in_threadgroup", "quadgroups_per_threadgroup"),
)

GRID_PARAMETERS = {
    **RESOURCES,
    **LANES,
    **dict.fromkeys(GRID_INPUTS, GRID),
    **dict.fromkeys(KERNEL_INDICES, INDEX),
}
VERTEX_OUTPUTS = {
    **{"position": "float4", "invariant": "float4", "point_size": "float"},
    **{"clip_distance": "float", **VARYINGS},
}
# The parameter that needs no attribute, in each stage that has one.
STAGE_OBJECTS = {"object": "mesh_grid_properties", "mesh": "mesh"}
SCENE = "(instance_)?acceleration_structure"

# For each place, the attributes that it takes, and a pattern for the types that each goes on.
PLACES: dict[str, dict[str, str]] = {
    "kernel function": {"max_total_threads_per_threadgroup": ".*"},
    "kernel parameter": {**GRID_PARAMETERS, "threadgroup": ".*"},
    "object function": {"object": ".*", "max_total_threads_per_threadgroup": ".*"},
    "object parameter": {
        **GRID_PARAMETERS,
        **{"payload": ".*", "amplification_id": INDEX, "threadgroup": ".*"},
    },
    "mesh function": {"mesh": ".*", "max_total_threads_per_threadgroup": ".*"},
    "mesh parameter": {**GRID_PARAMETERS, "payload": ".*", "amplification_id": INDEX},
    "mesh vertex output": VERTEX_OUTPUTS,
    "mesh primitive output": {
        **{"primitive_culled": "bool", "primitive_id": "uint", **VARYINGS, **LAYERS},
    },
    "kernel input": {"attribute": NUMBER},
    "vertex function": {},
    "vertex parameter": {
        **RESOURCES,
        **dict.fromkeys(("vertex_id", "instance_id", "base_vertex", "base_instance"), INDEX),
        "amplification_id": INDEX,
    },
    "vertex input": {"attribute": NUMBER},
    "vertex output": {**VERTEX_OUTPUTS, **LAYERS},
    "fragment function": {"early_fragment_tests": ".*"},
    "fragment parameter": {**RESOURCES, **LANES, **FRAGMENT_INPUTS},
    "fragment input": {**FRAGMENT_INPUTS, **VARYINGS, "invariant": "float4", "point_size": "float"},
    "fragment output": {
        "color": NUMBER,
        "index": NUMBER,
        "depth": "float",
        "sample_mask": "uint",
        "stencil": "uint",
    },
    "field": {"id": ".*"},
    "program-scope declaration": {"function_constant": f"{NUMBER}|(bool|u?long)[234]?"},
    "function that is no entry point": {},
}
FIELD_ATTRIBUTES = {
    name for place, names in PLACES.items() if place.endswith(("put", "field")) for name in names
}
KNOWN = {name for names in PLACES.values() for name in names}


def faults(outline: Outline) -> Iterator[Fault]:
    for at, token in enumerate(outline.tokens):
        if token == "[[":
            yield from _spelling(outline, at)
    for variable in outline.variables:
        yield from _placement(outline, variable, "program-scope declaration")
    constants = [variable for _, variable in outline.function_constants()]
    yield from _duplicates(constants)
    for constant in constants:
        if outline.tokens[outline.find_plain(constant.at, len(outline.tokens), "=", ";")] == "=":
            yield constant.at, "a function constant cannot have an initialiser"
    for fields in outline.structs.values():
        for field in fields:
            for name, _ in field.attributes:
                if name in KNOWN - FIELD_ATTRIBUTES:
                    yield field.at, f"[[{name}]] cannot stand on a field"
        yield from _duplicates([field for field in fields if field.attribute("id")])
    for function in outline.functions:
        if function.stage:
            yield from _entry_point(outline, function, function.stage)
        else:
            for part in (function.head, function.qualifiers, *function.parameters):
                yield from _placement(outline, part, "function that is no entry point")


def slot(argument: str) -> int:
    return int(argument.rstrip("u"))


def _spelling(outline: Outline, at: int) -> Iterator[Fault]:
    for name, argument in outline.attributes(at):
        if name in ANYWHERE:
            continue
        if name not in KNOWN:
            yield at, f"unknown attribute [[{name}]]"
        elif at not in outline.placed_attributes:
            yield at, f"[[{name}]] cannot stand here"
        elif not re.fullmatch(ARGUMENTS.get(name, ""), argument):
            yield at, f"[[{name}]] cannot take '{argument}'"
        elif name in SLOT_LIMITS and slot(argument) >= SLOT_LIMITS[name]:
            yield at, f"[[{name}({argument})]] is past the last slot, {SLOT_LIMITS[name] - 1}"


def _placement(outline: Outline, declaration: Declaration, place: str) -> Iterator[Fault]:
    names = [name for name, _ in declaration.attributes if name in KNOWN]
    for name in names:
        if name not in PLACES[place]:
            yield declaration.at, f"[[{name}]] cannot stand on a {place}"
        elif not re.fullmatch(PLACES[place][name], outline.resolved(declaration)):
            yield declaration.at, f"[[{name}]] cannot have the type {declaration.type}"
        elif names.count(name) > 1:
            yield declaration.at, f"[[{name}]] is repeated"


def _duplicates(declarations: list[Declaration]) -> Iterator[Fault]:
    seen = set()
    for declaration in declarations:
        for name, argument in declaration.attributes:
            identity = "" if name == "depth" else argument.removesuffix("u")
            key = name, identity, declaration.attribute("index") or "0"
            if key in seen and name not in (*MODIFIERS, *ANYWHERE):
                yield (
                    declaration.at,
                    f"[[{name}{f'({argument})' if argument else ''}]] is used twice",
                )
            seen.add(key)


def _entry_point(outline: Outline, function: Function, stage: str) -> Iterator[Fault]:
    yield from _placement(outline, function.head, f"{stage} function")
    yield from _placement(outline, function.qualifiers, f"{stage} function")
    inputs = [parameter for parameter in function.parameters if parameter.words != ["void"]]
    for parameter in list(inputs):
        yield from _placement(outline, parameter, f"{stage} parameter")
        if parameter.type != STAGE_OBJECTS.get(stage):
            yield from _parameter(outline, parameter, stage)
        elif stage == "mesh":
            yield from _mesh(outline, parameter)
        if parameter.attribute("stage_in") is not None:
            fields = outline.structs.get(outline.resolved(parameter), [])
            if not fields:
                yield parameter.at, "[[stage_in]] needs a struct with fields"
            yield from _fields(outline, fields, f"{stage} input")
            inputs += fields
    yield from _duplicates(inputs)
    widths = {
        outline.resolved(parameter).lstrip("uintshor")
        for parameter in inputs
        if any(name in GRID_INPUTS for name, _ in parameter.attributes)
    }
    if len(widths) > 1:
        yield function.head.at, "grid positions and sizes must have the same number of components"
    yield from _result(outline, function.head, stage)


def _mesh(outline: Outline, parameter: Declaration) -> Iterator[Fault]:
    """The first two arguments of the template are the types of a vertex and of a primitive."""
    start = parameter.words.index("<")
    vertex, primitive = (outline.structs.get(parameter.words[start + at], []) for at in (1, 3))
    yield from _fields(outline, vertex, "mesh vertex output")
    yield from _fields(outline, primitive, "mesh primitive output")
    yield from _duplicates(vertex + primitive)
    if vertex and all(field.attribute("position") is None for field in vertex):
        yield parameter.at, "a mesh's vertex needs a [[position]]"
    if {field.name for field in vertex} & {field.name for field in primitive}:
        yield parameter.at, "a mesh's vertex and primitive cannot share the name of a field"


def _parameter(outline: Outline, parameter: Declaration, stage: str) -> Iterator[Fault]:
    names = [name for name, _ in parameter.attributes if name not in (*MODIFIERS, *ANYWHERE)]
    expected = {"constant": "buffer", "device": "buffer", "threadgroup": "threadgroup"}
    expected["object_data"] = "payload"
    if len(names) > 1:
        yield parameter.at, f"[[{names[0]}]] and [[{names[1]}]] exclude each other"
    elif parameter.is_indirect:
        wanted = expected.get(parameter.space or "")
        if not wanted:
            yield parameter.at, "an entry point takes constant, device or threadgroup memory only"
        elif names and names != [wanted]:
            yield parameter.at, f"[[{names[0]}]] cannot stand on {parameter.space} memory"
        elif stage == "mesh" and wanted == "payload" and "const" not in parameter.words:
            yield parameter.at, "a mesh function's payload must be const"
    elif re.fullmatch(SCENE, outline.resolved(parameter)):
        if names != ["buffer"]:
            yield parameter.at, "an acceleration structure needs [[buffer]]"
    elif names and names[0] in expected.values():
        yield parameter.at, f"[[{names[0]}]] needs a pointer or a reference"
    elif not names and not re.fullmatch(f"{TEXTURE}|sampler", outline.resolved(parameter)):
        yield parameter.at, f"the parameter '{parameter.name}' needs an attribute"


def _result(outline: Outline, head: Declaration, stage: str) -> Iterator[Fault]:
    result = outline.resolved(head)
    if result == "void":
        return
    if stage in ("kernel", *MESH_STAGES):
        yield head.at, f"a {stage} function must return void"
    elif result in outline.structs:
        fields = outline.structs[result]
        yield from _fields(outline, fields, f"{stage} output")
        yield from _duplicates(fields)
        if stage == "vertex" and all(field.attribute("position") is None for field in fields):
            yield head.at, "a vertex function's result needs a [[position]]"
    elif not re.fullmatch("float4" if stage == "vertex" else NUMBER, result):
        yield head.at, f"a {stage} function cannot return {result}"


def _fields(outline: Outline, fields: list[Declaration], place: str) -> Iterator[Fault]:
    for field in fields:
        yield from _placement(outline, field, place)
        names = [name for name, _ in field.attributes]
        type_name = outline.resolved(field)
        is_varying = place.endswith(("vertex output", "primitive output", "fragment input"))
        identities = [name for name in names if name not in (*MODIFIERS, *ANYWHERE)]
        if (field.is_array and "clip_distance" not in names) or field.is_indirect:
            yield field.at, f"a {place} cannot be an array or a pointer"
        elif not identities and not is_varying:
            yield field.at, f"the {place} '{field.name}' needs an attribute"
        elif not identities and not re.fullmatch(NUMBER, type_name):
            yield field.at, f"a {place} cannot have the type {field.type}"
        elif len(identities) > 1:
            yield field.at, f"[[{identities[0]}]] and [[{identities[1]}]] exclude each other"
        elif sum(name in ("flat", *INTERPOLATIONS) for name in names) > 1:
            yield field.at, "a value has one kind of interpolation"
        for modifier, needed in (("invariant", "position"), ("index", "color")):
            if modifier in names and needed not in names:
                yield field.at, f"[[{modifier}]] needs [[{needed}]]"
