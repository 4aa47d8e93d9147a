"""Calls glslang's C interface. Its command spends most of each run on reading its builtins."""

import ctypes
from contextlib import ExitStack
from ctypes import Structure, byref, c_char_p, c_int, c_size_t, c_void_p
from typing import Any

from .tools import HOME, Failure, first_error, serve

# The constants and structures of glslang_c_interface.h.
STAGES = {"vertex": 0, "fragment": 4, "compute": 5}
SOURCE_GLSL = CLIENT_VULKAN = TARGET_SPV = NO_PROFILE = 1
VULKAN_1_1, SPV_1_3 = 1 << 22 | 1 << 12, 1 << 16 | 3 << 8
SPV_AND_VULKAN_RULES = 1 << 3 | 1 << 4


def integers(names: str) -> list[tuple[str, Any]]:
    return [(name, c_int) for name in names.split()]


class Input(Structure):
    _fields_ = (
        *integers("language stage client client_version target target_version"),
        ("code", c_char_p),
        *integers("default_version default_profile force_defaults forward_compatible messages"),
        ("resource", c_void_p),
        ("callbacks", c_void_p * 4),
    )


glslang = ctypes.CDLL(str(HOME / "lib/libglslang.so"))
limits = ctypes.CDLL(str(HOME / "lib/libglslang-default-resource-limits.so"))


def call(name: str, *arguments: object, result: Any = c_int) -> Any:
    function = (limits if name == "default_resource" else glslang)[f"glslang_{name}"]
    function.restype = result
    return function(*arguments)


def require(kind: str, step: str, handle: c_void_p, argument: object) -> None:
    if not call(f"{kind}_{step}", handle, argument):
        log = call(f"{kind}_get_info_log", handle, result=c_char_p)
        raise Failure(first_error(log.decode(errors="replace")))


def compile_glsl(request: tuple[str, str]) -> bytes:
    stage, code = STAGES[request[0]], request[1].encode()
    given = Input(SOURCE_GLSL, stage, CLIENT_VULKAN, VULKAN_1_1, TARGET_SPV, SPV_1_3, code)
    given.default_version, given.default_profile = 100, NO_PROFILE
    given.messages = SPV_AND_VULKAN_RULES
    given.resource = call("default_resource", result=c_void_p)
    with ExitStack() as cleanup:
        shader = c_void_p(call("shader_create", byref(given), result=c_void_p))
        cleanup.callback(call, "shader_delete", shader)
        require("shader", "preprocess", shader, byref(given))
        require("shader", "parse", shader, byref(given))
        program = c_void_p(call("program_create", result=c_void_p))
        cleanup.callback(call, "program_delete", program)
        call("program_add_shader", program, shader)
        require("program", "link", program, SPV_AND_VULKAN_RULES)
        call("program_SPIRV_generate", program, stage)
        words = call("program_SPIRV_get_size", program, result=c_size_t)
        return ctypes.string_at(call("program_SPIRV_get_ptr", program, result=c_void_p), words * 4)


if __name__ == "__main__":
    call("initialize_process")
    serve(compile_glsl)
