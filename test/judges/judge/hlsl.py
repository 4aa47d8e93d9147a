"""Microsoft's DXC, FXC and DXIL validator, hosted under Wine by hlslsrv.c."""

import os
import re
from functools import cache
from pathlib import Path

from . import dxil_spirv
from .tools import Failure, Server, first_error
from .wgsl import EntryPoint
from .workload import Shader

HOME = Path(os.environ["HLSLC_HOME"]).resolve()
LIBRARIES = {
    "dxc": HOME / "dxc/dxcompiler.dll",
    "dxc-1.9": HOME / "dawn/dxcompiler.dll",
    "fxc": HOME / "dawn/d3dcompiler_47.dll",
    "validator": HOME / "dxc/dxil.dll",
}
WINE_ENVIRONMENT = {
    "WINEPREFIX": HOME / "prefix",
    "WINEDEBUG": "-all",
    # "=n" stops Wine from substituting its own, much weaker, d3dcompiler.
    "WINEDLLOVERRIDES": "d3dcompiler_47,dxcompiler,dxil=n;mscoree,mshtml,winedbg.exe=",
}
# The newest model that the judges ask of each compiler, by its name as a target.
MODELS = {"hlsl": "6.6", "fxc": "5.1"}
PROFILES = {"vertex": "vs", "fragment": "ps", "compute": "cs", "task": "as", "mesh": "ms"}
# DXC 1.8, whose validator signs what it writes, knows neither of these.
MODELS_OF_DXC_1_9 = ("6.9", "6.10")
MATRIX_MODEL = "6.10"
# The flags of each host's release build, from Dawn's d3d/ShaderUtils.cpp and
# d3d12/ComputePipelineD3D12.cpp, and wgpu-hal's dx12/shader_compilation.rs.
DXC_FLAGS = {
    "dawn": "-HV 2021 -O3 -Gis -Zpr -opt-disable structurize-loop-exits-for-unroll",
    "wgpu": "-HV 2018 -Ges -no-warnings",
}
ROW_MAJOR, STRICTNESS, IEEE_STRICTNESS, OPTIMIZATION_LEVEL0 = 0x8, 0x800, 0x2000, 0x4000
FXC_FLAGS = {"dawn": ROW_MAJOR | IEEE_STRICTNESS | OPTIMIZATION_LEVEL0, "wgpu": STRICTNESS}
HOSTS = [*DXC_FLAGS]
# Neither host gives this to FXC, but a binding array without a count needs it.
UNBOUNDED_DESCRIPTOR_TABLES = 0x100000
FUNCTION = re.compile(r"^(?:\[[^\]\n]*\] *)*(?:\w+ )+(\w+)\(", re.M)


def entry_function(source: str, entry: EntryPoint) -> EntryPoint:
    """`entry` as it is named in an output that holds it alone: a reserved name changes."""
    functions = FUNCTION.findall(source)
    if entry.name in functions or not functions:
        return entry
    return entry._replace(name=functions[-1])


def validate(source: str, entry: EntryPoint, model: str, host: str = "dawn") -> bytes:
    """The container that `host` would get: FXC's DXBC for models 5.x, or DXC's validated DXIL.

    A warning from DXC is a failure, unless the host turns them off.
    """
    if model < "6":
        flags = FXC_FLAGS[host] | UNBOUNDED_DESCRIPTOR_TABLES
        return ask("fxc", [entry.name, profile(entry, model), str(flags)], source.encode())
    arguments = ["-T", profile(entry, model), "-E", entry.name, "-WX", *DXC_FLAGS[host].split()]
    # This warns of a derivative of a subgroup operation's result, which is valid WGSL.
    arguments.append("-Wno-inline-asm")
    if model not in ("6.0", "6.1"):
        arguments.append("-enable-16bit-types")
    return ask("dxc-1.9" if model in MODELS_OF_DXC_1_9 else "dxc", arguments, source.encode())


def vulkan_shader(
    source: str,
    entry: EntryPoint,
    model: str,
    host: str = "dawn",
    pipeline: dxil_spirv.Pipeline | None = None,
) -> Shader:
    """An output that holds `entry` alone, as SPIR-V of its DXIL or DXBC."""
    container = validate(source, entry_function(source, entry), model, host)
    module = dxil_spirv.convert(container, pipeline=pipeline)
    return Shader(entry._replace(name=dxil_spirv.ENTRY_POINT), module)


def profile(entry: EntryPoint, model: str) -> str:
    return f"{PROFILES[entry.stage]}_{model.replace('.', '_')}"


def ask(compiler: str, arguments: list[str], source: bytes) -> bytes:
    packed = "".join(argument + "\0" for argument in arguments)
    reply = server(compiler).ask(packed.encode(), source, seconds=120)
    succeeded, content = reply[:1] == b"1", reply[1:]
    if not succeeded:
        error = first_error(content.decode(errors="replace"))
        raise Failure(f"{compiler}: {error}")
    return content


@cache
def server(compiler: str) -> Server:
    library, host = LIBRARIES[compiler], HOME / "hlslsrv.exe"
    if not (library.exists() and host.exists()):
        raise FileNotFoundError(f"{compiler} is not installed: run `test/judges/setup hlsl`")
    command = ["wine", host, compiler.split("-")[0], "Z:" + str(library).replace("/", "\\")]
    # DXC finds dxil.dll, its validator, in the working folder.
    return Server(compiler, command, WINE_ENVIRONMENT, folder=library.parent)
