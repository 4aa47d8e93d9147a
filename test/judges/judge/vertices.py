"""Pull vertices of every format on every target, and compare with lavapipe's own fetching.

One draw reads four buffers: by vertex, by instance, with a stride of 0, and one that is too short.
Each triangle of each instance covers a pixel of four targets, with what its first vertex read.
lavapipe fetches no 64-bit formats, so their values are compared with the buffers' own bytes.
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
from itertools import product
from pathlib import Path

from . import drivers, execution
from .batches import judge_all, summarize
from .compilers import DIRECT3D, RELEASE_BUILD, Compiler, Job
from .formats import Format, texel_format
from .host_values import SLOT_FLAGS
from .runtests import DEFAULT_FORMATS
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
DOUBLE_FORMATS = [f"float64{count}" for count in ("", "x2", "x3", "x4")]
DIALECTS_WITH_DOUBLES = ["spirv", "hlsl", "fxc", "dxil", "glsl"]
# A target's channel has 32 bits, so it shows a double's low word plus this many times its high one.
HIGH_WEIGHT = 31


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
        self.is_double = self.bits == "64"
        self.shown = "u32" if self.is_double else self.scalar
        self.target = texel_format(DEFAULT_FORMATS[self.shown])

    def value(self, dice: random.Random) -> bytes:
        if self.kind == "float":
            code = {"16": "e", "32": "f", "64": "d"}[self.bits]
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

    room = max(stored.size, 16)
    return [
        Source("vertex", room + 8, 4 + stored.size % 4, 4, values(FIRST_VERTEX + 3 * TRIANGLES)),
        Source("instance", room + 4, 3, 3, values(FIRST_INSTANCE + INSTANCES)),
        Source("vertex", 0, 6, 2, values(1)),
        # It ends with the second triangle's first vertex.
        Source("vertex", room + 4, 1, 4, values(FIRST_VERTEX + 4)),
    ]


def location_of(index: int) -> int:
    """A vector of doubles may take two locations."""
    return 2 * index


def shader(stored: VertexFormat, buffers: list[Source]) -> str:
    def each(template: str) -> str:
        return ", ".join(template.format(index) for index in range(len(buffers)))

    def shown(index: int, width: int) -> str:
        lanes = [f"given.v{index}[{lane}]" for lane in range(width)]
        if stored.is_double:
            lanes = [f"dot(bitcast<vec2u>({lane}), vec2(1, {HIGH_WEIGHT}))" for lane in lanes]
        return f"vec4<{stored.shown}>({', '.join(lanes + ['0'] * (4 - width))})"

    scalar = "f64" if stored.is_double else stored.scalar
    inputs = (
        f"@location({location_of(index)}) v{index}: vec{source.width}<{scalar}>"
        for index, source in enumerate(buffers)
    )
    return f"""
alias Value = vec4<{stored.shown}>;
struct Read {{
  @builtin(position) at: vec4f, {each("@location({0}) @interpolate(flat) v{0}: Value")}
}}
struct Shown {{ {each("@location({0}) v{0}: Value")} }}
struct Inputs {{ @builtin(vertex_index) vertex: u32, {", ".join(inputs)} }}
@vertex fn fetch(given: Inputs, @builtin(instance_index) instance: u32) -> Read {{
  let index = given.vertex - {FIRST_VERTEX};
  let pixel = f32(index / 3 + (instance - {FIRST_INSTANCE}) * {TRIANGLES});
  let corner = array(vec2f(0, -1), vec2f(1, -1), vec2f(0.5, 1))[index % 3];
  let at = vec4f((pixel + corner.x) * 2 / {PIXELS} - 1, corner.y, 0, 1);
  return Read(at, {", ".join(shown(index, it.width) for index, it in enumerate(buffers))});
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
    plain.source.write_text(shader(stored, buffers), "utf-8")
    layouts = [
        {
            "arrayStride": source.stride,
            "stepMode": source.step_mode,
            "attributes": [
                {"format": name, "offset": source.offset, "shaderLocation": location_of(index)}
            ],
        }
        for index, source in enumerate(buffers)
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
    if stored.is_double:
        pulling.flags = [*pulling.flags, "--enable=float64"]
    if target == "msl":
        return [compiler.compile(pulling)]
    if target in DIRECT3D:
        slots = [f"--vertex-buffer-slot={index}={index}" for index in range(len(buffers))]
        pulling.flags = [*pulling.flags, *SLOT_FLAGS, *slots]
    step = Draw(vertices=3 * TRIANGLES, instances=INSTANCES)
    pulled = draw(compiler, pulling, stored, step, [source.data(dice) for source in buffers])
    if stored.is_double:
        fetched = dict(zip(step.targets, map(shown_doubles, buffers), strict=True))
    else:
        fetched = fetch(compiler, plain, stored, buffers)
    for each in step.targets:
        compare(stored, each, pulled[each], fetched[each])
    return []


def fetch(compiler: Compiler, job: Job, stored: VertexFormat, buffers: list[Source]) -> Contents:
    """What the same shader draws when lavapipe fetches its attributes."""

    def for_each_vertex(source: Source) -> bytes:
        read = (3 * source.read_by(pixel) for pixel in range(PIXELS))
        return bytes(FIRST_VERTEX * stored.size) + b"".join(read)

    attributes = {
        location_of(index): (stored.texel, for_each_vertex(source))
        for index, source in enumerate(buffers)
    }
    return draw(compiler, job, stored, Draw(vertices=3 * PIXELS, attributes=attributes), [])


def shown_doubles(source: Source) -> bytes:
    """What a target must hold. Components that the format lacks are those of (0, 0, 0, 1)."""
    defaults, pixels = struct.pack("<4d", 0, 0, 0, 1), b""
    for read in map(source.read_by, range(PIXELS)):
        doubles = (read + defaults[len(read) :])[: 8 * source.width].ljust(32, b"\0")
        for low, high in struct.iter_unpack("<II", doubles):
            pixels += struct.pack("<I", (low + HIGH_WEIGHT * high) % 2**32)
    return pixels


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
    pairs = [*product(FORMATS, DIALECTS), *product(DOUBLE_FORMATS, DIALECTS_WITH_DOUBLES)]
    named = {f"{name} ({dialect})": (name, dialect) for name, dialect in pairs}
    cases = {name: case for name, case in named.items() if re.search(options.only, name)}
    failures = judge_all(partial(check, Compiler(options.compiler)), [*cases.values()])
    return summarize([*cases], failures)


if __name__ == "__main__":
    sys.exit(main())
