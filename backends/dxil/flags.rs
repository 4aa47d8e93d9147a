//! What a shader says that it uses, and which optional features of a device that takes.

use bitflags::bitflags;

use crate::backends::Needs;
use crate::diagnostics::Problem;
use crate::options::Device;

bitflags! {
    /// As the metadata has them. The validator works them out too, and must get the same.
    #[derive(Clone, Copy, Debug, Default)]
    pub struct ShaderFlags: u64 {
        const DOUBLES = 1 << 2;
        const EARLY_DEPTH_TEST = 1 << 3;
        const RAW_BUFFERS = 1 << 4;
        const LOW_PRECISION = 1 << 5;
        const DOUBLE_EXTENSIONS = 1 << 6;
        const TYPED_LOADS = 1 << 13;
        const MANY_VIEWS = 1 << 15;
        const VIEWS_AT_EVERY_STAGE = 1 << 16;
        const WAVES = 1 << 19;
        const INT64 = 1 << 20;
        const VIEW_INDEX = 1 << 21;
        const BARYCENTRICS = 1 << 22;
        const NATIVE_LOW_PRECISION = 1 << 23;
        const RAY_QUERIES = 1 << 25;
        const WIDE_TEXEL_ATOMICS = 1 << 27;
        const WIDE_WORKGROUP_ATOMICS = 1 << 28;
        const VIEWS_DO_NOT_ALIAS = 1 << 33;
    }
}

/// The flags that need a feature, each with its bit in a container's `SFI0` part, and with what
/// follows `D3D_SHADER_FEATURE_` in the name of its constant.
const FEATURES: &[(ShaderFlags, u32, &str)] = &[
    (ShaderFlags::DOUBLES, 0, "DOUBLES"),
    (ShaderFlags::VIEWS_AT_EVERY_STAGE, 2, "UAVS_AT_EVERY_STAGE"),
    (ShaderFlags::MANY_VIEWS, 3, "64_UAVS"),
    (ShaderFlags::DOUBLE_EXTENSIONS, 5, "11_1_DOUBLE_EXTENSIONS"),
    (ShaderFlags::TYPED_LOADS, 11, "TYPED_UAV_LOAD_ADDITIONAL_FORMATS"),
    (ShaderFlags::WAVES, 14, "WAVE_OPS"),
    (ShaderFlags::INT64, 15, "INT64_OPS"),
    (ShaderFlags::VIEW_INDEX, 16, "VIEW_ID"),
    (ShaderFlags::BARYCENTRICS, 17, "BARYCENTRICS"),
    (ShaderFlags::NATIVE_LOW_PRECISION, 18, "NATIVE_16BIT_OPS"),
    (ShaderFlags::RAY_QUERIES, 20, "RAYTRACING_TIER_1_1"),
    (ShaderFlags::WIDE_TEXEL_ATOMICS, 22, "ATOMIC_INT64_ON_TYPED_RESOURCE"),
    (ShaderFlags::WIDE_WORKGROUP_ATOMICS, 23, "ATOMIC_INT64_ON_GROUP_SHARED"),
];

impl ShaderFlags {
    /// What the runtime checks against the device, as the container has it.
    pub fn features(self) -> u64 {
        FEATURES.iter().map(|&(flag, bit, _)| u64::from(self.contains(flag)) << bit).sum()
    }

    /// What a container for model 6.`minor_version` needs, if it has these flags.
    pub fn needs(self, minor_version: u32, device: &Device) -> Result<Needs, Problem> {
        let model = ["6.", itoa::Buffer::new().format(minor_version)].concat();
        let mut needs = Needs { shader_model: Some(model), ..Needs::default() };
        for &(_, _, name) in FEATURES.iter().filter(|&&(flag, ..)| self.contains(flag)) {
            needs.add_capability(device, name, None)?;
        }
        Ok(needs)
    }
}
