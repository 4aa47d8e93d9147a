"""Turns DXIL and DXBC into SPIR-V with dxil-spirv, as Proton does to run Direct3D 12 on Vulkan."""

import pickle
import sys
from collections.abc import Collection, Mapping
from functools import cache
from typing import NamedTuple

from .tools import SCRIPTS, Failure, Server
from .wgsl import Slot

ENTRY_POINT = "main"
# A binding array has a space to itself: 1000 * (group + 1) + binding.
SPACES_PER_GROUP = 1000


class Register(NamedTuple):
    kind: str  # b, s, t or u.
    number: int
    space: int

    @property
    def default_slot(self) -> Slot:
        """The group and binding that wgslc gives this register unless it is told otherwise."""
        group, binding = divmod(self.space, SPACES_PER_GROUP)
        return (group - 1, binding) if group else (self.space, self.number)


class Pipeline(NamedTuple):
    """What a shader's conversion must know of the other stages."""

    dual_source: bool = False
    # With a mesh shader, the locations that its primitives have.
    per_primitive: Collection[int] | None = None


def convert(
    container: bytes, slots: Mapping[Register, Slot] | None = None, pipeline: Pipeline | None = None
) -> bytes:
    """A module whose entry point is `ENTRY_POINT`.

    A register becomes the set and binding that `slots` gives, or else its default slot. The vertex
    attribute `TEXCOORDN` is at location N. As in Direct3D, stages are linked by register, but a
    mesh shader by semantic.
    """
    request = pickle.dumps((container, dict(slots or {}), pipeline or Pipeline()))
    answer: bytes | str = pickle.loads(server().ask(request, seconds=600))
    if isinstance(answer, str):
        raise Failure(f"dxil-spirv: {answer}")
    return answer


@cache
def server() -> Server:
    command = [sys.executable, "-m", f"{__name__}_library"]
    return Server("dxil-spirv", command, {"PYTHONPATH": SCRIPTS})
