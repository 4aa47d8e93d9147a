"""Opens a Vulkan 1.3 device with every core feature, and the extensions that tests use."""

from typing import Any

import vulkan as vk

# Each extension, with its structure of features if it has one.
EXTENSIONS = {
    "VK_EXT_mesh_shader": vk.VkPhysicalDeviceMeshShaderFeaturesEXT,
    "VK_EXT_robustness2": vk.VkPhysicalDeviceRobustness2FeaturesEXT,
    "VK_EXT_shader_atomic_float": vk.VkPhysicalDeviceShaderAtomicFloatFeaturesEXT,
    "VK_EXT_shader_demote_to_helper_invocation": None,
    "VK_EXT_shader_image_atomic_int64": vk.VkPhysicalDeviceShaderImageAtomicInt64FeaturesEXT,
    "VK_KHR_acceleration_structure": vk.VkPhysicalDeviceAccelerationStructureFeaturesKHR,
    "VK_KHR_cooperative_matrix": vk.VkPhysicalDeviceCooperativeMatrixFeaturesKHR,
    "VK_KHR_deferred_host_operations": None,
    # The bindings are older than this one, whose structure is also a single flag.
    "VK_KHR_dynamic_rendering_local_read": lambda pNext: vk.VkPhysicalDeviceRayQueryFeaturesKHR(
        sType=1000232000, pNext=pNext
    ),
    "VK_KHR_ray_query": vk.VkPhysicalDeviceRayQueryFeaturesKHR,
    "VK_KHR_ray_tracing_position_fetch": vk.VkPhysicalDeviceRayTracingPositionFetchFeaturesKHR,
    "VK_KHR_shader_float_controls2": None,
}


def open_device(robust: bool) -> Any:
    """Unless it is `robust`, the driver checks no bounds."""
    application = vk.VkApplicationInfo(apiVersion=vk.VK_MAKE_VERSION(1, 3, 0))
    instance = vk.vkCreateInstance(vk.VkInstanceCreateInfo(pApplicationInfo=application), None)
    physical = vk.vkEnumeratePhysicalDevices(instance)[0]
    offered = {it.extensionName for it in vk.vkEnumerateDeviceExtensionProperties(physical, None)}
    names = sorted(offered & EXTENSIONS.keys() - (set() if robust else {"VK_EXT_robustness2"}))
    core_13 = vk.VkPhysicalDeviceVulkan13Features()
    chain = [core_13]
    core = vk.VkPhysicalDeviceVulkan12Features, vk.VkPhysicalDeviceVulkan11Features
    for structure in *core, *filter(None, map(EXTENSIONS.get, names)):
        chain.append(structure(pNext=chain[-1]))
    features = vk.VkPhysicalDeviceFeatures2(pNext=chain[-1])
    vk.vkGetPhysicalDeviceFeatures2(physical, vk.ffi.addressof(features))
    features.features.robustBufferAccess = core_13.robustImageAccess = robust
    # lavapipe has one queue family and one memory type, and each does everything.
    queue = vk.VkDeviceQueueCreateInfo(queueFamilyIndex=0, pQueuePriorities=[1.0])
    info = vk.VkDeviceCreateInfo(
        pNext=features, pQueueCreateInfos=[queue], ppEnabledExtensionNames=names
    )
    return vk.vkCreateDevice(physical, info, None)
