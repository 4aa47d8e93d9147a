/* A Vulkan driver that is lavapipe, except that the judge may replace each shader module.
 *
 * $WGSLC_LAVAPIPE is lavapipe's library, and $WGSLC_CHANNEL the descriptor of a socket to
 * judge/cts/dawn.py. A chunk is a little-endian u32 length followed by that many bytes. Each module
 * goes out as a chunk, and the answer is the module to create.
 */
#include <dlfcn.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>

#define VK_NO_PROTOTYPES
#include <vulkan/vk_icd.h>

static PFN_vkGetDeviceProcAddr get_device_function;
static PFN_vkCreateShaderModule create_shader_module;
static PFN_vkQueueSubmit queue_submit;
static PFN_vkQueueWaitIdle queue_wait_idle;

static void require(int holds, const char *otherwise) {
    if (holds) return;
    fprintf(stderr, "the judge's driver: %s\n", otherwise);
    abort();
}

static const char *setting(const char *name) {
    const char *value = getenv(name);
    require(value != NULL, "its environment is not set");
    return value;
}

static void *from_lavapipe(const char *symbol) {
    static void *library;
    if (!library) library = dlopen(setting("WGSLC_LAVAPIPE"), RTLD_NOW);
    void *found = library ? dlsym(library, symbol) : NULL;
    require(found != NULL, "lavapipe does not load");
    return found;
}

/* A signal may cut either transfer short. */
static void send_all(int channel, const void *data, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t count = send(channel, (const char *)data + done, size - done, 0);
        require(count > 0, "the judge has gone");
        done += (size_t)count;
    }
}

static void receive_all(int channel, void *data, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t count = recv(channel, (char *)data + done, size - done, 0);
        require(count > 0, "the judge has gone");
        done += (size_t)count;
    }
}

static VkResult create_replaced_module(VkDevice device, const VkShaderModuleCreateInfo *original,
                                       const VkAllocationCallbacks *allocator,
                                       VkShaderModule *module) {
    int channel = atoi(setting("WGSLC_CHANNEL"));
    uint32_t size = (uint32_t)original->codeSize;
    send_all(channel, &size, sizeof size);
    send_all(channel, original->pCode, size);

    receive_all(channel, &size, sizeof size);
    uint32_t *code = malloc(size);
    require(code != NULL, "out of memory");
    receive_all(channel, code, size);

    VkShaderModuleCreateInfo replaced = *original;
    replaced.codeSize = size;
    replaced.pCode = code;
    VkResult result = create_shader_module(device, &replaced, allocator, module);
    free(code);
    return result;
}

/* Dawn for Node polls for results without sleeping, which would take a core from lavapipe. */
static VkResult submit_and_wait(VkQueue queue, uint32_t count, const VkSubmitInfo *submissions,
                                VkFence fence) {
    VkResult result = queue_submit(queue, count, submissions, fence);
    return result == VK_SUCCESS ? queue_wait_idle(queue) : result;
}

static PFN_vkVoidFunction get_intercepted_device_function(VkDevice device, const char *name) {
    PFN_vkVoidFunction real = get_device_function(device, name);
    if (strcmp(name, "vkCreateShaderModule") == 0) {
        create_shader_module = (PFN_vkCreateShaderModule)real;
        return (PFN_vkVoidFunction)create_replaced_module;
    }
    if (strcmp(name, "vkQueueSubmit") == 0) {
        queue_submit = (PFN_vkQueueSubmit)real;
        queue_wait_idle = (PFN_vkQueueWaitIdle)get_device_function(device, "vkQueueWaitIdle");
        return (PFN_vkVoidFunction)submit_and_wait;
    }
    return real;
}

PFN_vkVoidFunction vk_icdGetInstanceProcAddr(VkInstance instance, const char *name) {
    PFN_vkGetInstanceProcAddr forward = (PFN_vkGetInstanceProcAddr)from_lavapipe(__func__);
    PFN_vkVoidFunction real = forward(instance, name);
    if (!real || strcmp(name, "vkGetDeviceProcAddr") != 0) return real;
    get_device_function = (PFN_vkGetDeviceProcAddr)real;
    return (PFN_vkVoidFunction)get_intercepted_device_function;
}

PFN_vkVoidFunction vk_icdGetPhysicalDeviceProcAddr(VkInstance instance, const char *name) {
    return ((PFN_GetPhysicalDeviceProcAddr)from_lavapipe(__func__))(instance, name);
}

VkResult vk_icdNegotiateLoaderICDInterfaceVersion(uint32_t *version) {
    return ((PFN_vkNegotiateLoaderICDInterfaceVersion)from_lavapipe(__func__))(version);
}
