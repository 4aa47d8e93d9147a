"""Finds the structs, functions and variables of an MSL file, with their attributes.

This is not a C++ parser: it gives ill-formed text some outline, and leaves the error to clang.
"""

from __future__ import annotations

import re

from . import toolchain

ADDRESS_SPACES = ("constant", "device", "object_data", "thread", "threadgroup")
STAGES = ("fragment", "kernel", "vertex")
# These stages are named by an attribute.
MESH_STAGES = ("mesh", "object")

STRING_OR_COMMENT = re.compile(r'("(?:\\.|[^"\\\n])*")|//.*|/\*[\s\S]*?\*/')
INCLUDE = re.compile(r"^[ \t]*#[ \t]*include[ \t]*<(metal_\w+|simd/simd\.h)>", re.MULTILINE)
VERSION = re.compile(r"// Metal Shading Language (\d+)\.(\d+)")
TOKEN = re.compile(r'[^\W\d]\w*|\.?\d(?:[eEpP][-+]|[\w.])*|::|->|&&|\[\[|"[^"\n]*"|\S')
CLOSERS = {"(": ")", "[": "]", "{": "}", "[[": "]"}


class RefusedError(Exception):
    """The judge does not accept a shader; the text is the diagnostics."""


class Declaration:
    """A variable, parameter or field, or a function without its parameters and body."""

    def __init__(self, at: int) -> None:
        self.at = at
        self.words: list[str] = []
        self.attributes: list[tuple[str, str]] = []
        self.is_array = False

    @property
    def name(self) -> str:
        return self.words[-1] if self.words else ""

    @property
    def type(self) -> str:
        """The type's name, without namespace, qualifiers or template arguments."""
        ignored: tuple[str, ...] = (
            "const",
            "volatile",
            "coherent",
            "static",
            "inline",
            *ADDRESS_SPACES,
            *STAGES,
        )
        ignored += ("metal", "raytracing", "::")
        return next((word for word in self.words if word not in ignored), "")

    @property
    def space(self) -> str | None:
        return next((word for word in self.words if word in ADDRESS_SPACES), None)

    @property
    def is_indirect(self) -> bool:
        return "*" in self.words or "&" in self.words

    def attribute(self, name: str) -> str | None:
        """The attribute's argument, which may be empty, or None without that attribute."""
        return dict(self.attributes).get(name)


class Function:
    def __init__(self, head: Declaration, owner: str, tokens: range, body: range) -> None:
        self.head = head
        self.owner = owner
        self.tokens = tokens
        self.body = body
        self.parameters: list[Declaration] = []
        self.qualifiers = Declaration(head.at)
        stages = [word for word in head.words if word in STAGES]
        stages += [name for name, _ in head.attributes if name in MESH_STAGES]
        self.stage = stages[0] if stages else None


