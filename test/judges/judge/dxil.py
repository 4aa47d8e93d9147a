"""Our DXIL containers, before Microsoft's validator and beside those that DXC makes of our HLSL."""

import re
import struct
from dataclasses import replace
from typing import NamedTuple

from . import dxil_spirv, hlsl
from .compilers import REJECTED, Compiler, Job
from .tools import Failure
from .wgsl import EntryPoint
from .workload import Shader

# Handles and buffers take other operations in old models than in new ones.
MODELS = {"dxil": hlsl.MODELS["hlsl"], "dxil-6.0": "6.0"}
LATER_MODEL = re.compile(r"choose shader model (6\.\d) or later")
DIGEST = slice(4, 20)
PROPERTIES = re.compile(r"ResourceProperties (\{ .*? \})")
INSTRUCTION = re.compile(r"^  [^ \]]", re.M)


def compile_job(compiler: Compiler, job: Job) -> tuple[bytes, str]:
    """The validated container, and its model: the job's, or the later one that the shader needs."""
    outcome = compiler.run(job)
    if outcome.status == REJECTED and (later := LATER_MODEL.search(outcome.messages)):
        job = replace(job, shader_model=later[1])
        outcome = compiler.run(job)
    outcome.require(accepted=True)
    container = job.output.read_bytes()
    validate(container)
    return container, job.shader_model


def validate(container: bytes) -> None:
    """The validator must accept it without its digest, and sign it as we did."""
    unsigned = bytearray(container)
    unsigned[DIGEST] = bytes(16)
    if hlsl.ask("validator", [], bytes(unsigned)) != container:
        raise Failure("the validator gives back another container")


def disassemble(container: bytes) -> str:
    return hlsl.ask("dxc", [], container).decode(errors="replace")


def instruction_count(container: bytes) -> int:
    return len(INSTRUCTION.findall(disassemble(container)))


def vulkan_shader(
    container: bytes, entry: EntryPoint, pipeline: dxil_spirv.Pipeline | None = None
) -> Shader:
    module = dxil_spirv.convert(container, pipeline=pipeline)
    return Shader(entry._replace(name=dxil_spirv.ENTRY_POINT), module)


def through_dxc(compiler: Compiler, job: Job) -> bytes:
    """What DXC makes of our HLSL for the same job."""
    assert job.entry
    source = compiler.compile(replace(job, target="hlsl")).read_text("utf-8")
    return hlsl.validate(source, hlsl.entry_function(source, job.entry), job.shader_model)


def check(compiler: Compiler, job: Job) -> None:
    """Validates the job's container, and compares what drivers read of it with DXC's.

    Either optimiser may remove a use that the other keeps. The validator has held our lists of
    resources and features to our code, so it is enough that one side's list holds the other's.
    """
    container, model = compile_job(compiler, job)
    ours = Interface(container)
    theirs = Interface(through_dxc(compiler, replace(job, shader_model=model)))
    for name, own in vars(ours).items():
        other = vars(theirs)[name]
        if not (own <= other or other <= own if isinstance(own, set) else own == other):
            raise Failure(f"{name} differ: ours are {own}, and DXC's {other}")


def parts(container: bytes) -> dict[str, bytes]:
    (count,) = struct.unpack_from("<I", container, 28)
    offsets = struct.unpack_from(f"<{count}I", container, 32)
    headers = ((at, *struct.unpack_from("<4sI", container, at)) for at in offsets)
    return {name.decode(): container[at + 8 : at + 8 + size] for at, name, size in headers}


class Element(NamedTuple):
    semantic: bytes
    semantic_index: int
    system_value: int
    component: int
    row: int
    mask: int
    used: int
    precision: int


class Interface:
    """What a container says of its shader, apart from the entry point's name."""

    def __init__(self, container: bytes) -> None:
        named = parts(container)
        self.versions = named["DXIL"][:4].hex()
        (features,) = struct.unpack("<Q", named["SFI0"])
        self.features = {bit for bit in range(64) if features >> bit & 1}
        inputs, self.outputs = signature(named["ISG1"]), signature(named["OSG1"])
        self.inputs = [it._replace(used=0) for it in inputs]
        self.reads = {(it.row, bit) for it in inputs for bit in range(4) if it.used >> bit & 1}
        state = named["PSV0"]
        size, *stage, _name, count = struct.unpack_from("<15I", state)
        assert size == 52
        self.stage_facts = stage
        self.resources = set(struct.iter_unpack("<6I", state[64 : 64 + 24 * count]))
        self.resource_properties = set(PROPERTIES.findall(disassemble(container)))
        at = 64 + 24 * count if count else 60
        for unit in 1, 4:  # The tables of strings and of indices.
            at += 4 + unit * struct.unpack_from("<I", state, at)[0]
        self.elements = state[at:][: 4 + 16 * len(self.inputs + self.outputs)].hex()


def signature(part: bytes) -> list[Element]:
    (count,) = struct.unpack_from("<I", part)
    elements = struct.iter_unpack("<6I2B2xI", part[8 : 8 + 32 * count])
    return [Element(part[name:].split(b"\0")[0], *rest) for _, name, *rest in elements]
