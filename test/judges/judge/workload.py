"""Work for a driver, in WebGPU's terms: resources, and the dispatches and draws that use them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from .formats import Format
from .wgsl import EntryPoint, Slot


@dataclass
class Buffer:
    slot: Slot
    uniform: bool
    data: bytes


@dataclass
class Texture:
    slot: Slot | None  # None for one that is only drawn into.
    dimension: str  # 1d, 2d, 2d_array, 3d, cube, cube_array, or buffer for a texel buffer.
    format: Format
    size: tuple[int, int, int]  # The last is the depth, or the number of layers.
    samples: int
    storage: bool
    read_only: bool  # Of a storage texture.
    levels: list[bytes] = field(default_factory=list)

    @property
    def is_depth(self) -> bool:
        return self.format.gl_channels == "DEPTH_COMPONENT"

    def level_size(self, level: int) -> tuple[int, int, int]:
        width, height, depth = (max(1, extent >> level) for extent in self.size)
        return width, height, depth if self.dimension == "3d" else self.size[2]


@dataclass
class Sampler:
    slot: Slot
    linear: bool = False
    repeat: bool = False
    compare_less: bool = False


@dataclass
class Geometry:
    """Triangles of three points each, or else boxes of two, as `f32` coordinates."""

    triangles: bytes
    boxes: bytes
    opaque: bool


@dataclass
class Instance:
    geometries: list[Geometry]
    transform: bytes  # From object space to world space: three rows of four `f32`.
    custom_data: int = 0
    mask: int = 0xFF
    record_offset: int = 0  # Into the table of shaders.


@dataclass
class Scene:
    """An acceleration structure."""

    slot: Slot
    instances: list[Instance]


@dataclass
class Bound:
    """A block or a uniform of a GLSL shader, and what is bound to it."""

    kind: str  # The list that reflection has it in.
    name: str
    slot: int
    source: str | bytes  # The name of a buffer or texture, or the contents of a block of its own.
    sampler: Sampler | None


@dataclass
class Shader:
    entry: EntryPoint
    code: bytes  # SPIR-V for Vulkan, GLSL for OpenGL.
    helper_blocks: Sequence[Buffer] = ()
    bindings: Sequence[Bound] = ()
    original: bytes = b""  # The SPIR-V that it was imported from, if any.


@dataclass
class Dispatch:
    workgroups: Sequence[int] = (1, 1, 1)
    shaders: list[Shader] = field(default_factory=list)


@dataclass
class Draw:
    """A list of triangles, or what a mesh shader gives.

    The front is anticlockwise, and nothing is culled. Each layer of the targets is a view.
    """

    targets: Sequence[str] = ("color",)
    depth: str | None = None  # Tested with "less", and written.
    vertices: int = 3
    instances: int = 1
    first_vertex: int = 0
    first_instance: int = 0
    workgroups: Sequence[int] = (1, 1, 1)  # Of the task shader, or else of the mesh shader.
    draws: int = 1  # How many times one indirect command draws it.
    dual_source: bool = False  # The result is source 0, plus the target times source 1.
    # By location: a format, and a value for each vertex.
    attributes: Mapping[int, tuple[Format, bytes]] = field(default_factory=dict)
    shaders: list[Shader] = field(default_factory=list)


@dataclass
class Workload:
    buffers: dict[str, Buffer] = field(default_factory=dict)
    textures: dict[str, Texture] = field(default_factory=dict)
    samplers: list[Sampler] = field(default_factory=list)
    scenes: list[Scene] = field(default_factory=list)
    immediates: bytes = b""
    robust: bool = False  # Whether the driver checks the bounds of buffers and textures.
    steps: list[Dispatch | Draw] = field(default_factory=list)


Contents = dict[str, bytes]
"""What a workload leaves in each buffer, and in level 0 of each texture of one sample."""
