"""Microsoft's DXC and FXC, hosted under Wine by hlslsrv.c."""

import os
import re
from functools import cache
from pathlib import Path

from .tools import Failure, Server, first_error
from .wgsl import EntryPoint

HOME = Path(os.environ["HLSLC_HOME"]).resolve()
LIBRARIES = {"dxc": HOME / "dxc/dxcompiler.dll", "fxc": HOME / "dawn/d3dcompiler_47.dll"}
WINE_ENVIRONMENT = {
    "WINEPREFIX": HOME / "prefix",
    "WINEDEBUG": "-all",
    # "=n" stops Wine from substituting its own, much weaker, d3dcompiler.
    "WINEDLLOVERRIDES": "d3dcompiler_47,dxcompiler,dxil=n;mscoree,mshtml,winedbg.exe=",
}
PROFILES = {"vertex": "vs", "fragment": "ps", "compute": "cs"}
# Row-major matrices, IEEE strictness, no optimisation, arrays of resources without a count.
FXC_FLAGS = 0x8 | 0x2000 | 0x4000 | 0x100000
# FXC refuses data races, and barriers that its own uniformity analysis does not allow.
FXC_LIMITS = re.compile(r"error X(3663|3694|3695):")
# These make Vulkan behave as Direct3D does.
SPIRV_FLAGS = [
    "-spirv",
    "-fspv-target-env=vulkan1.1",
    "-fvk-use-dx-layout",
    "-fvk-use-dx-position-w",
    "-fvk-support-nonzero-base-instance",
    "-fvk-support-nonzero-base-vertex",
]
FUNCTION = re.compile(r"^(?:\[[^\]\n]*\] *)*(?:\w+ )+(\w+)\(", re.M)
USER_SEMANTIC = re.compile(r"\b(?:\w+ )+\w+ *: *(?!SV_)[A-Z]+(\d+)\b")
# The space that a binding array has to itself: 1000 * (group + 1) + binding.
ARRAY_REGISTER = re.compile(r"register\((\w)0, space(\d+)(\d{3})\)")
TARGET_SEMANTIC = re.compile(r"\b(?:\w+ )+\w+ *: *SV_Target(\d)\b")


def entry_function(source: str, entry: EntryPoint) -> EntryPoint:
    """`entry` as it is named in an output that holds it alone: a reserved name changes."""
    functions = FUNCTION.findall(source)
    if entry.name in functions or not functions:
        return entry
    return entry._replace(name=functions[-1])


def validate(source: str, entry: EntryPoint, model: str) -> None:
    """Compiles to DXBC with FXC for models 5.x, and otherwise to validated DXIL with DXC.

    A warning from DXC is a failure.
    """
    if model < "6":
        compile_with("fxc", [entry.name, profile(entry, model), str(FXC_FLAGS)], source)
    else:
        compile_with("dxc", [*dxc_arguments(entry, model), "-Gis", "-WX"], source)


def validate_within_limits(source: str, entry: EntryPoint, model: str) -> None:
    """As `validate`, but FXC may refuse the valid shaders that docs/hlsl.md lists."""
    try:
        validate(source, entry, model)
    except Failure as failure:
        if not FXC_LIMITS.search(str(failure)):
            raise


def to_spirv(source: str, entry: EntryPoint, model: str, dual_source: bool) -> bytes:
    """DXC's SPIR-V, in which `register(xB, spaceG)` is binding B of set G."""
    # Direct3D links stages by semantic, but DXC would number the locations in order.
    source = USER_SEMANTIC.sub(r"[[vk::location(\1)]] \g<0>", source)
    source = ARRAY_REGISTER.sub(
        lambda found: f"register({found[1]}{int(found[3])}, space{int(found[2]) - 1})", source
    )
    if dual_source:
        source = TARGET_SEMANTIC.sub(r"[[vk::location(0), vk::index(\1)]] \g<0>", source)
    return compile_with("dxc", [*dxc_arguments(entry, model), *SPIRV_FLAGS], source)


def profile(entry: EntryPoint, model: str) -> str:
    return f"{PROFILES[entry.stage]}_{model.replace('.', '_')}"


def dxc_arguments(entry: EntryPoint, model: str) -> list[str]:
    arguments = ["-T", profile(entry, model), "-E", entry.name, "-HV", "2021", "-Zpr"]
    return arguments if model in ("6.0", "6.1") else [*arguments, "-enable-16bit-types"]


def compile_with(compiler: str, arguments: list[str], source: str) -> bytes:
    packed = "".join(argument + "\0" for argument in arguments)
    reply = server(compiler).ask(packed.encode(), source.encode(), seconds=120)
    succeeded, content = reply[:1] == b"1", reply[1:]
    if not succeeded:
        raise Failure(f"{compiler}: {first_error(content.decode(errors='replace'))}")
    return content


@cache
def server(compiler: str) -> Server:
    library, host = LIBRARIES[compiler], HOME / "hlslsrv.exe"
    if not (library.exists() and host.exists()):
        raise FileNotFoundError(f"{compiler} is not installed: run `test/judges/setup hlsl`")
    command = ["wine", host, compiler, "Z:" + str(library).replace("/", "\\")]
    # DXC finds dxil.dll, its validator, in the working folder.
    return Server(compiler, command, WINE_ENVIRONMENT, folder=library.parent)
