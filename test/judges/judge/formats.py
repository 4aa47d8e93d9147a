"""WebGPU's texel formats, as memory, Vulkan and OpenGL know them."""

import re
from typing import NamedTuple


class Format(NamedTuple):
    layout: str  # One texel, in the notation of `struct`.
    vulkan: str
    gl_internal: str
    gl_channels: str
    gl_type: str


IRREGULAR = {
    "depth32float": Format("f", "D32_SFLOAT", "DEPTH_COMPONENT32F", "DEPTH_COMPONENT", "FLOAT"),
    # OpenGL has no such image format, so shaders swap the channels.
    "bgra8unorm": Format("BBBB", "B8G8R8A8_UNORM", "RGBA8", "RGBA", "UNSIGNED_BYTE"),
    # Each texel is two words, low one first. OpenGL has no such format.
    "r64uint": Format("II", "R64_UINT", "", "", ""),
    "rgb10a2unorm": Format(
        "I", "A2B10G10R10_UNORM_PACK32", "RGB10_A2", "RGBA", "UNSIGNED_INT_2_10_10_10_REV"
    ),
    "rgb10a2uint": Format(
        "I", "A2B10G10R10_UINT_PACK32", "RGB10_A2UI", "RGBA_INTEGER", "UNSIGNED_INT_2_10_10_10_REV"
    ),
    "rg11b10ufloat": Format(
        "I", "B10G11R11_UFLOAT_PACK32", "R11F_G11F_B10F", "RGB", "UNSIGNED_INT_10F_11F_11F_REV"
    ),
}
REGULAR = re.compile(r"(r|rg|rgba)(8|16|32)(unorm|snorm|uint|sint|float)")
CHANNEL_TYPES = {
    "u8": ("B", "UNSIGNED_BYTE"),
    "s8": ("b", "BYTE"),
    "u16": ("H", "UNSIGNED_SHORT"),
    "s16": ("h", "SHORT"),
    "f16": ("e", "HALF_FLOAT"),
    "u32": ("I", "UNSIGNED_INT"),
    "s32": ("i", "INT"),
    "f32": ("f", "FLOAT"),
}
GL_SUFFIXES = {"unorm": "", "snorm": "_SNORM", "uint": "UI", "sint": "I", "float": "F"}


def texel_format(name: str) -> Format:
    regular = REGULAR.fullmatch(name)
    if not regular:
        return IRREGULAR[name]
    channels, bits, kind = regular[1].upper(), regular[2], regular[3]
    code, gl_type = CHANNEL_TYPES[kind[0] + bits]
    vulkan_kind = "SFLOAT" if kind == "float" else kind.upper()
    return Format(
        layout=code * len(channels),
        vulkan="".join(channel + bits for channel in channels) + f"_{vulkan_kind}",
        gl_internal=channels + bits + GL_SUFFIXES[kind],
        gl_channels=("RED" if channels == "R" else channels) + "_INTEGER" * kind.endswith("int"),
        gl_type=gl_type,
    )
