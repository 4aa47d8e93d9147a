"""Pull vertices of every format on every target, and compare with lavapipe's own fetching.

One draw reads four buffers: by vertex, by instance, with a stride of 0, and one that is too short.
Each triangle of each instance covers a pixel of four targets, with what its first vertex read.
"""

import argparse
import json
import math
import random
import re
import struct
import subprocess
import sys
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from . import drivers, execution
from .batches import judge_all, summarize
from .compilers import DIRECT3D, RELEASE_BUILD, Compiler, Job
from .formats import Format, texel_format
from .host_values import SLOT_FLAGS
from .tools import SCRIPTS, Failure
from .wgsl import EntryPoint
from .workload import Buffer, Contents, Draw, Texture, Workload

TRIANGLES, INSTANCES, FIRST_VERTEX, FIRST_INSTANCE = 4, 2, 5, 3
PIXELS = TRIANGLES * INSTANCES
ENTRIES = [EntryPoint("vertex", "fetch"), EntryPoint("fragment", "show")]
DIALECTS = ["spirv", "hlsl", "fxc", "dxil", "glsl", "glsl-es", "msl"]
TARGETS = {"fxc": "hlsl", "glsl-es": "glsl"}
PACKED = {
    "unorm10-10-10-2": "A2B10G10R10_UNORM_PACK32",
    "snorm10-10-10-2": "A2B10G10R10_SNORM_PACK32",
    "unorm8x4-bgra": "B8G8R8A8_UNORM",
}
INTEGERS = "uint", "sint", "unorm", "snorm"
FORMATS = [
    *(f"{kind}8{count}" for kind in INTEGERS for count in ("", "x2", "x4")),
    *(f"{kind}16{count}" for kind in (*INTEGERS, "float") for count in ("", "x2", "x4")),
    *(f"{kind}32{count}" for kind in ("uint", "sint", "float") for count in ("", "x2", "x3", "x4")),
    *PACKED,
]


class VertexFormat:
    def __init__(self, name: str) -> None:
        parts = re.match(r"([a-z]+)(\d+)(?:x(\d))?", name)
        assert parts
        self.name, self.kind, self.bits, self.count = name, parts[1], parts[2], int(parts[3] or 1)
        self.size = 4 if name in PACKED else int(self.bits) // 8 * self.count
        channels = "".join(channel + self.bits for channel in "RGBA"[: self.count])
        vulkan = PACKED.get(name, f"{channels}_{self.kind.upper().replace('FLOAT', 'SFLOAT')}")
        self.texel = Format(f"{self.size}s", vulkan, "", "", "")
        self.scalar = {"uint": "u32", "sint": "i32"}.get(self.kind, "f32")
        self.target = texel_format(f"rgba32{self.kind if self.scalar != 'f32' else 'float'}")

    def value(self, dice: random.Random) -> bytes:
        if self.kind == "float":
            code = "e" if self.bits == "16" else "f"
            numbers = [dice.uniform(-500, 500) for _ in range(self.count)]
            return struct.pack(f"<{self.count}{code}", *numbers)
        if dice.random() < 0.5:
            return dice.randbytes(self.size)
        return bytes(dice.choice([0, 0x7F, 0x80, 0xFF]) for _ in range(self.size))


@dataclass
class Source:
    """A vertex buffer with one attribute, and the input that it feeds."""

    step_mode: str
    stride: int
    offset: int
    width: int
    values: list[bytes]

    def data(self, dice: random.Random) -> bytes:
        end = self.stride * (len(self.values) - 1) + self.offset + len(self.values[0])
        data = bytearray(dice.randbytes(end + -end % 4))
        for index, value in enumerate(self.values):
            start = index * self.stride + self.offset
            data[start : start + len(value)] = value
        return bytes(data)

    def read_by(self, pixel: int) -> bytes:
        instance, triangle = divmod(pixel, TRIANGLES)
        by_vertex = self.step_mode == "vertex"
        index = FIRST_VERTEX + 3 * triangle if by_vertex else FIRST_INSTANCE + instance
        index = index if self.stride else 0
        return self.values[index] if index < len(self.values) else bytes(len(self.values[0]))


def sources(stored: VertexFormat, dice: random.Random) -> list[Source]:
    def values(count: int) -> list[bytes]:
        return [stored.value(dice) for _ in range(count)]

    return [
        Source("vertex", 24, 4 + stored.size % 4, 4, values(FIRST_VERTEX + 3 * TRIANGLES)),
        Source("instance", 20, 3, 3, values(FIRST_INSTANCE + INSTANCES)),
        Source("vertex", 0, 6, 2, values(1)),
        # It ends with the second triangle's first vertex.
        Source("vertex", 20, 1, 4, values(FIRST_VERTEX + 4)),
    ]


