"""Installs clang and builds the precompiled headers and the host, once, under a lock."""

from __future__ import annotations

import fcntl
import os
import sys
from hashlib import blake2b

SOURCES = os.path.dirname(os.path.abspath(__file__))
INCLUDE = f"{SOURCES}/include"
HOME = os.environ.get("WGSLC_MSL_JUDGE") or os.path.expanduser("~/.cache/wgslc/msl")
PREFIX = f"{HOME}/clang"
CLANG = f"{PREFIX}/bin/clang"
PACKAGES = ["clangxx=23", "compiler-rt=23", "lld"]

METAL_VERSION = "-D__METAL_VERSION__=320"
LANGUAGE = [
    *("--no-default-config", "-cl-std=clc++2021", "-cl-no-stdinc", "-nostdinc", "-undef"),
    *("-fdeclspec", "-cl-single-precision-constant", "-fsigned-char", METAL_VERSION),
]
DIAGNOSTICS = [
    *("-Wno-unknown-attributes", "-Wno-c++20-designator", "-Wno-duplicate-decl-specifier"),
    *("-Werror=return-type", "-Werror=pre-c++17-compat", "-Werror=global-constructors"),
]
SANITIZERS = ["-fsanitize=address,undefined,float-cast-overflow", "-fno-sanitize-recover=all"]
CODE_GENERATION = [
    *SANITIZERS,
    *("-O0", "-fPIC", "-ffp-contract=off", "-fvisibility=hidden", "-funwind-tables"),
    # A missing initialisation shows; only a trailing `T x[1]` may be indexed past its end.
    *("-ftrivial-auto-var-init=pattern", "-fstrict-flex-arrays=1"),
    # These checks cost much compile time, and look for what a shader cannot do.
    *("-fno-sanitize=null,vptr,function,pointer-overflow", "-fno-sanitize-address-use-after-scope"),
    *("-fsanitize-address-use-after-return=never", "-fsanitize-address-outline-instrumentation"),
]
LINKER = f"--ld-path={PREFIX}/bin/ld.lld"


def digest(*parts: bytes) -> str:
    state = blake2b(digest_size=16)
    for part in parts:
        state.update(b"%d:" % len(part) + part)
    return state.hexdigest()


def read(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read()


def fingerprint() -> str:
    """Changes whenever the judge does, so nothing built or decided by another version is used."""
    paths = [
        entry.path
        for folder in (SOURCES, INCLUDE)
        for entry in os.scandir(folder)
        if entry.is_file()
    ]
    return digest(*map(read, sorted(paths)))


BUILD = f"{HOME}/{fingerprint()}"


def run(command: list[str], source: str = "") -> tuple[bool, str]:
    """Feeds `source` to a command that reads it all first; returns success and all its output.

    `subprocess` is slow to import.
    """
    input_read, input_write = os.pipe()
    output_read, output_write = os.pipe()
    streams = enumerate((input_read, output_write, output_write))
    actions = [(os.POSIX_SPAWN_DUP2, pipe, stream) for stream, pipe in streams]
    process = os.posix_spawnp(command[0], command, os.environ, file_actions=actions)
    os.close(input_read)
    os.close(output_write)
    with open(input_write, "wb") as pipe:
        pipe.write(source.encode())
    with open(output_read, "rb") as reply:
        output = reply.read().decode(errors="replace")
    status = os.waitstatus_to_exitcode(os.waitpid(process, 0)[1])
    if status < 0:
        raise ChildProcessError(f"{command[0]} was stopped by signal {-status}\n{output}")
    return status == 0, output


def clang() -> str:
    """The path of clang."""
    if not os.path.exists(f"{PREFIX}/installed"):
        with _Lock():
            if not os.path.exists(f"{PREFIX}/installed"):
                _require(
                    [
                        "micromamba",
                        "create",
                        "-y",
                        "-q",
                        "-p",
                        PREFIX,
                        "-c",
                        "conda-forge",
                        *PACKAGES,
                    ]
                )
                os.mkdir(f"{PREFIX}/installed")
    return CLANG


def checker() -> list[str]:
    """The command that checks translated MSL on its standard input."""
    return [*_compiler("check.pch", []), "-fsyntax-only", "-"]


def library_compiler(output: str) -> list[str]:
    """The command that turns translated MSL on its standard input into a library for the host."""
    compiler = _compiler("run.pch", CODE_GENERATION)
    return [*compiler, LINKER, "-ferror-limit=0", "-shared", "-nostdlib", "-o", output, "-"]


def host() -> str:
    """The path of the program that runs kernels."""
    # Libraries take their f16 and 128-bit helpers, and all of libm, from the host.
    flags = ["--driver-mode=g++", "-std=c++20", *SANITIZERS, LINKER, "-rdynamic"]
    return _built("host", [*flags, f"{SOURCES}/host.cpp", "-Wl,--no-as-needed", "-lm", "-lgcc_s"])


def _compiler(header: str, flags: list[str]) -> list[str]:
    flags = [*LANGUAGE, *flags, "-x", "clcpp"]
    precompile = ["-Xclang", "-emit-pch", "-fpch-instantiate-templates", "-w", "-c"]
    # With its sources embedded, the header survives a cache that does not keep their times.
    precompile += ["-Xclang", "-fmodules-embed-all-files", f"{BUILD}/include/metal_stdlib"]
    path = _built(header, [*flags, *precompile])
    return [CLANG, *flags, *DIAGNOSTICS, "-Xclang", "-fno-validate-pch", "-include-pch", path]


def _built(name: str, arguments: list[str]) -> str:
    path = f"{BUILD}/{name}"
    if not os.path.exists(path):
        compiler = clang()
        with _Lock():
            if not os.path.exists(path):
                _copy_headers()
                _require([compiler, *arguments, "-o", f"{path}.partial"])
                os.replace(f"{path}.partial", path)
    return path


def _copy_headers() -> None:
    """A precompiled header names its sources, and outlives the checkout that built it."""
    import shutil

    from .swizzles import write_header

    if not os.path.exists(f"{BUILD}/include"):
        shutil.copytree(INCLUDE, f"{BUILD}/include.partial", dirs_exist_ok=True)
        write_header(f"{BUILD}/include.partial/swizzles.h")
        os.replace(f"{BUILD}/include.partial", f"{BUILD}/include")


def _require(command: list[str]) -> None:
    succeeded, output = run(command)
    if not succeeded:
        sys.stderr.write(output)
        raise ChildProcessError(f"setting up the MSL judge failed in {command[0]}")


class _Lock:
    """Held by the one process that is setting up."""

    def __enter__(self) -> None:
        os.makedirs(HOME, exist_ok=True)
        self.descriptor = os.open(f"{HOME}/lock", os.O_CREAT | os.O_WRONLY)
        fcntl.flock(self.descriptor, fcntl.LOCK_EX)

    def __exit__(self, *exception: object) -> None:
        os.close(self.descriptor)