class Outline:
    def __init__(self, source: str, name: str) -> None:
        self.name = name
        self.has_library = "metal_stdlib" in INCLUDE.findall(source)
        stated = VERSION.match(source)
        self.version = (int(stated[1]), int(stated[2])) if stated else (3, 2)
        self.tokens: list[str] = []
        self.lines: list[int] = []
        self.structs: dict[str, list[Declaration]] = {}
        self.aliases: dict[str, Declaration] = {}
        self.functions: list[Function] = []
        self.variables: list[Declaration] = []
        # Where the attributes start that belong to a declaration above.
        self.placed_attributes: set[int] = set()
        self._tokenize(self._preprocess(source))
        self.closers = self._match_brackets()
        self._scope(0, len(self.tokens), "")

    def error(self, at: int, message: str) -> str:
        return f"{self.name}:{self.lines[at]}: error: {message}"

    def _preprocess(self, source: str) -> str:
        source = STRING_OR_COMMENT.sub(lambda it: it[1] or " " + "\n" * it[0].count("\n"), source)
        source = INCLUDE.sub("", source)
        if "#" not in source:
            return source
        command = [toolchain.clang(), "--no-default-config", "-E", "-undef", "-nostdinc", "-xc++"]
        succeeded, output = toolchain.run([*command, toolchain.METAL_VERSION, "-w", "-"], source)
        if not succeeded:
            raise RefusedError(output.replace("<stdin>", self.name))
        lines: list[str] = []
        for line in output.split("\n"):
            if marker := re.match(r'# (\d+) "(<stdin>)?', line):
                before = int(marker[1]) - 1 if marker[2] else len(lines)
                lines = lines[:before] + [""] * (before - len(lines))
            else:
                lines.append("" if line.lstrip().startswith("#") else line)
        return "\n".join(lines)

    def _tokenize(self, source: str) -> None:
        self.text = source
        for number, line in enumerate(source.split("\n"), 1):
            tokens = TOKEN.findall(line)
            self.tokens += tokens
            self.lines += [number] * len(tokens)

    def _match_brackets(self) -> dict[int, int]:
        closers: dict[int, int] = {}
        opened: list[int] = []
        for at, token in enumerate(self.tokens):
            if token in CLOSERS:
                opened += [at] * len(token)
            elif token in ")]}":
                if not opened or CLOSERS[self.tokens[opened[-1]]] != token:
                    raise RefusedError(self.error(at, f"unmatched '{token}'"))
                closers[opened.pop()] = at
        if opened:
            raise RefusedError(self.error(opened[-1], f"unmatched '{self.tokens[opened[-1]]}'"))
        return closers

    def find(self, start: int, end: int, *wanted: str) -> int:
        """The first wanted token outside brackets, template brackets included, or `end`."""
        at, angles = start, 0
        while at < end:
            token = self.tokens[at]
            if token == "operator":
                at = self.find_plain(at + 2, end, "(") - 1
            elif token in wanted and (angles <= 0 or token == ";"):
                return at
            elif token in "<>":
                angles += 1 if token == "<" else -1
            at = self.closers.get(at, at) + 1
        return end

    def find_plain(self, start: int, end: int, *wanted: str) -> int:
        """As `find`, for an expression: there `<` is no bracket."""
        at = start
        while at < end and self.tokens[at] not in wanted:
            at = self.closers.get(at, at) + 1
        return min(at, end)

    def _scope(self, start: int, end: int, owner: str) -> None:
        while start < end:
            start = self._member(start, end, owner) + 1

    def _member(self, start: int, end: int, owner: str) -> int:
        """Reads one member of a namespace or struct, and returns the index of its last token."""
        stop = self.find(start, end, ";", "{", "(", "=")
        while stop < end and self.tokens[stop - 1] in ("alignas", "__attribute__"):
            stop = self.find(self.closers.get(stop, stop) + 1, end, ";", "{", "(", "=")
        if stop == end:
            return end
        head = self._declaration(start, stop)
        words, token = head.words, self.tokens[stop]
        if token == "{" and words and words[0] in ("namespace", "struct", "class", "union"):
            name = words[1] if words[0] != "namespace" and words[1:] else ""
            if name:
                self.structs[name] = []
                self.variables += [head] if head.attributes else []
            self._scope(stop + 1, self.closers[stop], name)
            return self.closers[stop]
        if token == "(" and "static_assert" not in words and not self._is_variable(head):
            return self._function(head, start, stop, end, owner)
        last = self.find_plain(stop, end, ";")
        if words[:1] == ["typedef"]:
            del words[0]
            self.aliases[head.name] = head
        elif words[:1] == ["using"] and token == "=":
            self.aliases[head.name] = self._declaration(stop + 1, last)
        elif len(words) > 1 and words[0] not in ("using", "struct", "class", "enum"):
            (self.structs[owner] if owner else self.variables).append(head)
        return last

    @staticmethod
    def _is_variable(head: Declaration) -> bool:
        """Tells `constexpr sampler s(...)` and `constant float2 v(...)` from functions."""
        is_sampler = "constexpr" in head.words and "sampler" in head.words
        return is_sampler or (head.space == "constant" and not head.is_indirect)

    def _function(self, head: Declaration, start: int, opening: int, end: int, owner: str) -> int:
        closing = self.closers[opening]
        body = self.find_plain(closing + 1, end, "{", ";")
        last = self.closers.get(body, body)
        function = Function(head, owner, range(start, last + 1), range(body, last))
        function.qualifiers = self._declaration(closing + 1, body)
        at = opening + 1
        while at < closing:
            comma = self.find(at, closing, ",")
            function.parameters.append(self._declaration(at, self.find(at, comma, "=")))
            at = comma + 1
        self.functions.append(function)
        return last

    def _declaration(self, start: int, end: int) -> Declaration:
        declaration = Declaration(min(start, len(self.tokens) - 1))
        at = start
        while at < end:
            token = self.tokens[at]
            if token == "[[":
                self.placed_attributes.add(at)
                declaration.attributes += self.attributes(at)
            elif token == "[":
                declaration.is_array = True
            elif token == "template":
                at = self.find(at + 2, end, ">")
            elif token not in ("(", "alignas", "__attribute__"):
                declaration.words.append(token)
            at = self.closers.get(at, at) + 1
        return declaration

    def attributes(self, opening: int) -> list[tuple[str, str]]:
        """The name and argument of each attribute within one `[[ ]]`."""
        attributes = []
        at, end = opening + 1, self.closers[opening] - 1
        while at < end:
            comma = self.find_plain(at, end, ",")
            name, _, argument = "".join(self.tokens[at:comma]).partition("(")
            attributes.append((name, argument[:-1]))
            at = comma + 1
        return attributes

    def resolved(self, declaration: Declaration) -> str:
        """The declaration's type, through any aliases."""
        name = declaration.type
        for _ in self.aliases:
            if name not in self.aliases:
                break
            name = self.aliases[name].type
        return name

    def function_constants(self) -> list[tuple[str, Declaration]]:
        """Each with the argument of its attribute."""
        found = [(each.attribute("function_constant"), each) for each in self.variables]
        return [(index, variable) for index, variable in found if index is not None]

    def threadgroup_variables(self, function: Function) -> list[range]:
        """The tokens, without the `;`, of each `threadgroup` variable declared in a body."""
        found = []
        for at in function.body:
            if self.tokens[at] == "threadgroup" and self.tokens[at - 1] in ";{}":
                end = self.find(at, function.body.stop, ";", "*", "&")
                if self.tokens[end] == ";":
                    found.append(range(at, end))
        return found
