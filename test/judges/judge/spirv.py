"""Reading SPIR-V, and judging it with SPIRV-Tools."""

import re
import struct
from collections.abc import Iterator
from pathlib import Path

from .tools import Failure, tool
from .wgsl import EntryPoint, Slot

HEADER_BYTES = 20
OP_ENTRY_POINT = 15
OP_TYPE_IMAGE = 25
OP_FUNCTION = 54
OP_DECORATE = 71
BINDING, DESCRIPTOR_SET, INPUT_ATTACHMENT_INDEX = 33, 34, 43
IMAGE_FORMAT_RGBA8 = 4
EXECUTION_MODELS = {"vertex": 0, "fragment": 4, "compute": 5, "task": 5364, "mesh": 5365}
OLDEST_VULKAN = {
    "1.0": "vulkan1.0",
    "1.3": "vulkan1.1",
    "1.4": "vulkan1.1spv1.4",
    "1.5": "vulkan1.2",
    "1.6": "vulkan1.3",
}


def instructions(module: bytes) -> Iterator[tuple[int, bytes]]:
    """Each opcode with its operands, in a valid module."""
    position = HEADER_BYTES
    while position < len(module):
        opcode, words = struct.unpack_from("<HH", module, position)
        yield opcode, module[position + 4 : position + 4 * words]
        position += 4 * words


def word(operands: bytes, index: int) -> int:
    return int.from_bytes(operands[4 * index : 4 * index + 4], "little")


def declares_rgba8_image(module: bytes) -> bool:
    return any(
        opcode == OP_TYPE_IMAGE and word(operands, 7) == IMAGE_FORMAT_RGBA8
        for opcode, operands in instructions(module)
    )


def input_attachments(module: bytes) -> dict[Slot, int]:
    """The slots at which a fragment shader reads its targets, each with the target's index."""
    decorations = {
        (word(operands, 0), word(operands, 1)): word(operands, 2)
        for opcode, operands in instructions(module)
        if opcode == OP_DECORATE
    }
    return {
        (decorations[variable, DESCRIPTOR_SET], decorations[variable, BINDING]): index
        for (variable, decoration), index in decorations.items()
        if decoration == INPUT_ATTACHMENT_INDEX
    }


def validate(path: Path, entry: EntryPoint | None = None) -> None:
    """Holds a module to the oldest Vulkan that takes its version, and to having `entry`."""
    module = path.read_bytes()
    version = f"1.{word(module, 1) >> 8 & 0xFF}"
    tool("spirv-val", "--target-env", OLDEST_VULKAN.get(version, "vulkan1.1"), path)
    declared = {
        (word(operands, 0), operands[8 : operands.index(0, 8)])
        for opcode, operands in instructions(module)
        if opcode == OP_ENTRY_POINT
    }
    if entry and (EXECUTION_MODELS[entry.stage], entry.name.encode()) not in declared:
        raise Failure(f"no {entry.stage} entry point named {entry.name}")


def validate_reconvergence(assembly: str, version: str, path: Path) -> None:
    """Holds control flow to the stricter rules of SPV_KHR_maximal_reconvergence."""
    lines = assembly.splitlines()

    def insert_after(opcode: str, added: list[str]) -> None:
        end = 1 + max(index for index, line in enumerate(lines) if line.split()[:1] == [opcode])
        lines[end:end] = added

    functions = re.findall(r"^ *OpEntryPoint \w+ (%\w+)", assembly, re.M)
    modes = [f"OpExecutionMode {function} MaximallyReconvergesKHR" for function in functions]
    insert_after("OpCapability", ['OpExtension "SPV_KHR_maximal_reconvergence"'])
    insert_after("OpEntryPoint", modes)
    path.write_text("\n".join(lines), "utf-8")
    tool("spirv-as", "--target-env", f"spv{version}", path, "-o", path.with_suffix(".spv"))
    validate(path.with_suffix(".spv"))
