"""Time how long lavapipe takes to create a pipeline from each of a corpus's benchmarks.

It counts the processor time for the shader modules and the pipeline, with no cache. lavapipe reads
and optimises a shader then, but makes machine code only when it first runs. The forms take turns,
and each ratio is the median of its time over that of our default output in the same round. Needs
`cargo install naga-cli`.
"""

import argparse
import json
import os
import sys
import tempfile
import time
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from statistics import geometric_mean, median
from typing import Any

import vulkan as vk

from . import corpus
from .compilers import Compiler, Job
from .cost import PEER_FLAGS, SMALL_BYTES
from .tools import HOME
from .vulkan_device import ALL_STAGES, Device, Handle, Run, blend_state, constant
from .wgsl import EntryPoint, entry_points
from .workload import Draw, Shader, Workload

Table = dict[str, Any]

DESCRIPTOR_TYPES = {
    "uniform": "uniform_buffer",
    "storage": "storage_buffer",
    "read-only-storage": "storage_buffer",
    "texture": "sampled_image",
    "storage_texture": "storage_image",
    "sampler": "sampler",
}
FORMATS = {"f32": "sfloat", "u32": "uint", "i32": "sint"}


def located(varyings: list[Table]) -> list[Table]:
    return [each for each in varyings if each["location"] is not None]


def varying_format(varying: Table) -> int:
    return constant(f"format_r32g32b32a32_{FORMATS[varying['type_info']['scalar']]}")


def feeding_shader(compiler: Compiler, folder: Path, inputs: list[Table]) -> Shader:
    """A vertex shader that gives a fragment shader its inputs."""
    members = "".join(
        f"@location({it['location']}) @interpolate(flat) m{it['location']}: {it['type']},"
        for it in inputs
    )
    values = "".join(f"{it['type']}({it['type_info']['scalar']}(index))," for it in inputs)
    entry = EntryPoint("vertex", "feed")
    job = Job(folder / "feed.wgsl", "spirv", entry)
    job.source.write_text(
        f"struct Fed {{ @builtin(position) position: vec4f, {members} }}"
        "@vertex fn feed(@builtin(vertex_index) index: u32) -> Fed {"
        f"  return Fed(vec4f(), {values});"
        "}"
    )
    return Shader(entry, compiler.compile(job).read_bytes())


def pipeline_layout(run: Run, resources: list[Table]) -> Handle:
    def binding(resource: Table) -> Handle:
        kind = DESCRIPTOR_TYPES[resource.get("buffer_type") or resource["kind"]]
        descriptor = constant(f"descriptor_type_{kind}")
        return vk.VkDescriptorSetLayoutBinding(resource["binding"], descriptor, 1, ALL_STAGES)

    groups = range(1 + max((each["group"] for each in resources), default=0))
    bindings = [[binding(it) for it in resources if it["group"] == group] for group in groups]
    sets = [run.create("DescriptorSetLayout", pBindings=each or None) for each in bindings]
    return run.create("PipelineLayout", pSetLayouts=sets)


def graphics_state(entry: Table) -> Table:
    """A vertex shader stands alone, and nothing is rasterized."""
    is_vertex = entry["stage"] == "vertex"
    attributes = [
        vk.VkVertexInputAttributeDescription(each["location"], 0, varying_format(each), 0)
        for each in (located(entry["inputs"]) if is_vertex else [])
    ]
    targets = [] if is_vertex else [*map(varying_format, located(entry["outputs"]))]
    return {
        "pNext": vk.VkPipelineRenderingCreateInfo(pColorAttachmentFormats=targets or None),
        "pVertexInputState": vk.VkPipelineVertexInputStateCreateInfo(
            pVertexBindingDescriptions=[vk.VkVertexInputBindingDescription(0, 16)],
            pVertexAttributeDescriptions=attributes or None,
        ),
        "pInputAssemblyState": vk.VkPipelineInputAssemblyStateCreateInfo(
            topology=vk.VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST
        ),
        "pViewportState": vk.VkPipelineViewportStateCreateInfo(
            pViewports=[vk.VkViewport(0, 0, 1, 1, 0, 1)], pScissors=[vk.VkRect2D()]
        ),
        "pRasterizationState": vk.VkPipelineRasterizationStateCreateInfo(
            rasterizerDiscardEnable=is_vertex, lineWidth=1
        ),
        "pMultisampleState": vk.VkPipelineMultisampleStateCreateInfo(rasterizationSamples=1),
        "pColorBlendState": vk.VkPipelineColorBlendStateCreateInfo(
            pAttachments=[blend_state(Draw()) for _ in targets] or None
        ),
    }


