"""Just enough reading and editing of SPIR-V to make one module stand in for another."""

import struct
from array import array
from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from ..wgsl import Slot

MAGIC = struct.pack("<I", 0x07230203)
HEADER_WORDS = 5
VERSION, BOUND = 1, 3
LISTS_EVERY_VARIABLE = 0x10400  # From SPIR-V 1.4, an entry point does.
STAGES = {0: "vertex", 4: "fragment", 5: "compute"}


class Op(IntEnum):
    NAME = 5
    ENTRY_POINT = 15
    CAPABILITY = 17
    TYPE_INT = 21
    TYPE_VECTOR = 23
    TYPE_IMAGE = 25
    TYPE_SAMPLER = 26
    TYPE_SAMPLED_IMAGE = 27
    TYPE_STRUCT = 30
    TYPE_POINTER = 32
    CONSTANT = 43
    FUNCTION = 54
    VARIABLE = 59
    LOAD = 61
    ACCESS_CHAIN = 65
    IN_BOUNDS_ACCESS_CHAIN = 66
    DECORATE = 71
    MEMBER_DECORATE = 72
    COMPOSITE_CONSTRUCT = 80
    COMPOSITE_EXTRACT = 81
    IMAGE_FETCH = 95
    IMAGE_READ = 98
    IMAGE_QUERY_SIZE_LOD = 103
    IMAGE_QUERY_SIZE = 104
    BITCAST = 124


class Decoration(IntEnum):
    BLOCK = 2
    BUILT_IN = 11
    BINDING = 33
    DESCRIPTOR_SET = 34
    OFFSET = 35


class Storage(IntEnum):
    UNIFORM_CONSTANT = 0
    INPUT = 1
    UNIFORM = 2
    PUSH_CONSTANT = 9


Instruction = list[int]
"""An opcode and its operands."""


class Variable(NamedTuple):
    """One that has a set and a binding."""

    id: int
    kind: str  # uniform, storage, texture, image or sampler
    slot: Slot
    type: int


def text(words: list[int]) -> str:
    return array("I", words).tobytes().partition(b"\0")[0].decode()


def words_of(name: str) -> list[int]:
    encoded = name.encode()
    return array("I", encoded + bytes(4 - len(encoded) % 4)).tolist()


def decode(words: "array[int]", start: int) -> Iterator[Instruction]:
    while start < len(words):
        end = start + max(words[start] >> 16, 1)
        yield [words[start] & 0xFFFF, *words[start + 1 : end]]
        start = end


def encode(instructions: list[Instruction]) -> "array[int]":
    words = array("I")
    for instruction in instructions:
        words.append(len(instruction) << 16 | instruction[0])
        words.extend(instruction[1:])
    return words


class Module:
    """A module of one entry point. Its functions stay encoded, as few edits touch them."""

    def __init__(self, binary: bytes) -> None:
        words = array("I", binary)
        self.header = words[:HEADER_WORDS]
        self.declarations: list[Instruction] = []
        end = HEADER_WORDS
        for instruction in decode(words, HEADER_WORDS):
            if instruction[0] == Op.FUNCTION:
                break
            self.declarations.append(instruction)
            end += len(instruction)
        self.functions = words[end:]
        (self.entry_point,) = self.all(Op.ENTRY_POINT)

    def __bytes__(self) -> bytes:
        return (self.header + encode(self.declarations) + self.functions).tobytes()

    def all(self, opcode: int) -> list[Instruction]:
        return [each for each in self.declarations if each[0] == opcode]

    def new_id(self) -> int:
        self.header[BOUND] += 1
        return self.header[BOUND] - 1

    @property
    def stage(self) -> str:
        return STAGES[self.entry_point[1]]

    @property
    def entry_name(self) -> str:
        return text(self.entry_point[3:])

    @entry_name.setter
    def entry_name(self, name: str) -> None:
        self.entry_point[3 : 3 + len(words_of(self.entry_name))] = words_of(name)

    def names(self) -> dict[int, str]:
        return {each[1]: text(each[2:]) for each in self.all(Op.NAME)}

    def decorations(self, decoration: Decoration) -> dict[int, Instruction]:
        return {each[1]: each for each in self.all(Op.DECORATE) if each[2] == decoration}

    def resources(self) -> list[Variable]:
        sets, bindings = map(self.decorations, (Decoration.DESCRIPTOR_SET, Decoration.BINDING))
        pointees = {each[1]: each[3] for each in self.all(Op.TYPE_POINTER)}
        handles = {each[1]: "sampler" for each in self.all(Op.TYPE_SAMPLER)}
        handles |= {it[1]: "image" if it[7] == 2 else "texture" for it in self.all(Op.TYPE_IMAGE)}
        found = []
        for _, pointer, variable, storage, *_ in self.all(Op.VARIABLE):
            if variable in bindings:
                pointee = pointees[pointer]
                kind = handles.get(pointee, "uniform" if storage == Storage.UNIFORM else "storage")
                slot = sets[variable][3], bindings[variable][3]
                found.append(Variable(variable, kind, slot, pointee))
        return found

    def bind(self, slots: dict[int, Slot]) -> None:
        for index, decoration in enumerate((Decoration.DESCRIPTOR_SET, Decoration.BINDING)):
            for variable, instruction in self.decorations(decoration).items():
                instruction[3] = slots[variable][index]

    def require(self, capability: int) -> None:
        if [Op.CAPABILITY, capability] not in self.declarations:
            self.declarations.insert(0, [Op.CAPABILITY, capability])

    def type(self, opcode: Op, *operands: int) -> int:
        found = next((each for each in self.all(opcode) if tuple(each[2:]) == operands), None)
        if not found:
            self.declarations.append(found := [opcode, self.new_id(), *operands])
        return found[1]

    def pointer(self, storage: Storage, pointee: int) -> int:
        return self.type(Op.TYPE_POINTER, storage, pointee)

    def constant(self, value: int) -> int:
        word = self.type(Op.TYPE_INT, 32, 0)
        self.declarations.append([Op.CONSTANT, word, constant := self.new_id(), value])
        return constant

    def annotate(self, decoration: Instruction) -> None:
        self.declarations.insert(self.declarations.index(self.all(Op.DECORATE)[0]), decoration)

    def add_variable(self, variable: int, storage: Storage, pointee: int) -> None:
        pointer = self.pointer(storage, pointee)
        self.declarations.append([Op.VARIABLE, pointer, variable, storage])
        if storage == Storage.INPUT or self.header[VERSION] >= LISTS_EVERY_VARIABLE:
            self.entry_point.append(variable)

    def remove(self, variable: int) -> None:
        position = {Op.NAME: 1, Op.DECORATE: 1, Op.VARIABLE: 2}
        for opcode, index in position.items():
            for instruction in self.all(opcode):
                if instruction[index] == variable:
                    self.declarations.remove(instruction)
        listed = 3 + len(words_of(self.entry_name))
        self.entry_point[listed:] = [each for each in self.entry_point[listed:] if each != variable]

    def builtin(self, builtin: int, pointee: int) -> int:
        """The input variable that has this `BuiltIn`."""
        for variable, decoration in self.decorations(Decoration.BUILT_IN).items():
            if decoration[3] == builtin:
                return variable
        self.add_variable(variable := self.new_id(), Storage.INPUT, pointee)
        self.annotate([Op.DECORATE, variable, Decoration.BUILT_IN, builtin])
        return variable
