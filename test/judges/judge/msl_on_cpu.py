"""Runs the dispatches of a run test as MSL, under the sanitizers."""

import re
import struct
from dataclasses import replace

from msl import kernels, scenes

from . import specialization
from .compilers import Compiler, Job
from .runtests import EXTERNAL_PARTS, RunTest
from .tools import Failure
from .wgsl import Slot
from .workload import Buffer, Contents, Dispatch, Texture, Workload

DYNAMIC_OFFSET = re.compile(r"--dynamic-offset[ =](\d+):(\d+)")
MARGIN = b"\xa5" * 256


def can_run(workload: Workload) -> bool:
    """The stand-in neither draws nor samples, and its texels are plain words."""

    def is_plain(texture: Texture) -> bool:
        has_one_image = len(texture.levels) == texture.samples == 1
        has_words = texture.format.gl_type in ("FLOAT", "INT", "UNSIGNED_INT")
        is_ordinary = "cube" not in texture.dimension and not texture.is_depth
        return has_one_image and has_words and is_ordinary

    dispatches = all(isinstance(step, Dispatch) for step in workload.steps)
    return dispatches and not workload.samplers and all(map(is_plain, workload.textures.values()))


class MetalHost:
    """Each resource has its position as its slot or its id, and the argument buffers follow."""

    def __init__(self, workload: Workload, flags: str) -> None:
        resources: dict[str, Buffer | Texture] = {**workload.buffers, **workload.textures}
        for index, scene in enumerate(workload.scenes):
            is_element = any(it.slot == scene.slot and it is not scene for it in workload.scenes)
            name = f"scene[{index}]" if is_element else f"scene {index}"
            resources[name] = Buffer(scene.slot, uniform=False, data=scenes.pack(scene))
        self.slots = {name: index for index, name in enumerate(resources)}
        self.flags = [*kernels.COMPILER_FLAGS]
        self.contents: dict[int, bytes] = {}
        self.prefixes: dict[int, int] = {}  # How many bytes come before a resource's own.
        self.offsets: dict[int, int] = {}
        self.bindings: dict[Slot, int] = {}
        self.arrays: dict[int, list[int]] = {}
        for name, each in resources.items():
            self.add(name, each, resources)
        if "--argument-buffers" in flags:
            dynamic = {(int(g), int(b)) for g, b in DYNAMIC_OFFSET.findall(flags)}
            self.gather_groups(sorted(dynamic))

    def free_slot(self) -> int:
        return 1 + max(*self.slots.values(), *self.arrays, *self.contents, -1)

    def add(self, name: str, each: Buffer | Texture, all_: dict[str, Buffer | Texture]) -> None:
        index = self.slots[name]
        if isinstance(each, Texture):
            header = kernels.texture_header(each.size, len(each.format.layout))
            self.contents[index], self.prefixes[index] = header + each.levels[0], len(header)
        else:
            self.contents[index] = each.data
        assert each.slot
        for part, suffix in EXTERNAL_PARTS.items():
            if name.endswith(suffix) and (owner := all_[name.removesuffix(suffix)].slot):
                self.flags.append(f"--bind-{part.replace('_', '-')}={owner[0]}:{owner[1]}={index}")
                return
        if name.endswith("]"):
            slot = self.bindings.setdefault(each.slot, self.free_slot())
            self.arrays.setdefault(slot, []).append(index)
        else:
            self.bindings[each.slot] = index

    def gather_groups(self, dynamic: list[Slot]) -> None:
        """Every group's buffer points to all the resources, so most of its ids are unused."""
        for (group, binding), slot in list(self.bindings.items()):
            self.flags.append(f"--buffer-size-index={group}:{binding}={slot}")
            self.bindings[group, binding] = self.arrays.get(slot, [slot])[0]
        for group in sorted({group for group, _ in self.bindings}):
            slot = self.free_slot()
            self.arrays[slot] = list(self.slots.values())
            words = [self.shift(each) for each in dynamic if each[0] == group]
            self.contents[slot + 1] = struct.pack(f"<{len(words)}I", *words)
            self.flags.append(f"--argument-buffer-slot={group}={slot}")
            self.flags.append(f"--dynamic-offsets-slot={group}={slot + 1}")

    def shift(self, binding: Slot) -> int:
        """Moves a buffer's bytes along, if the shader has it, and returns its dynamic offset."""
        margin = MARGIN * (1 + len(self.offsets))
        if (index := self.bindings.get(binding)) is None:
            return 1 << 30
        self.contents[index] = margin + self.contents[index]
        self.offsets[index] = self.prefixes[index] = len(margin)
        return len(margin)


def run(compiler: Compiler, job: Job, test: RunTest) -> Contents:
    workload = test.workload
    host = MetalHost(workload, " ".join([*job.flags, *compiler.flags]))
    job = replace(job, bindings=host.bindings, flags=[*job.flags, *host.flags])
    contents = host.contents
    for step, (entry,) in zip(workload.steps, test.entry_points, strict=True):
        assert isinstance(step, Dispatch)
        source = compiler.compile(replace(job, entry=entry)).read_text("utf-8")
        x, y, z, *_ = *step.workgroups, 1, 1
        size, constants = kernels.workgroup_size(source), specialization.constants(step)
        bound = contents, workload.immediates, constants, host.arrays, host.offsets
        (outcome,) = kernels.run([kernels.Dispatch(source, (x, y, z), size, *bound)])
        if reason := outcome.failure or outcome.unsupported:
            raise Failure(reason)
        contents = outcome.buffers
    return {name: contents[at][host.prefixes.get(at, 0) :] for name, at in host.slots.items()}
