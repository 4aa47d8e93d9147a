"""Random operations that invocations take part in together: derivatives, subgroups and barriers."""

import operator
from collections.abc import Callable
from functools import partial, reduce

from . import tree
from .arithmetic import Operation, each, fit
from .expressions import Variable
from .invocations import Invocation, Unsuitable
from .launches import LANES, Launch
from .statements import DEPTH, Statements
from .tree import Node, Role, combine, statement
from .types import BOOL, F32, FLOATS, I32, U32, Type, Value, copy, vector

BARRIERS = {"workgroup": "workgroupBarrier();", "storage, read_write": "storageBarrier();"}
SCANS: dict[str, tuple[Operation, int]] = {"Add": (operator.add, 0), "Mul": (operator.mul, 1)}
REDUCTIONS: dict[str, Operation] = {"Add": operator.add, "Min": min, "Max": max}
INTEGER_REDUCTIONS: dict[str, Operation] = {
    "Mul": operator.mul,
    "And": operator.and_,
    "Or": operator.or_,
    "Xor": operator.xor,
}
# The bits of a lane's number that lead to its neighbour.
ACROSS = {"x": 1, "y": 2, "diagonal": 3}

Outcome = Callable[[int, list[Value]], Value]
"""An invocation's result, given its number and every invocation's operand."""


def collective(ty: Type, pattern: str, outcome: Outcome, operand: Node) -> Node:
    def meaning(invocation: Invocation, operand: Node) -> Value:
        return copy(outcome(invocation.index, invocation.exchange(operand.run(invocation))))

    return Node(Role.VALUE, pattern, meaning, (operand,), ty)


def difference(ty: Type, axis: str, is_fine: bool, me: int, values: list[Value]) -> Value:
    step = ACROSS[axis]
    own, other = (
        each(ty, operator.sub, values[lane | step], values[lane & ~step])
        for lane in (me, me ^ ACROSS["diagonal"])
    )
    if own != other and not is_fine:
        raise Unsuitable("a coarse derivative may come from either row or column")
    return own


def width(ty: Type, is_fine: bool, me: int, values: list[Value]) -> Value:
    slopes = (difference(ty, axis, is_fine, me, values) for axis in "xy")
    return each(ty, lambda x, y: abs(x) + abs(y), *slopes)


def folded(ty: Type, operation: Operation, _: int, values: list[Value]) -> Value:
    return reduce(partial(each, ty, operation), values)


def scanned(ty: Type, name: str, own: int, me: int, values: list[Value]) -> Value:
    operation, identity = SCANS[name]
    return folded(ty, operation, me, [each(ty, int, identity), *values[: me + own]])


