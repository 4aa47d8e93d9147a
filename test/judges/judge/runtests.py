"""The files of test/run: WGSL with its inputs and expected values in a TOML comment.

docs/judges.md describes the format.
"""

import itertools
import math
import re
import struct
import tomllib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from . import wgsl
from .formats import texel_format
from .specialization import Specialized, scalar_bytes
from .tools import Failure
from .wgsl import EntryPoint, Slot, Variable
from .workload import (
    Buffer,
    Contents,
    Dispatch,
    Draw,
    Geometry,
    Instance,
    Sampler,
    Scene,
    Texture,
    Workload,
)

Table = dict[str, Any]
Value = int | float | str

DESCRIPTION = re.compile(r"^/\* test\n(.*?)^\*/", re.M | re.S)
TEXTURE_TYPE = re.compile(r"texture_(storage_|depth_)?(multisampled_)?(\w+)(?:<(\w+))?")
BINDING_ARRAY = re.compile(r"binding_array<\s*(.*?)\s*(,\s*\w+\s*)?>\s*$", re.S)
PLAIN_TEXTURE = "texture_2d<f32>"
LAYERED_TEXTURE = "texture_2d_array<f32>"
IDENTITY = (1, 0, 0, 0), (0, 1, 0, 0), (0, 0, 1, 0)
# For each part of an external texture, what its name adds to the texture's.
EXTERNAL_PARTS = {
    "second_plane": "'s second plane",
    "third_plane": "'s third plane",
    "external_parameters": "'s parameters",
}
DEFAULT_FORMATS = {"f32": "rgba32float", "u32": "rgba32uint", "i32": "rgba32sint"}
# A word that no test computes: it fills outputs, and is written "_".
UNTOUCHED = 0xDEADBEEF
DEPTH_SCALE = 4096
COVER = """
@vertex fn cover(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
  return vec4f(f32(index & 1) * 4 - 1, f32(index & 2) * 2 - 1, 0, 1);
}
"""


class Half(float):
    """Two bytes of a buffer, written as in "0.5h"."""


class Short(int):
    """Two bytes of a buffer, written as in "-5s"."""


@dataclass
class Expectation:
    layout: str  # A `struct` code for each value.
    values: list[Value]