def creation_time(device: Device, reflection: Table, shaders: list[Shader]) -> float:
    (entry,) = reflection["entry_points"]
    used = [each for each in reflection["resources"] if each["name"] in entry["resources"]]
    with ExitStack() as cleanup:
        run = Run(device.open(False), cleanup, Workload())
        layout = pipeline_layout(run, used)
        start = time.process_time()
        stages = [*map(run.stage, shaders)]
        spent = time.process_time() - start
        if entry["stage"] == "compute":
            create = vk.vkCreateComputePipelines
            info = vk.VkComputePipelineCreateInfo(layout=layout, stage=stages[0])
        else:
            create, state = vk.vkCreateGraphicsPipelines, graphics_state(entry)
            info = vk.VkGraphicsPipelineCreateInfo(layout=layout, pStages=stages, **state)
        start = time.process_time()
        pipeline = create(run.device, None, 1, [info], None)[0]
        spent += time.process_time() - start
        vk.vkDestroyPipeline(run.device, pipeline, None)
    return spent


def measure(device: Device, source: str, options: argparse.Namespace) -> list[float]:
    """The seconds for our default output, then the ratios for that of -O and for the peer's."""
    ours = Compiler(options.compiler, options.flags)
    peer = Compiler(options.peer, PEER_FLAGS.get(Path(options.peer).name, ""))
    entry = entry_points(source)[-1]
    with tempfile.TemporaryDirectory() as folder:
        job = Job(Path(folder, "shader.wgsl"), "spirv", entry)
        job.source.write_text(source, "utf-8")
        reflection = json.loads(ours.compile(replace(job, target="reflection")).read_bytes())
        inputs = located(reflection["entry_points"][0]["inputs"])
        before = [feeding_shader(ours, Path(folder), inputs)] if entry.stage == "fragment" else []
        forms = [
            [*before, Shader(entry, compiler.compile(replace(job, flags=flags)).read_bytes())]
            for compiler, flags in ((ours, []), (ours, ["-O"]), (peer, []))
        ]
    rounds = [
        [creation_time(device, reflection, form) for form in forms] for _ in range(options.rounds)
    ]
    rows = [[first, *(each / first for each in others)] for first, *others in rounds]
    return [*map(median, zip(*rows, strict=True))]


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="creation", description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    Compiler.add_options(parser)
    corpus.add_option(parser)
    parser.add_argument("--peer", default="naga", help="from `cargo install naga-cli`")
    parser.add_argument("--rounds", type=int, default=30, help="how often each is created")
    options = parser.parse_args()
    lavapipe = next(HOME.glob("share/vulkan/icd.d/lvp_icd*.json"))
    os.environ.setdefault("VK_ICD_FILENAMES", str(lavapipe))
    os.environ["MESA_SHADER_CACHE_DISABLE"] = "true"
    device = Device()

    print(f"{'':45} {'default ms':>10} {'-O':>6} {'peer':>6}")
    ratios: dict[str, list[list[float]]] = {"small": [], "large": []}
    for case in sorted(corpus.read_cases(options.corpus_dir, "bench"), key=lambda case: case["id"]):
        first, *row = measure(device, case["wgsl"], options)
        ratios["small" if len(case["wgsl"]) < SMALL_BYTES else "large"].append(row)
        print(f"{case['id']:45} {first * 1000:10.2f}", *(f"{it:6.2f}" for it in row))
    for size, rows in ratios.items():
        means = map(geometric_mean, zip(*rows, strict=True))
        print(f"{f'geometric mean, {size}':56}", *(f"{it:6.2f}" for it in means))
    return 0


if __name__ == "__main__":
    sys.exit(main())
