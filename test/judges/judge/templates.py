"""Shapes that ask for much work in few bytes, as the templates in `test/fuzz/shapes`.

`«TEXT»` repeats TEXT as often as makes the shader the size that is wanted, and `«40|TEXT»`
40 times. In TEXT, `$` is the number of the repetition, from 0, and `$+` the next number.
"""

import bisect
import re
from dataclasses import dataclass
from pathlib import Path

FOLDER = Path(__file__).parents[2] / "fuzz/shapes"
TOKEN = re.compile(r"(«(?:\d+\|)?|»|\$\+?)")


@dataclass
class Repeat:
    count: int | None
    parts: list["str | Repeat"]

    def expand(self, scale: int, index: int = 0) -> str:
        numbers = {"$": str(index), "$+": str(index + 1)}
        return "".join(
            numbers.get(part, part) if isinstance(part, str) else part.repeat(scale)
            for part in self.parts
        )

    def repeat(self, scale: int) -> str:
        count = scale if self.count is None else self.count
        if all(isinstance(part, str) and "$" not in part for part in self.parts):
            return self.expand(scale) * count
        return "".join(self.expand(scale, index) for index in range(count))


def parse(text: str) -> Repeat:
    stack = [Repeat(1, [])]
    for token in TOKEN.split(text):
        if token.startswith("«"):
            stack.append(Repeat(int(token[1:-1]) if token[1:] else None, []))
            stack[-2].parts.append(stack[-1])
        elif token == "»":
            stack.pop()
        else:
            stack[-1].parts.append(token)
    return stack[0]


def names() -> list[str]:
    return sorted(path.stem for path in FOLDER.glob("*.shape"))


def of_size(name: str, size: int) -> str:
    """The shape at a scale within 3% of the largest that fits `size` bytes, or else at scale 1."""
    template = parse((FOLDER / f"{name}.shape").read_text())
    step = len(template.expand(2)) - len(template.expand(1))
    scales = range(1, max(2, size // step), max(1, size // step // 64))
    fitting = bisect.bisect(scales, size, key=lambda scale: len(template.expand(scale)))
    return template.expand(scales[max(fitting - 1, 0)])
