"""Evaluates the invocations of a workgroup or a quad, which meet at each collective operation."""

import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

from .types import Value


class Unsuitable(Exception):
    """The program has no one right result, or takes too long."""


@dataclass(eq=False)
class Invocation:
    # Names are unique and nothing recurses, so one table holds every variable and function.
    # Invocations share a variable by holding the same list.
    memory: dict[str, Value] = field(default_factory=dict)
    index: int = 0
    team: "Team | None" = None
    turns: int = 0  # Of all its loops.
    result: Value = None  # Of the function that returned last.
    is_helper: bool = False
    is_indeterminate: bool = False  # It may hold any value.

    def own(self, name: str) -> tuple[Value, Value]:
        """Its place in a variable that has an element for each invocation, if there are several."""
        return (self.memory[name], self.index) if self.team else (self.memory, name)

    def store(self, container: Value, key: Value, value: Value) -> None:
        """Keeps the lists that are there, because pointers lead into them."""
        if isinstance(value, list):
            for index, each in enumerate(value):
                self.store(container[key], index, each)
        elif not (self.is_helper and self.team and id(container) in self.team.outputs):
            container[key] = value

    def exchange(self, value: Value = None) -> list[Value]:
        """Waits for the others to get here, and returns the value that each has brought."""
        if self.is_indeterminate:
            raise Unsuitable("an indeterminate value may reach another invocation")
        return self.team.meet(self.index, value) if self.team else [value]


class Team:
    """Each invocation has a thread for the sake of its stack. Only one runs at a time."""

    def __init__(self, size: int, outputs: Sequence[Value]) -> None:
        self.outputs = {id(each) for output in outputs for each in lists_in(output)}
        self.brought: list[Value] = [None] * size
        self.exchanged: list[Value] = []
        self.turn, self.barrier = threading.Lock(), threading.Barrier(size, self.hand_over)

    def hand_over(self) -> None:
        self.exchanged = [*self.brought]

    def meet(self, index: int, value: Value) -> list[Value]:
        self.brought[index] = value
        self.turn.release()
        try:
            self.barrier.wait()
        finally:
            self.turn.acquire()
        return self.exchanged

    def run(self, main: Callable[[Invocation], object], invocations: list[Invocation]) -> None:
        def invoke(invocation: Invocation) -> None:
            with self.turn:
                try:
                    main(invocation)
                    if any(each is not self for each in self.meet(invocation.index, self)):
                        raise Unsuitable("a collective operation is not in uniform control flow")
                except threading.BrokenBarrierError:
                    pass  # The invocation that broke it says why.
                except Exception:
                    self.barrier.abort()
                    raise

        with ThreadPoolExecutor(len(invocations)) as threads:
            list(threads.map(invoke, invocations))


def lists_in(value: Value) -> Iterator[list[Value]]:
    if isinstance(value, list):
        yield value
        for part in value:
            yield from lists_in(part)
