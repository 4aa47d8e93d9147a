//! The names of the optional features that a container can ask for.

use crate::backends::Needs;
use crate::diagnostics::Problem;
use crate::options::Device;

/// Each bit of a container's `SFI0` part that we may set, with what follows `D3D_SHADER_FEATURE_`
/// in the name of its constant.
const NAMES: [(u32, &str); 14] = [
    (0, "DOUBLES"),
    (2, "UAVS_AT_EVERY_STAGE"),
    (3, "64_UAVS"),
    (5, "11_1_DOUBLE_EXTENSIONS"),
    (11, "TYPED_UAV_LOAD_ADDITIONAL_FORMATS"),
    (12, "ROVS"),
    (14, "WAVE_OPS"),
    (15, "INT64_OPS"),
    (16, "VIEW_ID"),
    (17, "BARYCENTRICS"),
    (18, "NATIVE_16BIT_OPS"),
    (20, "RAYTRACING_TIER_1_1"),
    (22, "ATOMIC_INT64_ON_TYPED_RESOURCE"),
    (23, "ATOMIC_INT64_ON_GROUP_SHARED"),
];

/// What a container for model 6.`minor_version` needs, if it has these `features`.
pub fn needs(minor_version: u32, features: u64, device: &Device) -> Result<Needs, Problem> {
    let mut needs = Needs { shader_model: Some(format!("6.{minor_version}")), ..Needs::default() };
    for (_, name) in NAMES.into_iter().filter(|(bit, _)| features >> bit & 1 != 0) {
        needs.add_capability(device, name, None)?;
    }
    debug_assert_eq!(needs.capabilities.len(), features.count_ones() as usize);
    Ok(needs)
}
