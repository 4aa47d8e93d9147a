"""Random blocks, branches and loops. Every loop counts its turns, so that it ends."""

from dataclasses import dataclass, replace

from . import tree
from .expressions import Variable
from .statements import DEPTH, Statements, note
from .tree import Memory, Node, Unsuitable, statement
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


def begin_turn(memory: Memory, counter: str, value: int) -> None:
    memory[counter], memory["turns"] = value, memory.get("turns", 0) + 1
    if memory["turns"] > MOST_TURNS:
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
            nodes.append(note(tree.literal(U32, next(self.statements.numbers))))
        if context.jumps and self.expressions.chance(0.3):
            nodes.append(self.jump(context))
        del self.visible[outer:]
        return tree.block(*nodes)

    def any(self, context: Context) -> Node:
        if context.depth >= 0 and self.expressions.chance(0.4):
            kinds = [self.if_chain, self.if_chain, self.switch, self.for_loop, self.loop]
            return self.random.choice(kinds)(context)
        return self.statements.any()

    def jump(self, context: Context) -> Node:
        jump = self.random.choice(context.jumps)
        if jump == "return":
            return self.returning(context.result)
        return statement(f"{jump};", lambda _: jump)

    def returning(self, ty: Type | None) -> Node:
        def meaning(memory: Memory, *value: Node) -> str:
            memory["result"] = value[0].run(memory) if value else None
            return "return"

        if not ty:
            return statement("return;", meaning)
        return statement("return $;", meaning, self.expressions.of(ty, DEPTH))

    def if_chain(self, context: Context) -> Node:
        arms, children = self.random.choice([1, 1, 1, 2, 3]), []
        for _ in range(arms):
            children += [self.expressions.of(BOOL, DEPTH), self.block(context)]
        pattern = " else ".join(["if $ {\n$}"] * arms)
        if self.expressions.chance(0.4):
            pattern += " else {\n$}"
            children.append(self.block(context))

        def meaning(memory: Memory, *children: Node) -> str | None:
            pairs = zip(children[::2], children[1::2], strict=False)
            otherwise = children[-1] if len(children) % 2 else tree.block()
            chosen = next((body for test, body in pairs if test.run(memory)), otherwise)
            jump: str | None = chosen.run(memory)
            return jump

        return statement(pattern, meaning, *children)

    def switch(self, context: Context) -> Node:
        selector = self.expressions.of(self.random.choice([I32, U32]), DEPTH)
        cases = self.random.choice(CASE_LABELS)
        positions = {label: at for at, labels in enumerate(cases) for label in labels}

        def meaning(memory: Memory, selector: Node, *bodies: Node) -> str | None:
            at = positions.get(str(selector.run(memory) & 3), positions["default"])
            return leaving(bodies[at].run(memory))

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
        self.visible.append(Variable(tree.named(counter, ty), "value"))
        tests = [self.expressions.of(BOOL, DEPTH - 1)] if self.expressions.chance(0.3) else []
        body = self.block(context.allowing("break", "continue"))
        del self.visible[outer:]

        def meaning(memory: Memory, *children: Node) -> str | None:
            for value in values:
                begin_turn(memory, counter, value)
                if value != first and not all(test.run(memory) for test in children[:-1]):
                    break
                if (jump := children[-1].run(memory)) in ("break", "return"):
                    return leaving(jump)
            return None

        condition = f"({condition}) && ({counter} == {first} || $)" if tests else condition
        update = {1: "++", -1: "--"}.get(step, f" += {step}")
        header = f"var {counter}: {ty.name} = {first}; {condition}; {counter}{update}"
        return statement(f"for ({header}) {{\n$}}", meaning, *tests, body)

    def loop(self, context: Context) -> Node:
        """Its `continuing` block may use what the body declares first."""
        counter, turns, outer = (
            self.statements.name("i"),
            self.random.randint(1, 3),
            len(self.visible),
        )
        self.visible.append(Variable(tree.named(counter, I32), "value"))
        opening = tree.block(self.statements.declaration())
        body = self.block(context.allowing("break", "continue"))
        continuing = self.block(replace(context, depth=min(context.depth, 0), jumps=()))
        test = self.expressions.of(BOOL, DEPTH - 1)
        del self.visible[outer:]

        def meaning(
            memory: Memory, opening: Node, body: Node, last: Node, test: Node
        ) -> str | None:
            for turn in range(turns):
                begin_turn(memory, counter, turn)
                if (jump := opening.run(memory) or body.run(memory)) in ("break", "return"):
                    return leaving(jump)
                last.run(memory)
                memory[counter] += 1
                if test.run(memory):
                    break
            return None

        ending = f"continuing {{\n$  {counter}++;\n  break if $ || {counter} >= {turns};\n}}"
        pattern = f"var {counter} = 0;\nloop {{\n$${ending}\n}}"
        return statement(pattern, meaning, opening, body, continuing, test)
