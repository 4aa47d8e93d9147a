"""Random blocks, branches and loops. Every loop counts its turns, so that it ends.

Where invocations are converged, a statement either tests only uniform values, and keeps them so, or
lets them diverge, and then no jump leaves it. So collective operations are in uniform control flow.
"""

from dataclasses import dataclass, replace

from . import tree
from .expressions import Variable
from .invocations import Invocation, Unsuitable
from .statements import DEPTH, Statements
from .tree import Node, statement
from .types import BOOL, I32, U32, Type

MOST_TURNS = 500
CASE_LABELS = [
    [["default"]],
    [["0"], ["default"], ["1", "3"]],
    [["2", "default"], ["1"]],
]


@dataclass(frozen=True)
class Context:
    depth: int
    result: Type | None = None
    jumps: tuple[str, ...] = ()

    def allowing(self, *jumps: str) -> "Context":
        return replace(self, jumps=(*self.jumps, *jumps))


def begin_turn(invocation: Invocation, counter: str, value: int) -> None:
    invocation.memory[counter], invocation.turns = value, invocation.turns + 1
    if invocation.turns > MOST_TURNS:
        raise Unsuitable("it takes too long")


def leaving(jump: str | None) -> str | None:
    """The jump that goes on beyond a loop or a `switch`."""
    return None if jump == "break" else jump