class Collectives:
    def __init__(self, statements: Statements, launch: Launch, shared: list[Variable]) -> None:
        """`shared` are variables with an element for each invocation, which all functions see."""
        self.statements, self.expressions = statements, statements.expressions
        self.random, self.launch, self.shared = statements.random, launch, shared

    def expression(self, depth: int) -> Node | None:
        if not self.expressions.scope.is_converged:
            return None
        kinds: dict[str, list[Callable[[int], Node | None]]] = {
            "workgroup": [self.uniform_load],
            "subgroup": [self.reduction, self.scan, self.vote, self.shuffle, self.shift, self.quad],
            "fragment": [self.derivative],
            "quad": [self.quad, self.quad, self.derivative],
        }
        node = self.random.choice(kinds[self.launch.kind])(depth)
        if node and node.ty.kind in ("scalar", "vector") and self.expressions.chance(0.5):
            return self.optional(node)
        return node

    def optional(self, node: Node) -> Node:
        """Only some invocations need the result, yet all must evaluate it."""
        needed = self.expressions.split()
        if self.expressions.chance(0.5):
            other = self.expressions.of(node.ty, -1)
            operands = [other, node] if self.expressions.chance(0.5) else [node, other]
            return combine(
                node.ty, "select($, $, $)", lambda no, yes, it: yes if it else no, *operands, needed
            )
        sign, operation = self.random.choice([("&", operator.and_), ("|", operator.or_)])
        return combine(BOOL, f"($ {sign} $)", operation, needed, self.expressions.cast(node, BOOL))

    def operand(self, depth: int, *scalars: Type) -> Node:
        """Often a call, whose result is wrong in an invocation that skips it."""
        ty = self.random.choice(scalars)
        ty = vector(self.random.randint(2, 3), ty) if self.expressions.chance(0.25) else ty
        return self.expressions.varying(ty, depth)

    def number(self, depth: int) -> Node:
        return self.operand(depth, I32, U32, self.random.choice(self.expressions.floats))

    def derivative(self, depth: int) -> Node:
        operand, axes = self.operand(depth, F32), self.launch.axes
        precision = "Fine" if len(axes) > 1 else self.random.choice(["", "", "Coarse", "Fine"])
        name, outcome = "fwidth", partial(width, operand.ty, precision == "Fine")
        if self.expressions.chance(0.75):
            axis = self.random.choice(axes)
            name, outcome = f"dpd{axis}", partial(difference, operand.ty, axis, precision == "Fine")
        return collective(operand.ty, f"{name}{precision}($)", outcome, operand)

    def reduction(self, depth: int) -> Node:
        operand = self.number(depth)
        table = REDUCTIONS | ({} if operand.ty.scalar in FLOATS else INTEGER_REDUCTIONS)
        name, operation = self.random.choice(list(table.items()))
        outcome = partial(folded, operand.ty, operation)
        return collective(operand.ty, f"subgroup{name}($)", outcome, operand)

    def scan(self, depth: int) -> Node:
        operand, own = self.number(depth), self.random.randrange(2)
        name = "Add" if operand.ty.scalar in FLOATS else self.random.choice(list(SCANS))
        pattern = f"subgroup{'Inclusive' if own else 'Exclusive'}{name}($)"
        return collective(operand.ty, pattern, partial(scanned, operand.ty, name, own), operand)

    def vote(self, depth: int) -> Node:
        def ballot(_: int, votes: list[Value]) -> Value:
            return [sum(vote << lane for lane, vote in enumerate(votes)), 0, 0, 0]

        forms: list[tuple[Type, str, Outcome]] = [
            (BOOL, "subgroupAll($)", lambda _, votes: all(votes)),
            (BOOL, "subgroupAny($)", lambda _, votes: any(votes)),
            (BOOL, "($ != subgroupElect())", lambda me, votes: votes[me] != (me == 0)),
            (vector(4, U32), "subgroupBallot($)", ballot),
        ]
        return collective(*self.random.choice(forms), self.expressions.varying(BOOL, depth))

    def shuffle(self, depth: int) -> Node:
        operand, lane = self.number(depth), self.random.randrange(1, LANES)
        forms: dict[str, Outcome] = {
            "subgroupBroadcastFirst($)": lambda _, values: values[0],
            f"subgroupBroadcast($, {lane})": lambda _, values: values[lane],
            f"subgroupShuffleXor($, {lane})": lambda me, values: values[me ^ lane],
            f"subgroupShuffle($, me * {lane} % {LANES})": lambda me, it: it[me * lane % LANES],
        }
        return collective(operand.ty, *self.random.choice(list(forms.items())), operand)

    def shift(self, depth: int) -> Node:
        """An invocation that reads past the last lane or before the first drops what it gets."""
        operand, delta = self.number(depth), self.random.choice([-2, -1, 1, 3])
        zero = operand.ty.make(lambda scalar: fit(scalar, 0))
        call = f"subgroupShuffle{'Down' if delta > 0 else 'Up'}($, {abs(delta)})"
        exists = f"me < {LANES - delta}" if delta > 0 else f"me >= {-delta}"

        def outcome(me: int, values: list[Value]) -> Value:
            return values[me + delta] if me + delta in range(LANES) else zero

        pattern = f"select({operand.ty.name}(), {call}, {exists})"
        return collective(operand.ty, pattern, outcome, operand)

    def quad(self, depth: int) -> Node:
        operand, lane = self.number(depth), self.random.randrange(LANES)
        name, step = self.random.choice(list(ACROSS.items()))
        forms: dict[str, Outcome] = {
            f"quadSwap{name.title()}($)": lambda me, values: values[me ^ step],
            f"quadBroadcast($, {lane})": lambda _, values: values[lane],
        }
        return collective(operand.ty, *self.random.choice(list(forms.items())), operand)

    def some_part(self, place: Node, into_vectors: bool = True) -> Node:
        while place.ty.parts and (place.ty.size > 32 or self.expressions.chance(0.5)):
            if place.ty.kind == "vector" and not into_vectors:
                break
            place = tree.part(place, self.random.randrange(len(place.ty.parts)))
        return place

    def uniform_load(self, _: int) -> Node | None:
        roots = [root.place for root in self.shared if root.space == "workgroup"]
        if not roots:
            return None
        element = tree.part(self.random.choice(roots), self.random.randrange(self.launch.size))
        place = self.some_part(element, into_vectors=False)
        return Node(
            Role.VALUE, "workgroupUniformLoad(&$)", load_between_barriers, (place,), place.ty
        )

    def visit(self) -> Node | None:
        """Reads or writes a neighbour's element. One node holds both barriers, so both stay."""
        if not self.expressions.scope.is_converged:
            return None
        root, size = self.random.choice(self.shared), self.launch.size
        step, name = self.random.randrange(1, size), self.statements.name("v")
        barrier = BARRIERS[root.space]

        def element(invocation: Invocation) -> Value:
            return invocation.memory[root.place.pattern], (invocation.index + step) % size

        spelled = f"{root.place.pattern}[(me + {step}) % {size}]"
        place = self.some_part(Node(Role.PLACE, spelled, element, (), root.place.ty.parts[0]))

        def read(invocation: Invocation, place: Node) -> None:
            invocation.memory[name] = load_between_barriers(invocation, place)

        def write(invocation: Invocation, value: Node, place: Node) -> None:
            written = value.run(invocation)
            invocation.exchange()
            container, key = place.run(invocation)
            invocation.store(container, key, written)
            invocation.exchange()

        if self.expressions.chance(0.4):
            pattern = f"let {name} = $;\n{barrier}\n$ = {name};\n{barrier}"
            return statement(pattern, write, self.expressions.of(place.ty, DEPTH - 1), place)
        self.expressions.visible.append(Variable(tree.named(name, place.ty), "value"))
        return statement(f"{barrier}\nlet {name} = $;\n{barrier}", read, place)


def load_between_barriers(invocation: Invocation, place: Node) -> Value:
    invocation.exchange()
    value = tree.load(place).run(invocation)
    invocation.exchange()
    return value
