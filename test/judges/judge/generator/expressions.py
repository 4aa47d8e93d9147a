"""Random expressions."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cache, partial
from random import Random

from . import overloads, tree
from .arithmetic import OPERATORS, Operation, each, fit, remainder
from .invocations import Invocation, Unsuitable
from .overloads import Overload
from .tree import Node, Role, Stage, combine, literal, opaque
from .types import BOOL, FLOATS, I32, U32, Type, Value, copy

EDGES = [0, 1, 2, 3, 4, 7, 16, 31, 32, 33, 255, 65536, 2**31 - 1, 2**31, -(2**31) + 1, -7, -2, -1]
READ_ONLY_SPACES = "uniform", "storage, read"
ATOMICS: dict[str, Operation] = {
    "Add": OPERATORS["+"],
    "Sub": OPERATORS["-"],
    "Xor": OPERATORS["^"],
    "Min": min,
    "Max": max,
    "Exchange": lambda _, new: new,
}


@dataclass
class Variable:
    place: Node
    space: str  # An address space with its access mode, or "value" for what has no address.
    # No function that is called can name it, so a pointer to it has no alias.
    lendable: bool = True
    is_uniform: bool = False


@dataclass
class Function:
    name: str
    # Each parameter's name, its type, and its address space if it is a pointer.
    parameters: list[tuple[str, Type, str | None]]
    result: Type | None
    is_collective: bool  # All invocations must call it together.
    is_pure: bool


@dataclass(frozen=True)
class Scope:
    """What holds for the code that is being drawn."""

    is_converged: bool = False  # WGSL's analysis finds that several invocations all get here.
    is_uniform: bool = False  # The value must be the same in all of them.
    digest: str = ""  # In a function without effects, the local that stands in for the checksum.


@cache
def leads_to(outer: Type, ty: Type, into_vectors: bool) -> bool:
    if outer == ty or (outer.kind == "vector" and not into_vectors):
        return outer == ty
    return any(leads_to(part, ty, into_vectors) for part in outer.parts)


@dataclass
class Expressions:
    random: Random
    floats: tuple[Type, ...]
    scope: Scope = field(default_factory=Scope)
    visible: list[Variable] = field(default_factory=list)
    functions: list[Function] = field(default_factory=list)
    atomics: list[Node] = field(default_factory=list)
    # Overrides, the lengths of runtime-sized arrays, and `variant`.
    scalars: list[Node] = field(default_factory=list)
    # These draw a texture's or a collective builtin, of any type, given a depth.
    sources: list[Callable[[int], Node | None]] = field(default_factory=list)
    calls_left: int = 0
    checksum: Node = field(init=False)  # Most functions write it.
    variant: Node | None = None  # A small number that differs between invocations.

    @contextmanager
    def within(self, **changes: Value) -> Iterator[None]:
        outer, self.scope = self.scope, replace(self.scope, **changes)
        yield
        self.scope = outer

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def number(self, scalar: Type) -> Value:
        if scalar in FLOATS:
            return self.random.randint(-7, 7) / 2
        if scalar == BOOL:
            return self.chance(0.5)
        return fit(scalar, self.random.choice(EDGES if self.chance(0.85) else range(2**32)))

    def of(self, ty: Type, depth: int) -> Node:
        is_uniform = self.scope.is_uniform
        if depth >= 0 and not is_uniform:
            if self.chance(0.25) and (effect := self.effect(ty, depth - 1)):
                return effect
            is_numeric = ty.kind in ("scalar", "vector")
            if is_numeric and self.chance(0.1) and (special := self.special(depth - 1)):
                return self.cast(special, ty)
        roots = [it for it in self.visible if it.is_uniform] if is_uniform else self.visible
        if self.chance(0.25 if depth > 0 else 0.7) and (place := self.place(ty, depth, roots)):
            return tree.load(place)
        if depth > 0 and ty == BOOL and self.chance(0.3):
            left = self.of(BOOL, depth - 1)
            with self.within(is_converged=False):
                return self.short_circuit(left, self.of(BOOL, depth - 1))
        if depth > 0 and self.chance(0.9) and (overload := self.overload(ty)):
            operands = self.accepted(overload, [self.of(it, depth - 1) for it in overload.operands])
            return combine(ty, overload.pattern, overload.compute, *operands)
        if ty.parts and ty.size > 32 and self.chance(0.7):
            zero = ty.make(lambda scalar: fit(scalar, 0))
            return Node(Role.VALUE, f"{ty.name}()", lambda _: copy(zero), (), ty, Stage.CONST)
        if ty.parts:
            return tree.construct(ty, *(self.of(part, depth - 2) for part in ty.parts))
        if self.chance(0.15) and (alike := [it for it in self.scalars if it.ty == ty]):
            scalar = self.random.choice(alike)
            if not is_uniform or scalar.stage != Stage.RUNTIME:
                return scalar
        return self.random.choice([literal, opaque])(ty, self.number(ty))

    def special(self, depth: int) -> Node | None:
        return self.random.choice(self.sources)(depth) if self.sources else None

    def varying(self, ty: Type, depth: int) -> Node:
        """A scalar or a vector that is likely to differ between invocations."""
        if not self.variant or self.chance(0.3):
            return self.of(ty, depth)
        pure = [it for it in self.callable() if it.is_pure]
        if pure and self.chance(0.6):
            return self.cast(call_of(self.random.choice(pure), [self.variant]), ty)
        if ty.parts:
            return tree.construct(ty, *(self.varying(part, depth - 1) for part in ty.parts))
        mixed = combine(U32, "($ ^ $)", OPERATORS["^"], self.variant, self.of(U32, depth))
        return self.cast(mixed, ty)

    def split(self) -> Node:
        """A test that only some invocations pass."""
        assert self.variant
        chosen, is_equal = self.random.randrange(2), self.chance(0.7)
        pattern = f"($ {'==' if is_equal else '!='} {chosen})"
        return combine(BOOL, pattern, lambda it: (it == chosen) == is_equal, self.variant)

    def cast(self, node: Node, ty: Type) -> Node:
        """A scalar or a vector that depends on `node`, and is exact."""
        if node.ty == ty:
            return node
        while node.ty.parts:
            node = tree.load(
                tree.part(tree.temporary(node), self.random.randrange(len(node.ty.parts)))
            )
        if node.ty in FLOATS:
            node = combine(I32, "i32($ * 2)", lambda x: int(x * 2), node)
        scalar = ty.scalar
        if node.ty != BOOL and scalar == BOOL:
            node = combine(BOOL, "($ % 3 == 1)", lambda x: remainder(x, 3) == 1, node)
        elif node.ty != BOOL and scalar in FLOATS:
            node = combine(scalar, f"{scalar.name}($ % 7)", lambda x: float(remainder(x, 7)), node)
        elif node.ty != scalar:
            node = combine(scalar, f"{scalar.name}($)", partial(fit, scalar), node)
        return (
            combine(ty, f"{ty.name}($)", partial(each, ty, lambda x: x), node) if ty.parts else node
        )

    def constant(self, ty: Type, depth: int) -> Node:
        """A const-expression."""
        while depth > 0 and (overload := self.overload(ty)):
            operands = [
                self.constant(it, depth - self.random.randint(1, 2)) for it in overload.operands
            ]
            if not overload.refuses(*map(known, operands)):
                return combine(ty, overload.pattern, overload.compute, *operands)
        return literal(ty, ty.make(self.number))

    def overload(self, ty: Type) -> Overload | None:
        groups = overloads.giving(ty, has_f16=len(self.floats) > 1)
        return self.random.choice(self.random.choice(groups)) if groups else None

    @staticmethod
    def accepted(overload: Overload, operands: list[Node]) -> list[Node]:
        """Hides operands that would be an error before run time, such as a divisor of zero."""
        values = [known(operand) for operand in operands]
        if not overload.refuses(*values):
            return operands
        pairs = zip(operands, values, strict=True)
        return [operand if value is None else opaque(operand.ty, value) for operand, value in pairs]

    def short_circuit(self, left: Node, right: Node) -> Node:
        decisive = self.chance(0.5)

        def meaning(invocation: Invocation, left: Node, right: Node) -> Value:
            return decisive if left.run(invocation) == decisive else right.run(invocation)

        pattern, stage = "($ || $)" if decisive else "($ && $)", max(left.stage, right.stage)
        return Node(Role.VALUE, pattern, meaning, (left, right), BOOL, stage)

    def place(
        self, ty: Type, depth: int, roots: list[Variable], into_vectors: bool = True
    ) -> Node | None:
        places = [root.place for root in roots if leads_to(root.place.ty, ty, into_vectors)]
        if not places:
            return None
        # The last to be declared are the locals, which most transforms are about.
        place = self.random.choice(places[-3:] if self.chance(0.4) else places)
        return self.descend(place, ty, depth, into_vectors)

    def descend(self, place: Node, ty: Type, depth: int, into_vectors: bool = True) -> Node:
        while place.ty != ty:
            parts = place.ty.parts
            positions = [at for at, part in enumerate(parts) if leads_to(part, ty, into_vectors)]
            is_dynamic = place.ty.kind != "struct" and depth >= 0 and self.chance(0.5)
            index = self.index(len(parts), depth - 1) if is_dynamic else None
            place = tree.part(place, self.random.choice(positions), index)
        return place

    def index(self, count: int, depth: int, ty: Type | None = None) -> Node:
        """Often provably in bounds, or only just not, which is where a clamp may be dropped."""
        ty = ty or self.random.choice([I32, U32])
        bound = self.random.choice([count - 1, count, count + 1])
        index = self.of(ty, depth)
        if index.stage != Stage.RUNTIME:
            index = opaque(ty, known(index))
        forms: dict[str, Operation] = {
            "$": int,
            f"$ & {bound}": lambda value: value & bound,
            f"$ % {bound + 1}": lambda value: OPERATORS["%"](value, bound + 1),
            f"min($, {bound})": lambda value: min(value, bound),
            f"clamp($, 0, {bound})": lambda value: min(max(value, 0), bound),
        }
        return combine(ty, *self.random.choice(list(forms.items())), index)

    def effect(self, ty: Type, depth: int) -> Node | None:
        """A call, a part of a call's result, or an atomic operation."""
        arrays = [it for it in self.atomics if it.ty.parts[0] == ty and not self.scope.digest]
        if arrays and self.chance(0.2):
            return self.atomic(self.descend(self.random.choice(arrays), ty, depth + 1), depth)
        functions = [it for it in self.callable() if it.result and leads_to(it.result, ty, True)]
        if not functions or not (call := self.call(self.random.choice(functions), depth)):
            return None
        value = call if call.ty == ty else tree.load(self.descend(tree.temporary(call), ty, depth))
        return self.raced(value, call) if ty in (I32, U32) and self.chance(0.6) else value

    def raced(self, value: Node, call: Node) -> Node:
        """Puts `value` beside a read of something that its call is likely to write."""
        place = self.random.choice(
            [self.checksum, *(it for it in call.children if it.role == Role.PLACE)]
        )
        scalars = [ty for ty in (I32, U32) if leads_to(place.ty, ty, True)]
        read = tree.load(self.descend(place, scalars[0], -1) if scalars else self.checksum)
        read = combine(value.ty, f"{value.ty.name}($)", partial(fit, value.ty), read)
        operands = [value, read] if self.chance(0.25) else [read, value]
        return combine(value.ty, "($ - $)", lambda x, y: fit(value.ty, x - y), *operands)

    def atomic(self, place: Node, depth: int) -> Node:
        name, operation = self.random.choice(list(ATOMICS.items()))

        def meaning(invocation: Invocation, place: Node, value: Node) -> Value:
            (container, key), operand = place.run(invocation), value.run(invocation)
            old = container[key]
            invocation.store(container, key, fit(place.ty, operation(old, operand)))
            invocation.is_indeterminate |= invocation.is_helper
            return old

        children = place, self.of(place.ty, depth)
        return Node(Role.VALUE, f"atomic{name}(&$, $)", meaning, children, place.ty)

    def callable(self) -> list[Function]:
        return [it for it in self.functions if self.scope.is_converged or not it.is_collective]

    def call(self, function: Function, depth: int) -> Node | None:
        if self.calls_left <= 0:
            return None
        self.calls_left -= 1
        arguments = []
        for _, ty, space in function.parameters:
            roots = [root for root in self.visible if root.space == space and root.lendable]
            argument = self.place(ty, depth + 1, roots, False) if space else self.of(ty, depth)
            if not argument:
                return None
            arguments.append(argument)
        return call_of(function, arguments)


def call_of(function: Function, arguments: list[Node]) -> Node:
    def meaning(invocation: Invocation, *arguments: Node) -> Value:
        values = [argument.run(invocation) for argument in arguments]
        invocation.memory.update(
            zip((name for name, _, _ in function.parameters), values, strict=True)
        )
        if invocation.memory[function.name].run(invocation) != "return":
            raise Unsuitable("shrinking took the last `return`")
        return invocation.result

    slots = ", ".join("&$" if space else "$" for _, _, space in function.parameters)
    pattern = f"{function.name}({slots})"
    if not function.result:
        return tree.statement(f"{pattern};", meaning, *arguments)
    return Node(Role.VALUE, pattern, meaning, tuple(arguments), function.result)


def known(node: Node) -> Value:
    """The value of an expression that WGSL evaluates before run time, or else None."""
    return None if node.stage == Stage.RUNTIME else node.run(Invocation())