def shader(scalar: str, buffers: list[Source]) -> str:
    def each(template: str) -> str:
        padded = (template.format(at, it.width, ", 0" * (4 - it.width)) for at, it in numbered)
        return ", ".join(padded).replace("T", scalar)

    numbered = [*enumerate(buffers)]
    return f"""
struct Read {{
  @builtin(position) at: vec4f, {each("@location({0}) @interpolate(flat) v{0}: vec4<T>")}
}}
struct Shown {{ {each("@location({0}) v{0}: vec4<T>")} }}
struct Inputs {{ @builtin(vertex_index) vertex: u32, {each("@location({0}) v{0}: vec{1}<T>")} }}
@vertex fn fetch(given: Inputs, @builtin(instance_index) instance: u32) -> Read {{
  let index = given.vertex - {FIRST_VERTEX};
  let pixel = f32(index / 3 + (instance - {FIRST_INSTANCE}) * {TRIANGLES});
  let corner = array(vec2f(0, -1), vec2f(1, -1), vec2f(0.5, 1))[index % 3];
  let at = vec4f((pixel + corner.x) * 2 / {PIXELS} - 1, corner.y, 0, 1);
  return Read(at, {each("vec4<T>(given.v{0}{2})")});
}}
@fragment fn show(read: Read) -> Shown {{ return Shown({each("read.v{0}")}); }}
"""


def draw(
    compiler: Compiler, job: Job, stored: VertexFormat, step: Draw, data: list[bytes]
) -> Contents:
    workload = Workload(steps=[step])
    step.targets = [f"target {index}" for index in range(4)]
    step.first_vertex, step.first_instance = FIRST_VERTEX, FIRST_INSTANCE
    for name in step.targets:
        blank = [b"\x55" * 16 * PIXELS]
        size = PIXELS, 1, 1
        workload.textures[name] = Texture(None, "2d", stored.target, size, 1, False, False, blank)
    for index, contents in enumerate(data):
        workload.buffers[f"vertex buffer {index}"] = Buffer((0, index), False, contents)
    step.shaders = [
        execution.build(compiler, replace(job, entry=entry), workload, step) for entry in ENTRIES
    ]
    return drivers.run("opengl" if job.target == "glsl" else "vulkan", workload)


def check(compiler: Compiler, case: tuple[str, str], folder: Path) -> list[Path]:
    name, dialect = case
    stored, dice = VertexFormat(name), random.Random(name)
    buffers = sources(stored, dice)
    plain = Job(folder / "test.wgsl", "spirv")
    plain.source.write_text(shader(stored.scalar, buffers), "utf-8")
    layouts = [
        {
            "arrayStride": source.stride,
            "stepMode": source.step_mode,
            "attributes": [{"format": name, "offset": source.offset, "shaderLocation": location}],
        }
        for location, source in enumerate(buffers)
    ]
    (folder / "buffers.json").write_text(json.dumps(layouts))
    target = TARGETS.get(dialect, dialect)
    pulling = replace(
        plain,
        target=target,
        glsl_version=execution.GLSL_VERSIONS.get(dialect, Job.glsl_version),
        shader_model=execution.SHADER_MODELS.get(dialect, Job.shader_model),
        flags=[f"--pull-vertices={folder / 'buffers.json'}"],
    )
    if target == "msl":
        return [compiler.compile(pulling)]
    if target in DIRECT3D:
        slots = [f"--vertex-buffer-slot={index}={index}" for index in range(len(buffers))]
        pulling.flags = [*pulling.flags, *SLOT_FLAGS, *slots]

    def for_each_vertex(source: Source) -> bytes:
        read = (3 * source.read_by(pixel) for pixel in range(PIXELS))
        return bytes(FIRST_VERTEX * stored.size) + b"".join(read)

    attributes = {at: (stored.texel, for_each_vertex(it)) for at, it in enumerate(buffers)}
    fetched = draw(compiler, plain, stored, Draw(vertices=3 * PIXELS, attributes=attributes), [])
    step = Draw(vertices=3 * TRIANGLES, instances=INSTANCES)
    pulled = draw(compiler, pulling, stored, step, [source.data(dice) for source in buffers])
    for each in step.targets:
        compare(stored, each, pulled[each], fetched[each])
    return []


def compare(stored: VertexFormat, target: str, pulled: bytes, fetched: bytes) -> None:
    if b"\x55" * 16 in fetched:
        raise Failure(f"a pixel of {target} was not drawn")
    # A division and a multiplication by the reciprocal may differ in the last bit.
    tolerance = 2**-23 if stored.kind.endswith("norm") else 0
    layout = struct.Struct(f"<{stored.target.layout * PIXELS}")
    pairs = zip(layout.unpack(pulled), layout.unpack(fetched), strict=True)
    for index, (got, wanted) in enumerate(pairs):
        if not math.isclose(got, wanted, rel_tol=tolerance):
            raise Failure(f"{target}, pixel {index // 4}: [{index % 4}] is {got}, not {wanted}")


def main() -> int:
    parser = argparse.ArgumentParser(prog="vertices", description=__doc__)
    parser.add_argument("--only", default="", metavar="REGEX", help='as in "uint8x2 .spirv"')
    parser.add_argument("--compiler", default=str(RELEASE_BUILD), help="the executable to judge")
    options = parser.parse_args()
    subprocess.run([SCRIPTS / "setup", *execution.DIALECTS], check=True)
    named = {f"{name} ({dialect})": (name, dialect) for dialect in DIALECTS for name in FORMATS}
    cases = {name: case for name, case in named.items() if re.search(options.only, name)}
    failures = judge_all(partial(check, Compiler(options.compiler)), [*cases.values()])
    return summarize([*cases], failures)


if __name__ == "__main__":
    sys.exit(main())
