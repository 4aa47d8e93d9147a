"""A whole program, and its spelling as a run test with the results of its own evaluation."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from .invocations import Invocation, Team, Unsuitable
from .launches import COVER_ONE_QUAD, QUAD_PIXELS, TARGET_SIZE, Launch
from .tree import INPUT_WORD, Node
from .types import F16, Type, Value, copy, round_up

NAME = re.compile(r"\w+")
BUFFER_SPACES = "storage", "uniform"
OUTPUT_SPACES = "storage, read_write", "image"
EXTENSIONS = {"f16": re.compile(r"\bf16\b"), "subgroups": re.compile(r"\b(subgroup|quad[A-Z])")}
# These fill what no shader may write: two bytes of padding, and a channel of the render target.
UNTOUCHED_HALF, UNTOUCHED_CHANNEL = "-1.75h", 7


@dataclass(frozen=True)
class Global:
    text: str  # Its declaration, without a binding.
    ty: Type
    space: str  # Or "override", "const", "function", or "image" for a storage texture.
    value: Value
    settings: Mapping[str, Value] = field(default_factory=dict)  # Of a texture or a sampler.

    @property
    def is_bound(self) -> bool:
        return self.space.startswith((*BUFFER_SPACES, "handle", "image"))

    def words(self, value: Value) -> Iterator[Value]:
        """A run test's list for a buffer that holds `value`. Padding must keep its marker."""
        size = round_up(self.ty.size, 16 if self.space == "uniform" else 4)
        words, halves = {}, {}
        for offset, scalar, number in self.ty.leaves(value):
            if scalar == F16:
                halves[offset] = f"{number}h"
            else:
                words[offset] = number
        for offset in range(0, size, 4):
            if offset in halves or offset + 2 in halves:
                yield from (halves.get(at, UNTOUCHED_HALF) for at in (offset, offset + 2))
            else:
                yield words.get(offset, "_")

    def tables(self, name: str, final: Value) -> dict[str, Value]:
        if self.space == "override":
            return {f"overrides.{name}": self.value}
        table = dict(self.settings)
        if self.space.startswith((*BUFFER_SPACES, "immediate", "image")):
            table["data"] = list(self.words(self.value))
        if self.space in OUTPUT_SPACES:
            table["expect"] = list(self.words(final))
        return {f"{name}.{key}": value for key, value in table.items()}


@dataclass(frozen=True)
class Program:
    launch: Launch
    types: tuple[Type, ...]
    globals: Mapping[str, Global]
    functions: Mapping[str, Node]

    def evaluate(self) -> list[Invocation]:
        """Each invocation as it ends."""
        shared = {name: copy(each.value) for name, each in self.globals.items()}
        private = [name for name, each in self.globals.items() if each.space == "private"]
        outputs = [shared[name] for name, it in self.globals.items() if it.space in OUTPUT_SPACES]
        team = Team(self.launch.size, outputs) if self.launch.size > 1 else None
        invocations = []
        for index in range(self.launch.size):
            memory = {**shared, **self.functions, **{name: copy(shared[name]) for name in private}}
            memory |= {name: values[index] for name, (_, values) in self.launch.inputs.items()}
            invocations.append(Invocation(memory, index, team))
        if team:
            team.run(self.invoke, invocations)
        else:
            self.invoke(invocations[0])
        return invocations

    def invoke(self, invocation: Invocation) -> None:
        if self.functions["main"].run(invocation) != "return" and self.launch.draws:
            raise Unsuitable("shrinking took the last `return`")

    def declarations(self) -> dict[str, str]:
        """The text of all that `main` needs, by name."""
        texts = {ty.name: ty.declaration for ty in self.types if ty.declaration}
        texts |= {name: each.text for name, each in self.globals.items()}
        texts |= {name: node.text for name, node in self.functions.items()}
        needed, pending = set(), {"main"}
        while pending:
            needed.add(name := pending.pop())
            pending |= (texts.keys() & NAME.findall(texts[name])) - needed
        return {name: text for name, text in texts.items() if name in needed}

    def run_test(self) -> str:
        invocations, declarations = self.evaluate(), self.declarations()
        tables, bindings = render_target(invocations) if self.launch.draws else {}, 0
        for name, each in self.globals.items():
            if name not in declarations:
                continue
            tables |= each.tables(name, invocations[0].memory[name])
            if each.is_bound:
                declarations[name] = f"@group(0) @binding({bindings}) {each.text}"
                bindings += 1
        text = "\n".join([COVER_ONE_QUAD] * self.launch.draws + list(declarations.values()))
        if words := list(dict.fromkeys(INPUT_WORD.findall(text))):
            tables["input.data"] = list(map(int, words))
            text = INPUT_WORD.sub(lambda found: f"input[{words.index(found[1])}]", text)
            declaration = f"var<storage> input: array<u32, {len(words)}>;"
            text = f"@group(0) @binding({bindings}) {declaration}\n{text}"
        lines = [f"{key} = {json.dumps(value)}" for key, value in tables.items()]
        enables = [f"enable {name};" for name, use in EXTENSIONS.items() if use.search(text)]
        return "\n".join(["/* test", *lines, "*/", *enables, text, ""])


def render_target(invocations: list[Invocation]) -> dict[str, Value]:
    width, height = TARGET_SIZE
    drawn = {QUAD_PIXELS[each.index]: each.result for each in invocations if not each.is_helper}
    pixels = [(x, y) for y in range(height) for x in range(width)]
    return {
        "color.size": TARGET_SIZE,
        "color.format": "rgba32uint",
        "color.data": UNTOUCHED_CHANNEL,
        "color.expect": [drawn.get(pixel, [UNTOUCHED_CHANNEL] * 4) for pixel in pixels],
    }
