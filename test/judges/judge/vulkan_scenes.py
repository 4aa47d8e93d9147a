"""Builds the acceleration structures of a workload."""

import struct
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import vulkan as vk

from .workload import Geometry, Instance, Scene

if TYPE_CHECKING:
    from .vulkan_device import Handle, Run

# The bindings lack the first two, and have the wrong number for the third.
USAGE_DEVICE_ADDRESS, ALLOCATE_DEVICE_ADDRESS, INDEX_TYPE_NONE = 0x20000, 0x2, 1000165000
USAGE = (
    USAGE_DEVICE_ADDRESS
    | vk.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT
    | vk.VK_BUFFER_USAGE_ACCELERATION_STRUCTURE_STORAGE_BIT_KHR
    | vk.VK_BUFFER_USAGE_ACCELERATION_STRUCTURE_BUILD_INPUT_READ_ONLY_BIT_KHR
)
POINT_BYTES = 12
# A test sees each candidate once, so that it can count them.
ONCE = vk.VK_GEOMETRY_NO_DUPLICATE_ANY_HIT_INVOCATION_BIT_KHR

Part = tuple[Any, int]
"""A `VkAccelerationStructureGeometryKHR`, and its number of primitives."""


class SceneBuilder:
    def __init__(self, run: "Run") -> None:
        self.run = run

    def scene(self, scene: Scene) -> "Handle":
        records = b"".join(map(self.instance_record, scene.instances))
        instances = vk.VkAccelerationStructureGeometryInstancesDataKHR(data=self.address(records))
        part = geometry_of("instances", instances, flags=0), len(scene.instances)
        return self.build(vk.VK_ACCELERATION_STRUCTURE_TYPE_TOP_LEVEL_KHR, [part])[0]

    def instance_record(self, instance: Instance) -> bytes:
        """A `VkAccelerationStructureInstanceKHR`."""
        parts = [self.part(geometry) for geometry in instance.geometries]
        _, address = self.build(vk.VK_ACCELERATION_STRUCTURE_TYPE_BOTTOM_LEVEL_KHR, parts)
        tag = instance.custom_data | instance.mask << 24
        return instance.transform + struct.pack("<IIQ", tag, instance.record_offset, address)

    def part(self, geometry: Geometry) -> Part:
        flags = ONCE | (vk.VK_GEOMETRY_OPAQUE_BIT_KHR if geometry.opaque else 0)
        coordinates = geometry.triangles or geometry.boxes
        data, points = self.address(coordinates), len(coordinates) // POINT_BYTES
        if geometry.boxes:
            boxes = vk.VkAccelerationStructureGeometryAabbsDataKHR(
                data=data, stride=2 * POINT_BYTES
            )
            return geometry_of("aabbs", boxes, flags), points // 2
        triangles = vk.VkAccelerationStructureGeometryTrianglesDataKHR(
            vertexFormat=vk.VK_FORMAT_R32G32B32_SFLOAT,
            vertexData=data,
            vertexStride=POINT_BYTES,
            maxVertex=points - 1,
            indexType=INDEX_TYPE_NONE,
        )
        return geometry_of("triangles", triangles, flags), points // 3

    def build(self, level: int, parts: Sequence[Part]) -> tuple["Handle", int]:
        """Returns the structure and its address."""
        run, counts = self.run, [count for _, count in parts]
        info = vk.VkAccelerationStructureBuildGeometryInfoKHR(
            type=level,
            flags=vk.VK_BUILD_ACCELERATION_STRUCTURE_ALLOW_DATA_ACCESS_KHR,
            geometryCount=len(parts),
            pGeometries=[geometry for geometry, _ in parts],
        )
        on_device = vk.VK_ACCELERATION_STRUCTURE_BUILD_TYPE_DEVICE_KHR
        sizes = vk.VkAccelerationStructureBuildSizesInfoKHR()
        measure = run.function("vkGetAccelerationStructureBuildSizesKHR")
        measure(run.device, on_device, info, counts, sizes)
        size = sizes.accelerationStructureSize
        created = vk.VkAccelerationStructureCreateInfoKHR(
            buffer=self.buffer(bytes(size)), size=size, type=level
        )
        create = vk.vkGetDeviceProcAddr(run.device, "vkCreateAccelerationStructureKHR")
        structure = create(run.device, created, None)
        destroy = run.function("vkDestroyAccelerationStructureKHR")
        run.cleanup.callback(destroy, run.device, structure, None)
        info.dstAccelerationStructure = structure
        info.scratchData.deviceAddress = self.address(bytes(sizes.buildScratchSize))[0]
        ranges = [vk.VkAccelerationStructureBuildRangeInfoKHR(count) for count in counts]
        run.function("vkCmdBuildAccelerationStructuresKHR")(run.commands, 1, [info], [ranges])
        run.barrier()
        asked = vk.VkAccelerationStructureDeviceAddressInfoKHR(accelerationStructure=structure)
        locate = run.function("vkGetAccelerationStructureDeviceAddressKHR")
        return structure, locate(run.device, asked)

    def buffer(self, data: bytes) -> "Handle":
        run, size = self.run, max(len(data), 1)
        buffer = run.create("Buffer", size=size, usage=USAGE)
        flags = vk.VkMemoryAllocateFlagsInfo(flags=ALLOCATE_DEVICE_ADDRESS)
        memory = run.allocate("Buffer", buffer, flags)
        vk.vkMapMemory(run.device, memory, 0, size, 0)[: len(data)] = data
        return buffer

    def address(self, data: bytes) -> list[int]:
        """What initializes a `VkDeviceOrHostAddressConstKHR` that points to a copy of `data`."""
        info = vk.VkBufferDeviceAddressInfo(buffer=self.buffer(data))
        return [self.run.function("vkGetBufferDeviceAddress")(self.run.device, info)]


def geometry_of(kind: str, data: "Handle", flags: int) -> "Handle":
    geometry_type = getattr(vk, f"VK_GEOMETRY_TYPE_{kind.upper()}_KHR")
    geometry = vk.VkAccelerationStructureGeometryKHR(geometryType=geometry_type, flags=flags)
    setattr(geometry.geometry, kind, data)
    return geometry
