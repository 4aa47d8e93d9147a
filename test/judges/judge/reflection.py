"""Binds a GLSL shader's resources as a host would: by what `--reflect` says about them."""

import json
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from .compilers import Compiler, Job
from .host_values import helper_block, padded
from .runtests import EXTERNAL_PARTS
from .workload import Bound, Buffer, Dispatch, Draw, Shader, Texture, Workload

KINDS = "uniform_blocks", "storage_blocks", "textures", "images"


def glsl_shader(compiler: Compiler, job: Job, workload: Workload, step: Dispatch | Draw) -> Shader:
    assert job.entry
    report = job.output.with_suffix(".json")
    output = compiler.compile(replace(job, flags=[*job.flags, "--reflect", str(report)]))
    (written,) = json.loads(report.read_bytes())["outputs"]
    interface = written["entry_points"][0]["glsl"]
    resources: Mapping[str, Buffer | Texture] = {**workload.buffers, **workload.textures}
    names = {each.slot: name for name, each in resources.items()}
    samplers = {each.slot: each for each in workload.samplers}

    def slot(binding: dict[str, Any]) -> tuple[int, int]:
        return binding["group"], binding["binding"]

    def source(entry: dict[str, Any]) -> str | bytes:
        if entry["resource"] == "immediates":
            return padded(workload.immediates)
        if entry["resource"] == "vertex_buffer":
            return f"vertex buffer {entry['index']}"
        if entry["resource"] == "helper_block":
            counted = [workload.textures[names[slot(it)]] for it in interface["counted_textures"]]
            return helper_block(step, [max(each.samples, len(each.levels)) for each in counted])
        return names[slot(entry)] + EXTERNAL_PARTS.get(entry["resource"], "")

    def bound(kind: str, entry: dict[str, Any]) -> Bound:
        sampler = samplers[slot(entry["sampler"])] if "sampler" in entry else None
        return Bound(kind, entry["name"], entry["slot"], source(entry), sampler)

    bindings = [bound(kind, entry) for kind in KINDS for entry in interface[kind]]
    if plain := interface.get("immediates"):
        rows = workload.immediates.ljust(16 * plain["count"], b"\0")
        bindings.append(Bound("immediates", plain["name"], 0, rows, None))
    if name := interface.get("first_instance"):
        bindings.append(Bound("first_instance", name, 0, b"", None))
    return Shader(job.entry, output.read_bytes(), bindings=bindings)
