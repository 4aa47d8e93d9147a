"""Makes a program smaller for as long as it fails in the same way.

Each candidate is a tree like any other, so it evaluates itself afresh. One that has lost a
declaration that it needs is refused by the compiler, which is another way to fail.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace

from . import tree
from .arithmetic import fit
from .invocations import Invocation, Unsuitable
from .program import Program
from .statements import note
from .tree import Node, Role
from .types import Value, copy

Rebuild = Callable[[Node], Program]


class Shrinker:
    def __init__(self, program: Program, still_fails: Callable[[str], bool]) -> None:
        self.program, self.still_fails = program, still_fails
        self.test = program.run_test()
        self.tried = {self.test}

    def smallest(self) -> str:
        """Whole statements go first, since each that goes makes every later trial cheaper."""
        while True:
            before = self.test
            for edits in fewer_statements, self.simpler_values:
                for name in reversed([*self.program.functions]):
                    if name in self.program.declarations():
                        self.shrink_function(name, edits)
            if self.test == before:
                return self.test

    def shrink_function(self, name: str, edits: Callable[[Node], Iterator[Node]]) -> None:
        def visit(node: Node, rebuild: Rebuild) -> Node:
            while smaller := next((it for it in edits(node) if self.adopt(rebuild(it))), None):
                node = smaller
            for at in range(len(node.children)):
                node = visit_child(node, at, rebuild)
            return node

        def visit_child(node: Node, at: int, rebuild: Rebuild) -> Node:
            child = visit(node.children[at], lambda it: rebuild(spliced(node, at, at + 1, it)))
            return spliced(node, at, at + 1, child)

        functions = self.program.functions
        visit(functions[name], lambda it: replace(self.program, functions={**functions, name: it}))

    def adopt(self, candidate: Program) -> bool:
        try:
            test = candidate.run_test()
        except (Unsuitable, KeyError):  # The key is a name that is no longer declared.
            return False
        if test in self.tried or ".expect" not in test or code_size(test) >= code_size(self.test):
            return False
        self.tried.add(test)
        if not self.still_fails(test):
            return False
        self.program, self.test = candidate, test
        return True

    def simpler_values(self, node: Node) -> Iterator[Node]:
        if node.role != Role.VALUE:
            return
        value = self.last_value(node)
        yield tree.literal(node.ty, value)
        yield tree.opaque(node.ty, value)
        values = (it for it in node.descendants() if it.role in (Role.VALUE, Role.LITERAL))
        yield from (it for it in values if it.ty == node.ty)

    def last_value(self, wanted: Node) -> Value:
        """What a node gave when it last ran, or zero if it never does."""
        values = [wanted.ty.make(lambda scalar: fit(scalar, 0))]

        def record(invocation: Invocation, *children: Node) -> Value:
            values.append(wanted.meaning(invocation, *children))
            return copy(values[-1])

        def traced(node: Node) -> Node:
            meaning = record if node is wanted else node.meaning
            return replace(node, meaning=meaning, children=tuple(map(traced, node.children)))

        functions = {name: traced(node) for name, node in self.program.functions.items()}
        replace(self.program, functions=functions).evaluate()
        return values[-1]


def code_size(test: str) -> int:
    return len(test.split("*/")[1])


def spliced(node: Node, start: int, stop: int, *children: Node) -> Node:
    return replace(node, children=(*node.children[:start], *children, *node.children[stop:]))


def fewer_statements(node: Node) -> Iterator[Node]:
    """Drops runs of statements, then puts a block or a scalar in the place of its statement."""
    if node.role != Role.BLOCK:
        return
    count = length = len(node.children)
    while length:
        for stop in range(count, 0, -length):
            yield spliced(node, max(stop - length, 0), stop)
        length //= 2
    for at, statement in enumerate(node.children):
        for inner in statement.children:
            if inner.role == Role.BLOCK:
                yield spliced(node, at, at + 1, *inner.children)
        for inner in statement.descendants():
            if inner.role == Role.VALUE and inner.children and not inner.ty.parts and count <= 4:
                yield spliced(node, at, at + 1, note(inner))
