//! Vulkan. wgpu numbers each group's bindings from 0, and flips the picture with its viewport.

use ash::vk::{self, TaggedStructure};
use wgslc::{Offer, Options, Resource, SpirvVersion, Target, Vendor};

use super::{Counter, GraphicsApi, place_further_planes};
use crate::compile::StageRequest;
use crate::wgpu::{self, BindingType, Features};

#[derive(Debug)]
pub struct Vulkan;

impl GraphicsApi for Vulkan {
    fn target(&self) -> Target {
        Target::Spirv
    }

    fn describe_device(
        &self,
        adapter: &wgpu::Adapter,
        device: &wgpu::Device,
        options: &mut Options,
    ) -> Result<(), String> {
        use wgpu::hal::api::Vulkan as Hal;
        // SAFETY: the handles are only read.
        let handles = unsafe { adapter.as_hal::<Hal>().zip(device.as_hal::<Hal>()) };
        let (raw_adapter, raw_device) = handles.ok_or("wgpu does not reveal the Vulkan device")?;
        let extensions = raw_device.enabled_device_extensions();
        let physical = raw_adapter.physical_device_capabilities();

        let instance_version = raw_device.shared_instance().instance_api_version();
        options.spirv.version = match vk::api_version_minor(physical.properties().api_version) {
            _ if instance_version < vk::API_VERSION_1_1 => SpirvVersion::V1_0,
            0 => SpirvVersion::V1_0,
            1 if extensions.contains(&ash::khr::spirv_1_4::NAME) => SpirvVersion::V1_4,
            1 => SpirvVersion::V1_3,
            2 => SpirvVersion::V1_5,
            _ => SpirvVersion::V1_6,
        };

        let mut enabled = raw_adapter.physical_device_features(extensions, device.features());
        let chain = enabled.add_to_device_create(vk::DeviceCreateInfo::default());
        let robustness = find::<vk::PhysicalDeviceRobustness2FeaturesEXT>(&chain);
        let images = find::<vk::PhysicalDeviceImageRobustnessFeatures>(&chain);
        let dots = find::<vk::PhysicalDeviceShaderIntegerDotProductFeatures>(&chain);
        let model = find::<vk::PhysicalDeviceVulkanMemoryModelFeatures>(&chain);
        let zeroing = find::<vk::PhysicalDeviceZeroInitializeWorkgroupMemoryFeatures>(&chain);
        for (offer, is_on) in [
            (Offer::RobustBufferAccess, robustness.robust_buffer_access2),
            (
                Offer::RobustImageAccess,
                robustness.robust_image_access2 | images.robust_image_access,
            ),
            (Offer::IntegerDotProduct, dots.shader_integer_dot_product),
            (
                Offer::VulkanMemoryModel,
                model.vulkan_memory_model & model.vulkan_memory_model_device_scope,
            ),
        ] {
            options.device.offers.set(offer, is_on == vk::TRUE);
        }

        // wgpu-hal knows that AMD's own driver fails to zero the memory of task and mesh shaders.
        let fails_to_zero = physical.is_driver(vk::DriverId::AMD_PROPRIETARY)
            && device.features().contains(Features::EXPERIMENTAL_MESH_SHADER);
        options.spirv.native_workgroup_init =
            zeroing.shader_zero_initialize_workgroup_memory == vk::TRUE && !fails_to_zero;
        // It also names no stage input or output for Adreno, whose drivers trip over the names.
        options.strip_names |= physical.properties().vendor_id == Vendor::Qualcomm.id();
        options.debug_info = !options.strip_names;
        Ok(())
    }

    fn describe_stage(&self, request: &StageRequest, options: &mut Options) {
        for (entries, group) in request.layout.by_group().zip(0..) {
            let mut slots = Counter::in_set(group);
            for (at, entry) in entries {
                options.bindings.insert(at, slots.take(1));
                if entry.ty == BindingType::ExternalTexture {
                    place_further_planes(options, at, &mut slots);
                    options.added_slots.insert(Resource::ExternalParameters(at), slots.take(1));
                }
            }
        }
    }
}

/// The features of one kind with which a device is created. All are off if it has none.
fn find<T: TaggedStructure + Copy + Default>(info: &vk::DeviceCreateInfo) -> T {
    let mut next = info.p_next.cast::<vk::BaseInStructure>();
    // SAFETY: `info` borrows each structure of its chain, and each starts as the base does.
    while let Some(base) = unsafe { next.as_ref() } {
        if base.s_type == T::STRUCTURE_TYPE {
            // SAFETY: the tag says that it is a `T`.
            return unsafe { *next.cast::<T>() };
        }
        next = base.p_next;
    }
    T::default()
}