class ControlFlow:
    def __init__(self, statements: Statements) -> None:
        self.statements, self.expressions = statements, statements.expressions
        self.random, self.visible = statements.random, statements.expressions.visible

    def body(self, context: Context, length: int) -> list[Node]:
        """Statements whose declarations stay visible."""
        outer, inner = len(self.visible), replace(context, depth=context.depth - 1)
        nodes = [self.any(inner) for _ in range(length)]
        return nodes + [self.statements.observe(local.place) for local in self.visible[outer:]]

    def block(self, context: Context) -> Node:
        outer = len(self.visible)
        nodes = self.body(context, self.random.choice([1, 1, 2]))
        if self.expressions.chance(0.3):  # Shows that the block ran, and when.
            nodes.append(self.statements.note(tree.literal(U32, next(self.statements.numbers))))
        if context.jumps and self.expressions.chance(0.3):
            nodes.append(self.jump(context))
        del self.visible[outer:]
        return tree.block(*nodes)

    def any(self, context: Context) -> Node:
        if context.depth >= 0 and self.expressions.chance(0.4):
            return self.compound(context)
        return self.statements.any()

    def compound(self, context: Context) -> Node:
        kinds = [self.if_chain, self.switch, self.for_loop, self.loop, self.loop_once]
        (kind,) = self.random.choices(kinds, [6, 3, 3, 5, 2])
        if not self.expressions.scope.is_converged or self.expressions.chance(0.5):
            return kind(context)
        with self.expressions.within(is_converged=False):
            return kind(replace(context, jumps=()))

    def test(self, ty: Type, depth: int) -> Node:
        """What decides where control goes."""
        if self.expressions.scope.is_converged:
            with self.expressions.within(is_uniform=True):
                return self.expressions.of(ty, depth)
        is_varied = self.expressions.variant and self.expressions.chance(0.4)
        return (
            self.expressions.varying(ty, depth - 1) if is_varied else self.expressions.of(ty, depth)
        )

    def counter(self, name: str, ty: Type) -> Variable:
        is_uniform = self.expressions.scope.is_converged
        return Variable(tree.named(name, ty), "value", is_uniform=is_uniform)

    def discard(self) -> Node:
        def meaning(invocation: Invocation, *test: Node) -> None:
            if all(each.run(invocation) for each in test):
                invocation.is_helper = True

        if not self.expressions.scope.is_converged and self.expressions.chance(0.4):
            return statement("discard;", meaning)
        is_split = self.expressions.chance(0.6)
        test = self.expressions.split() if is_split else self.expressions.varying(BOOL, DEPTH - 1)
        return statement("if $ { discard; }", meaning, test)

    def jump(self, context: Context) -> Node:
        jump = self.random.choice(context.jumps)
        if jump == "return":
            return self.returning(context.result)
        return statement(f"{jump};", lambda _: jump)

    def returning(self, ty: Type | None) -> Node:
        def meaning(invocation: Invocation, *value: Node) -> str:
            invocation.result = value[0].run(invocation) if value else None
            return "return"

        if not ty:
            return statement("return;", meaning)
        if digest := self.expressions.scope.digest:
            return statement("return $;", meaning, tree.load(tree.named(digest, ty)))
        return statement("return $;", meaning, self.expressions.of(ty, DEPTH - (ty.size > 8)))

    def if_chain(self, context: Context) -> Node:
        arms, children = self.random.choice([1, 1, 1, 2, 3]), []
        for _ in range(arms):
            children += [self.test(BOOL, DEPTH), self.block(context)]
        pattern = " else ".join(["if $ {\n$}"] * arms)
        if self.expressions.chance(0.4):
            pattern += " else {\n$}"
            children.append(self.block(context))

        def meaning(invocation: Invocation, *children: Node) -> str | None:
            pairs = zip(children[::2], children[1::2], strict=False)
            otherwise = children[-1] if len(children) % 2 else tree.block()
            chosen = next((body for test, body in pairs if test.run(invocation)), otherwise)
            jump: str | None = chosen.run(invocation)
            return jump

        return statement(pattern, meaning, *children)

    def switch(self, context: Context) -> Node:
        selector = self.test(self.random.choice([I32, U32]), DEPTH)
        cases = self.random.choice(CASE_LABELS)
        positions = {label: at for at, labels in enumerate(cases) for label in labels}

        def meaning(invocation: Invocation, selector: Node, *bodies: Node) -> str | None:
            at = positions.get(str(selector.run(invocation) & 3), positions["default"])
            return leaving(bodies[at].run(invocation))

        clauses = "".join(f"case {', '.join(labels)} {{\n$}}\n" for labels in cases)
        bodies = [self.block(context.allowing("break")) for _ in cases]
        return statement(f"switch $ & 3 {{\n{clauses}}}", meaning, selector, *bodies)

    def for_loop(self, context: Context) -> Node:
        """Counts up or down, sometimes next to an edge of its type, as range analysis must see."""
        counter, ty = self.statements.name("i"), self.random.choice([I32, U32])
        turns, step = self.random.randint(1, 4), self.random.choice([1, 1, 2, -1])
        lowest = self.random.choice(
            [0, 0, 1, -2 if ty == I32 else 2, 2**31 - 1 - turns * abs(step)]
        )
        first = lowest if step > 0 else lowest + turns
        values = range(first, first + turns * step, step)
        is_strict = self.expressions.chance(0.7)
        sign = ("<" if step > 0 else ">") + ("" if is_strict else "=")
        condition = f"{counter} {sign} {values.stop if is_strict else values[-1]}"

        outer = len(self.visible)
        self.visible.append(self.counter(counter, ty))
        tests = [self.test(BOOL, DEPTH - 1)] if self.expressions.chance(0.3) else []
        body = self.block(context.allowing("break", "continue"))
        del self.visible[outer:]

        def meaning(invocation: Invocation, *children: Node) -> str | None:
            for value in values:
                begin_turn(invocation, counter, value)
                if value != first and not all(test.run(invocation) for test in children[:-1]):
                    break
                if (jump := children[-1].run(invocation)) in ("break", "return"):
                    return leaving(jump)
            return None

        condition = f"({condition}) && ({counter} == {first} || $)" if tests else condition
        update = {1: "++", -1: "--"}.get(step, f" += {step}")
        header = f"var {counter}: {ty.name} = {first}; {condition}; {counter}{update}"
        return statement(f"for ({header}) {{\n$}}", meaning, *tests, body)

    def loop(self, context: Context) -> Node:
        """Its `continuing` block may use what the body declares first."""
        counter, turns = self.statements.name("i"), self.random.randint(1, 3)
        outer = len(self.visible)
        self.visible.append(self.counter(counter, I32))
        opening = tree.block(self.statements.declaration())
        body = self.block(context.allowing("break", "continue"))
        continuing = self.continuing(context)
        test = self.test(BOOL, DEPTH - 1)
        del self.visible[outer:]

        def meaning(
            invocation: Invocation, opening: Node, body: Node, last: Node, test: Node
        ) -> str | None:
            for turn in range(turns):
                begin_turn(invocation, counter, turn)
                if (jump := opening.run(invocation) or body.run(invocation)) in ("break", "return"):
                    return leaving(jump)
                last.run(invocation)
                invocation.memory[counter] += 1
                if test.run(invocation):
                    break
            return None

        ending = f"continuing {{\n$  {counter}++;\n  break if $ || {counter} >= {turns};\n}}"
        pattern = f"var {counter} = 0;\nloop {{\n$${ending}\n}}"
        return statement(pattern, meaning, opening, body, continuing, test)

    def continuing(self, context: Context) -> Node:
        """Targets have no such block, or restrict it, so it often has control flow of its own."""
        inner = replace(context, depth=min(context.depth, 1) - 1, jumps=())
        if self.expressions.chance(0.4):
            return self.block(inner)
        outer = len(self.visible)
        has_effect = self.statements.effects and self.expressions.chance(0.4)
        node = (self.statements.effect() if has_effect else None) or self.compound(inner)
        del self.visible[outer:]
        return tree.block(node)

    def loop_once(self, context: Context) -> Node:
        """A loop that has no way back to its start."""

        def meaning(invocation: Invocation, test: Node, then: Node, otherwise: Node) -> str | None:
            return leaving((then if test.run(invocation) else otherwise).run(invocation))

        inner = replace(context, jumps=("break", *(it for it in context.jumps if it == "return")))
        children = self.test(BOOL, DEPTH - 1), self.block(inner), self.block(inner)
        forms = "if $ {\n$  break;\n} else {\n$  break;\n}", "if $ {\n$  break;\n}\n$break;"
        return statement(f"loop {{\n{self.random.choice(forms)}\n}}", meaning, *children)