class RunTest:
    """A workload without its shaders, which depend on the target, and what it must leave."""

    def __init__(self, source: str) -> None:
        description = DESCRIPTION.search(source)
        if not description:
            raise ValueError("there is no `/* test` comment")
        tables = tomllib.loads(description[1])
        self.source = source
        self.skip: dict[str, str] = tables.pop("skip", {})
        self.overrides: dict[str, float] = tables.pop("overrides", {})
        self.workload = Workload(robust=tables.pop("robust", False))
        self.entry_points: list[list[EntryPoint]] = []  # Those of each step.
        self.expectations: dict[str, Expectation] = {}
        self.add_steps(tables)
        for name, variable in wgsl.variables(source).items():
            self.add_variable(name, variable, tables.pop(name, {}))
        for name, table in tables.items():
            spelled = LAYERED_TEXTURE if len(table["size"]) == 3 else PLAIN_TEXTURE
            self.add_texture(name, Variable(None, "", spelled), table)
        if not self.expectations:
            raise ValueError("the test expects nothing")

    def add_steps(self, tables: Table) -> None:
        geometry: list[EntryPoint] = []  # The stages before the rasterizer.
        for entry in wgsl.entry_points(self.source):
            if entry.stage == "mesh" and [each.stage for each in geometry] == ["task"]:
                geometry.append(entry)
            elif entry.stage in ("vertex", "task", "mesh"):
                geometry = [entry]
            elif entry.stage == "compute":
                for step in dispatches(**tables.pop(entry.name, {})):
                    self.workload.steps.append(step)
                    self.entry_points.append([entry])
            else:
                if not geometry:
                    self.source += COVER
                    geometry = [EntryPoint("vertex", "cover")]
                self.workload.steps.append(draw(**tables.pop(entry.name, {})))
                self.entry_points.append([*geometry, entry])

    def add_variable(self, name: str, variable: Variable, table: Table) -> None:
        if not variable.slot:
            self.workload.immediates = pack_words(flatten(table["data"]))
        elif array := BINDING_ARRAY.match(variable.type):
            self.add_elements(name, variable._replace(type=array[1]), not array[2], **table)
        elif variable.type.startswith("sampler"):
            compares = variable.type == "sampler_comparison"
            self.workload.samplers.append(Sampler(variable.slot, compare_less=compares, **table))
        elif variable.type == "texture_external":
            self.add_external_texture(name, variable.slot, **table)
        elif variable.type.startswith("texture_"):
            self.add_texture(name, variable, table)
        elif variable.type.startswith("texel_buffer"):
            spelled = variable.type.replace("texel_buffer", "texture_storage_buffer")
            self.add_texture(name, variable._replace(type=spelled), table)
        elif variable.type.startswith("acceleration_structure"):
            instances = [instance(**each) for each in table["instances"]]
            self.workload.scenes.append(Scene(variable.slot, instances))
        else:
            data = self.buffer_data(name, **table)
            self.workload.buffers[name] = Buffer(variable.slot, variable.space == "uniform", data)

    def add_elements(
        self, name: str, element: Variable, is_unsized: bool, elements: list[Table]
    ) -> None:
        """Resources that share a slot are the elements of its array, in order."""
        assert element.slot
        for index, table in enumerate(elements):
            self.add_variable(f"{name}[{index}]", element, table)
        if is_unsized and "--no-bounds-checks" not in self.source:
            group, binding = element.slot
            flag = f"--binding-count {group}:{binding}={len(elements)}"
            self.source = f"// flags: {flag}\n{self.source}"

    def buffer_data(self, name: str, data: Any = (), expect: Any = ()) -> bytes:
        given, expected = flatten(data), flatten(expect)
        if expected:
            self.expectations[name] = Expectation("".join(map(word_code, expected)), expected)
        missing = len(pack_words(expected)) - len(pack_words(given))
        return pack_words(given + [UNTOUCHED] * (missing // 4))

    def add_texture(self, name: str, variable: Variable, table: Table) -> None:
        expected = flatten(table.pop("expect", []))
        texture = self.workload.textures[name] = declare_texture(variable, **table)
        if expected:
            texels = len(expected) // len(texture.format.layout)
            self.expectations[name] = Expectation(texture.format.layout * texels, expected)

    def add_external_texture(
        self, name: str, slot: Slot, planes: list[Table], parameters: Any
    ) -> None:
        """The further planes and the parameters follow the group's highest binding."""
        group = slot[0]
        slots = [each.slot for each in wgsl.variables(self.source).values()]
        slots += [each.slot for each in self.workload.buffers.values()]
        free = 1 + max(taken[1] for taken in slots if taken and taken[0] == group)
        self.add_texture(name, Variable(slot, "", PLAIN_TEXTURE), planes[0])
        *further, last = EXTERNAL_PARTS.values()
        for index, suffix in enumerate(
            further if "--external-textures wgpu" in self.source else further[:1]
        ):
            plane = planes[min(index + 1, len(planes) - 1)]
            self.add_texture(name + suffix, Variable((group, free), "", PLAIN_TEXTURE), plane)
            free += 1
        block = Buffer((group, free), uniform=True, data=pack_words(flatten(parameters)))
        self.workload.buffers[name + last] = block

    def check(self, contents: Contents) -> None:
        for name, expectation in self.expectations.items():
            layout, data = struct.Struct(f"<{expectation.layout}"), contents[name]
            if layout.size != len(data):
                raise Failure(f"{name} has {len(data)} bytes, but {layout.size} are expected")
            rounded = layout.unpack(layout.pack(*expectation.values))
            pairs = zip(layout.unpack(data), rounded, strict=True)
            wrong = [
                f"[{index}] is {got}, not {wanted}"
                for index, (got, wanted) in enumerate(pairs)
                if got != wanted
            ]
            if wrong:
                raise Failure(f"{name}: {'; '.join(wrong[:8])} ({len(wrong)} wrong)")


def flatten(values: Any) -> list[Value]:
    """Lists nest for the reader's sake alone."""
    if isinstance(values, list | tuple):
        return [value for item in values for value in flatten(item)]
    if isinstance(values, str) and values.endswith("h"):
        return [Half(values[:-1])]
    if isinstance(values, str) and values.endswith("s"):
        return [Short(values[:-1], 0)]
    if isinstance(values, str):
        return [UNTOUCHED] if values == "_" else [*struct.unpack("<II", scalar_bytes(values))]
    return [values]


def word_code(value: Value) -> str:
    if isinstance(value, Half):
        return "e"
    if isinstance(value, Short):
        return "h" if value < 0 else "H"
    return "f" if isinstance(value, float) else "i" if int(value) < 0 else "I"


def pack_words(values: list[Value]) -> bytes:
    return struct.pack(f"<{''.join(map(word_code, values))}", *values)


def pack_texels(layout: str, values: Sequence[Value]) -> bytes:
    return struct.pack(f"<{layout * (len(values) // len(layout))}", *values)


def dispatches(specialize: Sequence[Table] = (), **settings: Any) -> list[Dispatch]:
    pipelines = [
        {int(key): scalar_bytes(value) for key, value in table.items()} for table in specialize
    ]
    return [Specialized(**settings, constants=each) for each in pipelines] or [Dispatch(**settings)]


def draw(attributes: Sequence[Table] = (), **settings: Any) -> Draw:
    by_location = {}
    for attribute in attributes:
        texel = texel_format(attribute["format"])
        data = pack_texels(texel.layout, flatten(attribute["data"]))
        by_location[attribute["location"]] = texel, data
    return Draw(attributes=by_location, **settings)


def instance(geometries: Sequence[Table], transform: Any = IDENTITY, **settings: int) -> Instance:
    def floats(values: Any) -> bytes:
        return pack_texels("f", flatten(values))

    def geometry(triangles: Any = (), boxes: Any = (), opaque: bool = True) -> Geometry:
        return Geometry(floats(triangles), floats(boxes), opaque)

    return Instance([geometry(**each) for each in geometries], floats(transform), **settings)


def declare_texture(
    variable: Variable,
    size: Sequence[int],
    format: str | None = None,
    levels: int = 1,
    samples: int = 1,
    data: Any = 0,
) -> Texture:
    spelled = TEXTURE_TYPE.match(variable.type)
    assert spelled
    kind, multisampled, dimension, argument = spelled.groups()
    default = "depth32float" if kind == "depth_" else DEFAULT_FORMATS.get(argument, argument)
    width, height, depth, *_ = *size, 1, 1
    texture = Texture(
        slot=variable.slot,
        dimension=dimension,
        format=texel_format(format or default),
        size=(width, height, depth),
        samples=4 if multisampled else samples,
        storage=kind == "storage_",
        read_only=bool(re.search(r",\s*read\s*>", variable.type)),
    )
    layout = texture.format.layout
    listed = iter(flatten(data)) if isinstance(data, list) else itertools.repeat(data)
    for level in range(levels):
        count = math.prod(texture.level_size(level)) * len(layout)
        values = coordinates(texture, level) if data == "coordinates" else listed
        texture.levels.append(pack_texels(layout, [next(values) for _ in range(count)]))
    return texture


def coordinates(texture: Texture, level: int) -> Iterator[Value]:
    """Values whose decimal digits are their channel, level, layer, row and column."""
    width, height, depth = texture.level_size(level)
    channels = len(texture.format.layout)
    for z, y, x, channel in itertools.product(*map(range, (depth, height, width, channels))):
        value = 10_000 * channel + 1000 * level + 100 * z + 10 * y + x
        yield value / DEPTH_SCALE if texture.is_depth else value
