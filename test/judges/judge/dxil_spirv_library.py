"""Calls dxil-spirv's C interface, in a process of its own: on some shaders it never ends."""

import ctypes
import resource
import signal
import struct
from collections.abc import Callable, Collection, Mapping
from contextlib import ExitStack
from ctypes import POINTER, Structure, byref, c_bool, c_char_p, c_size_t, c_uint, c_void_p
from functools import cache, partial
from typing import Any

from .dxil import parts
from .dxil_spirv import Pipeline, Register
from .hlsl import HOME
from .tools import Failure, serve
from .wgsl import Slot

CPU_SECONDS = 20
MEMORY_BYTES = 4 << 30

# The constants and structures of dxil_spirv_c.h.
LOG_LEVEL_ERROR = 2
RAW_BUFFER, STRUCTURED_BUFFER = 11, 12
DESCRIPTOR_TYPE_SSBO = 1
DEMOTE_TO_HELPER, DUAL_SOURCE_BLENDING, SSBO_ALIGNMENT, TYPED_UAV_READ_WITHOUT_FORMAT = 1, 2, 9, 10
VIEW_INSTANCING, FLOAT_CONTROLS_2 = 49, 54
STAGE_VERTEX, STAGE_PIXEL = 1, 5
PER_PRIMITIVE = 1
# Two bits for each of Vulkan's views, which give its number in Direct3D.
SAME_VIEWS = 0b11_10_01_00
OP_SPEC_CONSTANT = 4 << 16 | 50


def words(names: str) -> list[tuple[str, Any]]:
    return [(name, c_uint) for name in names.split()]


class Direct3DBinding(Structure):
    _fields_ = words("stage kind resource_index register_space register_index")


class VulkanBinding(Structure):
    """Each remapper's result starts with one of these."""

    _fields_ = words("set binding root_constant_index heap_root_offset use_heap descriptor_type")


class VertexInput(Structure):
    _fields_ = (("semantic", c_char_p), ("semantic_index", c_uint))


class VulkanVarying(Structure):
    _fields_ = words("location component flags")


class Option(Structure):
    _fields_ = words("type value")


class ViewInstancing(Structure):
    _fields_ = (
        ("type", c_uint),
        ("enabled", c_bool),
        ("is_before_rasterizer", c_bool),
        *words("view_spec_id viewport_spec_id"),
    )


class CompiledSpirv(Structure):
    _fields_ = (("data", c_void_p), ("size", c_size_t))


Logger = ctypes.CFUNCTYPE(None, c_void_p, c_uint, c_char_p)
Remapper = ctypes.CFUNCTYPE(c_bool, c_void_p, POINTER(Direct3DBinding), POINTER(VulkanBinding))
VertexRemapper = ctypes.CFUNCTYPE(c_bool, c_void_p, POINTER(VertexInput), POINTER(c_uint))
VaryingRemapper = ctypes.CFUNCTYPE(c_bool, c_void_p, POINTER(VertexInput), POINTER(VulkanVarying))
REGISTER_KINDS = {"cbv": "b", "sampler": "s", "srv": "t", "uav": "u"}


def remap(slots: Mapping[Register, Slot], kind: str, _: object, given: Any, result: Any) -> bool:
    direct3d, vulkan = given.contents, result.contents
    register = Register(kind, direct3d.register_index, direct3d.register_space)
    vulkan.set, vulkan.binding = slots.get(register, register.default_slot)
    if direct3d.kind in (RAW_BUFFER, STRUCTURED_BUFFER):
        vulkan.descriptor_type = DESCRIPTOR_TYPE_SSBO
    return True


def remap_attribute(_: object, given: Any, location: Any) -> bool:
    location[0] = given.contents.semantic_index
    return True


def remap_varying(per_primitive: Collection[int], _: object, given: Any, result: Any) -> bool:
    index, vulkan = given.contents.semantic_index, result.contents
    vulkan.location, vulkan.component = index, 0
    vulkan.flags = PER_PRIMITIVE if index in per_primitive else 0
    return True


def reads_view(container: bytes) -> bool:
    (features,) = struct.unpack("<Q", parts(container).get("SFI0", bytes(8)))
    return bool(features >> 16 & 1)


def with_same_views(module: bytes) -> bytes:
    """Sets the one specialization constant, which maps the views."""
    code, at = [*struct.unpack(f"<{len(module) // 4}I", module)], 5
    while code[at] != OP_SPEC_CONSTANT:
        at += code[at] >> 16
    code[at + 3] = SAME_VIEWS
    return struct.pack(f"<{len(code)}I", *code)


@cache
def function(name: str) -> Callable[..., int]:
    return ctypes.CDLL(str(HOME / "libdxil-spirv-c-shared.so"))[f"dxil_spv_{name}"]


def convert(container: bytes, slots: Mapping[Register, Slot], pipeline: Pipeline) -> bytes:
    errors: list[str] = []

    def log(_: object, level: int, message: bytes) -> None:
        if level == LOG_LEVEL_ERROR:
            errors.append(message.decode(errors="replace").strip())

    def require(name: str, *arguments: object) -> None:
        if function(name)(*arguments):
            raise Failure(errors[0] if errors else f"{name} failed")

    # The library keeps these pointers, so they must outlive the calls.
    logger = Logger(log)
    remappers: dict[str, object] = {"vertex_input": VertexRemapper(remap_attribute)}
    for name, kind in REGISTER_KINDS.items():
        remappers[name] = Remapper(partial(remap, slots, kind))
    blob, converter, module = c_void_p(), c_void_p(), CompiledSpirv()
    function("set_thread_log_callback")(logger, None)
    with ExitStack() as cleanup:
        function("begin_thread_allocator_context")()
        cleanup.callback(function("end_thread_allocator_context"))
        require("parse_dxil_blob", container, c_size_t(len(container)), byref(blob))
        cleanup.callback(function("parsed_blob_free"), blob)
        stage = function("parsed_blob_get_shader_stage")(blob)
        require("create_converter", blob, byref(converter))
        cleanup.callback(function("converter_free"), converter)
        if pipeline.per_primitive is not None:
            varyings = VaryingRemapper(partial(remap_varying, pipeline.per_primitive))
            remappers["stage_input" if stage == STAGE_PIXEL else "stage_output"] = varyings
        for name, remapper in remappers.items():
            function(f"converter_set_{name}_remapper")(converter, remapper, None)
        options = {
            DEMOTE_TO_HELPER: True,
            # In another stage this would drop outputs.
            DUAL_SOURCE_BLENDING: pipeline.dual_source and stage == STAGE_PIXEL,
            SSBO_ALIGNMENT: 1,
            TYPED_UAV_READ_WITHOUT_FORMAT: True,
            # Without it, `f32tof16` loses subnormal results.
            FLOAT_CONTROLS_2: True,
        }
        for option, value in options.items():
            require("converter_add_option", converter, byref(Option(option, value)))
        if has_views := reads_view(container):
            views = ViewInstancing(VIEW_INSTANCING, True, stage == STAGE_VERTEX, 0, 0xFFFFFFFF)
            require("converter_add_option", converter, byref(views))
        require("converter_run", converter)
        require("converter_get_compiled_spirv", converter, byref(module))
        code = ctypes.string_at(module.data, module.size)
        return with_same_views(code) if has_views else code


def convert_in_time(request: tuple[bytes, Mapping[Register, Slot], Pipeline]) -> bytes:
    signal.setitimer(signal.ITIMER_PROF, CPU_SECONDS)
    return convert(*request)


if __name__ == "__main__":
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
    serve(convert_in_time)
