"""A whole program, and its spelling as a run test with the results of its own evaluation."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass

from .statements import NOTE
from .tree import INPUT_WORD, Memory, Node
from .types import Type, Value, copy, round_up

NAME = re.compile(r"\w+")
BUFFER_SPACES = "storage", "uniform"


@dataclass(frozen=True)
class Global:
    text: str  # Its declaration, without a binding.
    ty: Type
    space: str  # Or "override", if the host gives its value.
    value: Value

    def words(self, value: Value) -> str:
        """A run test's list for a buffer that holds `value`. Padding must keep its marker."""
        size = round_up(self.ty.size, 16 if self.space == "uniform" else 4)
        scalars = dict(self.ty.leaves(value))
        return json.dumps([scalars.get(offset, "_") for offset in range(0, size, 4)])


@dataclass(frozen=True)
class Program:
    types: tuple[Type, ...]
    globals: Mapping[str, Global]
    functions: Mapping[str, Node]

    def evaluate(self) -> Memory:
        memory = {name: copy(each.value) for name, each in self.globals.items()}
        memory.update(self.functions)
        self.functions["main"].run(memory)
        return memory

    def declarations(self) -> dict[str, str]:
        """The text of all that `main` needs, by name."""
        texts = {ty.name: ty.declaration for ty in self.types if ty.declaration}
        texts |= {name: each.text for name, each in self.globals.items()}
        texts |= {"note": NOTE} | {name: node.text for name, node in self.functions.items()}
        needed, pending = set(), {"main"}
        while pending:
            needed.add(name := pending.pop())
            pending |= (texts.keys() & NAME.findall(texts[name])) - needed
        return {name: text for name, text in texts.items() if name in needed}

    def run_test(self) -> str:
        memory, declarations = self.evaluate(), self.declarations()
        tables, bindings = [], 0
        for name, each in self.globals.items():
            if name not in declarations:
                continue
            if each.space == "override":
                tables.append(f"overrides.{name} = {each.value}")
            if each.space.startswith((*BUFFER_SPACES, "immediate")):
                tables.append(f"{name}.data = {each.words(each.value)}")
            if each.space.endswith("read_write"):
                tables.append(f"{name}.expect = {each.words(memory[name])}")
            if each.space.startswith(BUFFER_SPACES):
                declarations[name] = f"@group(0) @binding({bindings}) {each.text}"
                bindings += 1
        text = "\n".join(declarations.values())
        if words := list(dict.fromkeys(INPUT_WORD.findall(text))):
            tables.append(f"input.data = [{', '.join(words)}]")
            text = INPUT_WORD.sub(lambda found: f"input[{words.index(found[1])}]", text)
            declaration = f"var<storage> input: array<u32, {len(words)}>;"
            text = f"@group(0) @binding({bindings}) {declaration}\n{text}"
        return "\n".join(["/* test", *tables, "*/", text, ""])
