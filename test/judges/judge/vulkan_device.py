"""Runs workloads on Vulkan 1.3.

Images stay in the general layout and a full barrier follows each command: nothing here is timed.
"""

import struct
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import cache, partial
from typing import Any, NamedTuple

import vulkan as vk

from .formats import Format
from .specialization import constants
from .spirv import input_attachments
from .tools import Failure
from .vulkan_features import open_device
from .vulkan_scenes import SceneBuilder
from .wgsl import Slot
from .workload import Buffer, Contents, Dispatch, Draw, Sampler, Shader, Texture, Workload

Handle = Any
# Each buffer is bound between two of these, which show a stray write.
GUARD = b"\xa5" * 4096
GENERAL = vk.VK_IMAGE_LAYOUT_GENERAL
ALL_STAGES = vk.VK_SHADER_STAGE_ALL
BUFFER_USAGE = (
    vk.VK_BUFFER_USAGE_TRANSFER_SRC_BIT
    | vk.VK_BUFFER_USAGE_TRANSFER_DST_BIT
    | vk.VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT
    | vk.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT
    | vk.VK_BUFFER_USAGE_VERTEX_BUFFER_BIT
    | vk.VK_BUFFER_USAGE_INDIRECT_BUFFER_BIT
    | vk.VK_BUFFER_USAGE_UNIFORM_TEXEL_BUFFER_BIT
    | vk.VK_BUFFER_USAGE_STORAGE_TEXEL_BUFFER_BIT
)
FETCHED = vk.VK_DESCRIPTOR_TYPE_INPUT_ATTACHMENT
SCENE = vk.VK_DESCRIPTOR_TYPE_ACCELERATION_STRUCTURE_KHR


def constant(name: str) -> int:
    return int(getattr(vk, f"VK_{name.upper()}"))


def vulkan_format(texel: Format) -> int:
    return constant(f"format_{texel.vulkan}")


def stage_bit(stage: str) -> int:
    return constant(f"shader_stage_{stage}_bit{'_ext' if stage in ('task', 'mesh') else ''}")


def view_mask(target: Texture) -> int:
    return 0 if target.dimension == "2d" else (1 << layer_count(target)) - 1


def aspect(texture: Texture) -> int:
    return constant(f"image_aspect_{'depth' if texture.is_depth else 'color'}_bit")


def extent(texture: Texture, level: int) -> Handle:
    width, height, depth = texture.level_size(level)
    return vk.VkExtent3D(width, height, depth if texture.dimension == "3d" else 1)


def layer_count(texture: Texture) -> int:
    return 1 if texture.dimension == "3d" else texture.size[2]


def whole(texture: Texture) -> Handle:
    levels = len(texture.levels)
    return vk.VkImageSubresourceRange(aspect(texture), 0, levels, 0, layer_count(texture))


def level_region(texture: Texture, level: int) -> Handle:
    layers = vk.VkImageSubresourceLayers(aspect(texture), level, 0, layer_count(texture))
    return vk.VkBufferImageCopy(
        bufferOffset=len(GUARD), imageSubresource=layers, imageExtent=extent(texture, level)
    )


class Memory(NamedTuple):
    """A buffer that the host can see."""

    buffer: Handle
    mapped: Any

    def read(self, name: str) -> bytes:
        data = bytes(self.mapped)
        if not (data.startswith(GUARD) and data.endswith(GUARD)):
            raise Failure(f"a write outside {name}")
        return data[len(GUARD) : -len(GUARD)]


class Image(NamedTuple):
    texture: Texture
    image: Handle
    view: Handle


class Descriptor(NamedTuple):
    """A binding, with one element unless it is an array."""

    type: int
    field: str  # Of VkWriteDescriptorSet.
    elements: list[Handle]

    @property
    def stages(self) -> int:
        return stage_bit("fragment") if self.type == FETCHED else int(ALL_STAGES)


class Device:
    def __init__(self) -> None:
        self.open = cache(open_device)

    def run(self, workload: Workload) -> Contents:
        with ExitStack() as cleanup:
            return Run(self.open(workload.robust), cleanup, workload).finish()


