"""The uniform buffers in which Direct3D and OpenGL hosts pass what Vulkan gives a shader itself."""

import struct
from collections.abc import Sequence
from dataclasses import replace

from .workload import Buffer, Dispatch, Draw, Shader, Workload

# Beyond the bindings of any run test.
HELPER_BLOCK_SLOT = 0, 30
IMMEDIATES_SLOT = 0, 31
SLOT_FLAGS = [
    f"--helper-block-slot={HELPER_BLOCK_SLOT[1]}",
    f"--immediates-slot={IMMEDIATES_SLOT[1]}",
]
BLOCK_BYTES = 256


def padded(data: bytes) -> bytes:
    return data.ljust(BLOCK_BYTES, b"\0")


def helper_block(step: Dispatch | Draw, texture_counts: Sequence[int] = ()) -> bytes:
    if isinstance(step, Dispatch):
        x, y, z, *_ = *step.workgroups, 1, 1
        words = [x, y, z, 0, 0]
    else:
        words = [0, 0, 0, step.first_vertex, step.first_instance]
    words += texture_counts
    return padded(struct.pack(f"<{len(words)}I", *words))


def host_blocks(workload: Workload, step: Dispatch | Draw) -> list[Buffer]:
    """The helper block and the immediate data of a shader that was compiled with `SLOT_FLAGS`."""
    return [
        Buffer(HELPER_BLOCK_SLOT, uniform=True, data=helper_block(step)),
        Buffer(IMMEDIATES_SLOT, uniform=True, data=padded(workload.immediates)),
    ]


def separate_draws(workload: Workload, other_words: int = 0) -> None:
    """Makes a step of each draw of a command, as Direct3D's host must give each its index.

    That follows the `other_words` of the helper block, which are offsets and lengths.
    """

    def told(shader: Shader, index: int) -> Shader:
        block, *others = shader.helper_blocks
        data = bytearray(block.data)
        struct.pack_into("<I", data, 20 + 4 * other_words, index)
        return replace(shader, helper_blocks=[replace(block, data=bytes(data)), *others])

    steps: list[Dispatch | Draw] = []
    for step in workload.steps:
        if isinstance(step, Dispatch) or step.draws == 1:
            steps.append(step)
            continue
        for index in range(step.draws):
            steps.append(replace(step, draws=1, shaders=[told(it, index) for it in step.shaders]))
    workload.steps = steps