class Run:
    """The objects and commands of one workload."""

    def __init__(self, device: Handle, cleanup: ExitStack, workload: Workload) -> None:
        self.device, self.cleanup, self.workload = device, cleanup, workload
        pool = self.create("CommandPool", queueFamilyIndex=0)
        allocation = vk.VkCommandBufferAllocateInfo(commandPool=pool, commandBufferCount=1)
        self.commands = vk.vkAllocateCommandBuffers(device, allocation)[0]
        vk.vkBeginCommandBuffer(self.commands, vk.VkCommandBufferBeginInfo())
        self.descriptors: dict[Slot, Descriptor] = {}
        self.memories = {name: self.add_buffer(each) for name, each in workload.buffers.items()}
        self.images: dict[str, Image] = {}
        for name, texture in workload.textures.items():
            if texture.dimension == "buffer":
                self.memories[name] = self.add_texel_buffer(texture)
            else:
                self.images[name] = self.add_texture(texture)
        for scene in workload.scenes:
            self.bind(scene.slot, SCENE, "pNext", SceneBuilder(self).scene(scene))
        for sampler in workload.samplers:
            self.add_sampler(sampler)

    def finish(self) -> Contents:
        for step in self.workload.steps:
            self.barrier()
            for shader in step.shaders:
                for block in shader.helper_blocks:
                    self.descriptors.pop(block.slot, None)
                    self.add_buffer(block)
            if isinstance(step, Dispatch):
                self.dispatch(step)
            else:
                self.draw(step)
        self.barrier()
        for name, (texture, image, _) in self.images.items():
            if texture.samples == 1:
                copy = self.memories[name] = self.host_memory(texture.levels[0])
                region = level_region(texture, 0)
                vk.vkCmdCopyImageToBuffer(self.commands, image, GENERAL, copy.buffer, 1, [region])
        self.barrier()
        vk.vkEndCommandBuffer(self.commands)
        queue = vk.vkGetDeviceQueue(self.device, 0, 0)
        vk.vkQueueSubmit(queue, 1, [vk.VkSubmitInfo(pCommandBuffers=[self.commands])], None)
        vk.vkQueueWaitIdle(queue)
        return {name: memory.read(name) for name, memory in self.memories.items()}

    def create(self, kind: str, **fields: object) -> Handle:
        info = getattr(vk, f"Vk{kind}CreateInfo")(**fields)
        handle = getattr(vk, f"vkCreate{kind}")(self.device, info, None)
        self.cleanup.callback(getattr(vk, f"vkDestroy{kind}"), self.device, handle, None)
        return handle

    def function(self, name: str) -> Callable[..., Any]:
        """A function of the device. The bindings' own wrappers lose some results."""
        address = vk.lib.vkGetDeviceProcAddr(self.device, name.encode())
        if not address:
            raise Failure(f"the driver has no {name}")
        return partial(vk._vulkan._callApi, vk.ffi.cast(f"PFN_{name}", address))

    def allocate(self, kind: str, handle: Handle, flags: Handle = None) -> Handle:
        needs = getattr(vk, f"vkGet{kind}MemoryRequirements")(self.device, handle)
        info = vk.VkMemoryAllocateInfo(pNext=flags, allocationSize=needs.size, memoryTypeIndex=0)
        memory = vk.vkAllocateMemory(self.device, info, None)
        self.cleanup.callback(vk.vkFreeMemory, self.device, memory, None)
        getattr(vk, f"vkBind{kind}Memory")(self.device, handle, memory, 0)
        return memory

    def barrier(self, *transitions: Handle) -> None:
        everything = vk.VK_PIPELINE_STAGE_ALL_COMMANDS_BIT
        access = vk.VK_ACCESS_MEMORY_READ_BIT | vk.VK_ACCESS_MEMORY_WRITE_BIT
        memory = vk.VkMemoryBarrier(srcAccessMask=access, dstAccessMask=access)
        stages = everything, everything | vk.VK_PIPELINE_STAGE_HOST_BIT
        images = len(transitions), list(transitions) or None
        vk.vkCmdPipelineBarrier(self.commands, *stages, 0, 1, [memory], 0, None, *images)

    def host_memory(self, data: bytes) -> Memory:
        guarded = GUARD + data + GUARD
        buffer = self.create("Buffer", size=len(guarded), usage=BUFFER_USAGE)
        mapped = vk.vkMapMemory(self.device, self.allocate("Buffer", buffer), 0, len(guarded), 0)
        mapped[:] = guarded
        return Memory(buffer, mapped)

    def add_buffer(self, buffer: Buffer) -> Memory:
        memory = self.host_memory(buffer.data)
        kind = constant(f"descriptor_type_{'uniform' if buffer.uniform else 'storage'}_buffer")
        info = vk.VkDescriptorBufferInfo(memory.buffer, len(GUARD), len(buffer.data))
        self.bind(buffer.slot, kind, "pBufferInfo", info)
        return memory

    def add_texel_buffer(self, texture: Texture) -> Memory:
        assert texture.slot
        (data,) = texture.levels
        memory, texel = self.host_memory(data), vulkan_format(texture.format)
        view = self.create(
            "BufferView", buffer=memory.buffer, format=texel, offset=len(GUARD), range=len(data)
        )
        kind = f"descriptor_type_{'storage' if texture.storage else 'uniform'}_texel_buffer"
        self.bind(texture.slot, constant(kind), "pTexelBufferView", view)
        return memory

    def add_texture(self, texture: Texture) -> Image:
        is_cube = texture.dimension.startswith("cube")
        usages = ["transfer_src", "transfer_dst", "storage" if texture.storage else "sampled"]
        if (texture.dimension == "2d" and not texture.storage) or not texture.slot:
            usages.append("depth_stencil_attachment" if texture.is_depth else "color_attachment")
        if not texture.slot and not texture.is_depth:
            usages.append("input_attachment")
        image = self.create(
            "Image",
            flags=vk.VK_IMAGE_CREATE_CUBE_COMPATIBLE_BIT if is_cube else 0,
            imageType=constant(f"image_type_{'2d' if is_cube else texture.dimension[:2]}"),
            format=vulkan_format(texture.format),
            extent=extent(texture, 0),
            mipLevels=len(texture.levels),
            arrayLayers=layer_count(texture),
            samples=texture.samples,
            usage=sum(constant(f"image_usage_{usage}_bit") for usage in usages),
        )
        self.allocate("Image", image)
        view = self.create(
            "ImageView",
            image=image,
            viewType=constant(f"image_view_type_{texture.dimension}"),
            format=vulkan_format(texture.format),
            subresourceRange=whole(texture),
        )
        self.barrier(
            vk.VkImageMemoryBarrier(newLayout=GENERAL, image=image, subresourceRange=whole(texture))
        )
        if texture.samples == 1:
            for level, data in enumerate(texture.levels):
                source, region = self.host_memory(data).buffer, level_region(texture, level)
                vk.vkCmdCopyBufferToImage(self.commands, source, image, GENERAL, 1, [region])
        if texture.slot:
            kind = constant(f"descriptor_type_{'storage' if texture.storage else 'sampled'}_image")
            info = vk.VkDescriptorImageInfo(imageView=view, imageLayout=GENERAL)
            self.bind(texture.slot, kind, "pImageInfo", info)
        return Image(texture, image, view)

    def add_sampler(self, sampler: Sampler) -> None:
        filtering = "linear" if sampler.linear else "nearest"
        edges = constant(f"sampler_address_mode_{'repeat' if sampler.repeat else 'clamp_to_edge'}")
        handle = self.create(
            "Sampler",
            magFilter=constant(f"filter_{filtering}"),
            minFilter=constant(f"filter_{filtering}"),
            mipmapMode=constant(f"sampler_mipmap_mode_{filtering}"),
            addressModeU=edges,
            addressModeV=edges,
            addressModeW=edges,
            compareEnable=sampler.compare_less,
            compareOp=vk.VK_COMPARE_OP_LESS,
            maxLod=32.0,
        )
        info = vk.VkDescriptorImageInfo(sampler=handle)
        self.bind(sampler.slot, vk.VK_DESCRIPTOR_TYPE_SAMPLER, "pImageInfo", info)

    def bind(self, slot: Slot, kind: int, field: str, element: Handle) -> None:
        self.descriptors.setdefault(slot, Descriptor(kind, field, [])).elements.append(element)

    def descriptor_set(self, group: int) -> tuple[Handle, Handle]:
        """The layout and the set of one group."""
        members = {slot[1]: each for slot, each in self.descriptors.items() if slot[0] == group}
        bindings = [
            vk.VkDescriptorSetLayoutBinding(binding, each.type, len(each.elements), each.stages)
            for binding, each in members.items()
        ]
        layout = self.create("DescriptorSetLayout", pBindings=bindings or None)
        sizes = [
            vk.VkDescriptorPoolSize(each.type, len(each.elements)) for each in members.values()
        ]
        pool = self.create("DescriptorPool", maxSets=1, pPoolSizes=sizes or None)
        allocation = vk.VkDescriptorSetAllocateInfo(descriptorPool=pool, pSetLayouts=[layout])
        handle = vk.vkAllocateDescriptorSets(self.device, allocation)[0]
        for binding, (kind, field, elements) in members.items():
            listed = elements
            if kind == SCENE:
                listed = vk.VkWriteDescriptorSetAccelerationStructureKHR(
                    pAccelerationStructures=elements
                )
            write = vk.VkWriteDescriptorSet(
                dstSet=handle,
                dstBinding=binding,
                descriptorCount=len(elements),
                descriptorType=kind,
                **{field: listed},
            )
            vk.vkUpdateDescriptorSets(self.device, 1, [write], 0, None)
        return layout, handle

    def bind_resources(self, bind_point: int) -> Handle:
        """Returns the pipeline layout that they need."""
        group_count = 1 + max((group for group, _ in self.descriptors), default=0)
        layouts, sets = zip(*map(self.descriptor_set, range(group_count)), strict=True)
        immediates = self.workload.immediates
        ranges = [vk.VkPushConstantRange(ALL_STAGES, 0, len(immediates))] if immediates else None
        layout = self.create("PipelineLayout", pSetLayouts=[*layouts], pPushConstantRanges=ranges)
        vk.vkCmdBindDescriptorSets(self.commands, bind_point, layout, 0, len(sets), sets, 0, None)
        if immediates:
            data = vk.ffi.from_buffer(immediates)
            vk.vkCmdPushConstants(self.commands, layout, ALL_STAGES, 0, len(immediates), data)
        return layout

    def stage(self, shader: Shader, specialization: Handle = None) -> Handle:
        return vk.VkPipelineShaderStageCreateInfo(
            stage=stage_bit(shader.entry.stage),
            module=self.create("ShaderModule", codeSize=len(shader.code), pCode=shader.code),
            pName=shader.entry.name,
            pSpecializationInfo=specialization,
        )

    def bind_pipeline(self, kind: str, **fields: object) -> None:
        bind_point = constant(f"pipeline_bind_point_{kind}")
        layout = self.bind_resources(bind_point)
        info = getattr(vk, f"Vk{kind}PipelineCreateInfo")(layout=layout, **fields)
        pipeline = getattr(vk, f"vkCreate{kind}Pipelines")(self.device, None, 1, [info], None)[0]
        self.cleanup.callback(vk.vkDestroyPipeline, self.device, pipeline, None)
        vk.vkCmdBindPipeline(self.commands, bind_point, pipeline)

    def dispatch(self, step: Dispatch) -> None:
        data, entries = b"", []
        for number, value in constants(step).items():
            entries.append(vk.VkSpecializationMapEntry(number, len(data), len(value)))
            data += value
        specialization = vk.VkSpecializationInfo(
            pMapEntries=entries or None, dataSize=len(data), pData=vk.ffi.from_buffer(data)
        )
        stage = self.stage(step.shaders[0], specialization)
        self.bind_pipeline("Compute", stage=stage)
        vk.vkCmdDispatch(self.commands, *step.workgroups)

    def draw(self, step: Draw) -> None:
        targets = [self.images[name] for name in step.targets]
        depth = self.images[step.depth] if step.depth else None
        first = targets[0].texture
        width, height, _ = first.size
        area = vk.VkRect2D(vk.VkOffset2D(0, 0), vk.VkExtent2D(width, height))
        for slot, index in input_attachments(step.shaders[-1].code).items():
            info = vk.VkDescriptorImageInfo(imageView=targets[index].view, imageLayout=GENERAL)
            self.descriptors[slot] = Descriptor(FETCHED, "pImageInfo", [info])
        self.bind_pipeline(
            "Graphics",
            pNext=vk.VkPipelineRenderingCreateInfo(
                viewMask=view_mask(first),
                pColorAttachmentFormats=[vulkan_format(each.texture.format) for each in targets],
                depthAttachmentFormat=vulkan_format(depth.texture.format) if depth else 0,
            ),
            pStages=[self.stage(shader) for shader in step.shaders],
            pVertexInputState=self.bind_attributes(step),
            pInputAssemblyState=vk.VkPipelineInputAssemblyStateCreateInfo(
                topology=vk.VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST
            ),
            # The negative height makes Y point up, as in WebGPU.
            pViewportState=vk.VkPipelineViewportStateCreateInfo(
                pViewports=[vk.VkViewport(0, height, width, -height, 0, 1)], pScissors=[area]
            ),
            pRasterizationState=vk.VkPipelineRasterizationStateCreateInfo(lineWidth=1),
            pMultisampleState=vk.VkPipelineMultisampleStateCreateInfo(
                rasterizationSamples=first.samples
            ),
            pDepthStencilState=vk.VkPipelineDepthStencilStateCreateInfo(
                depthTestEnable=True, depthWriteEnable=True, depthCompareOp=vk.VK_COMPARE_OP_LESS
            ),
            pColorBlendState=vk.VkPipelineColorBlendStateCreateInfo(
                pAttachments=[blend_state(step) for _ in targets]
            ),
        )
        with self.rendering(area, targets, depth):
            self.issue(step)

    def issue(self, step: Draw) -> None:
        if step.shaders[0].entry.stage == "vertex":
            command, suffix = "vkCmdDraw", ""
            counts = [step.vertices, step.instances, step.first_vertex, step.first_instance]
        else:
            command, suffix, counts = "vkCmdDrawMeshTasks", "EXT", [*step.workgroups]
        if step.draws == 1:
            self.function(command + suffix)(self.commands, *counts)
            return
        record = struct.pack(f"<{len(counts)}I", *counts)
        records = self.host_memory(record * step.draws).buffer, len(GUARD), step.draws, len(record)
        self.function(f"{command}Indirect{suffix}")(self.commands, *records)

    def bind_attributes(self, step: Draw) -> Handle:
        """Returns the vertex input state that they need."""
        bindings, attributes = [], []
        for location, (texel, data) in step.attributes.items():
            buffer = self.host_memory(data).buffer
            vk.vkCmdBindVertexBuffers(self.commands, location, 1, [buffer], [len(GUARD)])
            stride = struct.calcsize(texel.layout)
            bindings.append(vk.VkVertexInputBindingDescription(location, stride))
            attributes.append(
                vk.VkVertexInputAttributeDescription(location, location, vulkan_format(texel), 0)
            )
        return vk.VkPipelineVertexInputStateCreateInfo(
            pVertexBindingDescriptions=bindings or None,
            pVertexAttributeDescriptions=attributes or None,
        )

    @contextmanager
    def rendering(
        self, area: Handle, targets: Sequence[Image], depth: Image | None
    ) -> Iterator[None]:
        info = vk.VkRenderingInfo(
            renderArea=area,
            layerCount=1,
            viewMask=view_mask(targets[0].texture),
            pColorAttachments=[attachment(target) for target in targets],
            pDepthAttachment=attachment(depth) if depth else None,
        )
        vk.vkCmdBeginRendering(self.commands, info)
        yield
        vk.vkCmdEndRendering(self.commands)


def attachment(target: Image) -> Handle:
    # Nothing can be copied into a multisampled image, so each draw clears it.
    load = "clear" if target.texture.samples > 1 else "load"
    far = vk.VkClearValue(depthStencil=vk.VkClearDepthStencilValue(1.0, 0))
    return vk.VkRenderingAttachmentInfo(
        imageView=target.view,
        imageLayout=GENERAL,
        loadOp=constant(f"attachment_load_op_{load}"),
        clearValue=far if target.texture.is_depth else None,
    )


def blend_state(step: Draw) -> Handle:
    return vk.VkPipelineColorBlendAttachmentState(
        blendEnable=step.dual_source,
        srcColorBlendFactor=vk.VK_BLEND_FACTOR_ONE,
        srcAlphaBlendFactor=vk.VK_BLEND_FACTOR_ONE,
        dstColorBlendFactor=vk.VK_BLEND_FACTOR_SRC1_COLOR if step.dual_source else 0,
        dstAlphaBlendFactor=vk.VK_BLEND_FACTOR_SRC1_ALPHA if step.dual_source else 0,
        colorWriteMask=0xF,
    )
