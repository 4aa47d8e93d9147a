//! The flags that say which pipeline is made.

use strum::{VariantArray, VariantNames};

use crate::flags::flag::Takes;
use crate::flags::form::{from_str, pair, path, split, word};
use crate::flags::override_value::OverrideValue;
use crate::flags::scope::{PIPELINE, TARGETS};
use crate::flags::{Flag, FlagGroup, OutputKinds, Settings};
use crate::options::{DeviceLimit, DeviceLimits, VertexBufferLayout};

pub const GROUP: FlagGroup = FlagGroup {
    heading: "Pipeline",
    changes_module: false,
    flags: &[
        Flag::single(
            "entry-point",
            PIPELINE,
            "Translate only this entry point",
            &Takes(word("NAME", from_str), |it, name| it.translation.entry_point = Some(name)),
        ),
        Flag::repeated(
            "rename-entry-point",
            TARGETS.but_not(OutputKinds::GLSL),
            "Give an entry point another name in the output",
            &Takes(pair("NAME=NEW", renaming), |it, pair| it.translation.entry_point_names.extend([pair])),
        ),
        Flag::repeated(
            "override",
            PIPELINE,
            "Give an override, by name or @id, a number, `true` or `false`",
            &Takes(pair("NAME=VALUE", override_value), set_override),
        ),
        Flag::switch(
            "keep-overrides",
            PIPELINE.but_not(OutputKinds::REFLECTION),
            "Keep the other overrides as SPIR-V specialization constants or Metal function \
             constants",
            |it| it.translation.keep_overrides = true,
        ),
        Flag::single(
            "pull-vertices",
            TARGETS,
            "Have vertex shaders read their inputs from storage buffers, which this JSON lays out as \
             WebGPU's GPUVertexState.buffers",
            &Takes(path("FILE"), |it, file| it.sources.vertex_layout = Some(file)),
        )
        .or_contents(&Takes(word("JSON", vertex_buffers), |it, buffers| {
            it.translation.pull_vertices = Some(buffers)
        })),
        Flag::switch(
            "webgpu-limits",
            PIPELINE,
            "Hold the shader to WebGPU's default limits, where --limit is silent",
            fill_in_webgpu_limits,
        ),
        Flag::repeated(
            "limit",
            PIPELINE,
            "Hold the shader to a limit of the device, by WebGPU's name for it",
            &Takes(pair("NAME=N", limit_value), |it, (limit, most)| {
                it.translation.limits.set(limit, most)
            }),
        ),
    ],
};

fn vertex_buffers(json: &str) -> Result<Vec<Option<VertexBufferLayout>>, String> {
    serde_json::from_str(json).map_err(|error| error.to_string())
}

fn renaming(text: &str) -> Result<(String, String), String> {
    Ok(split(text, '=', from_str, from_str).ok_or("expected NAME=NEW")?)
}

fn override_value(text: &str) -> Result<(String, OverrideValue), String> {
    let (name, value) = text.split_once('=').ok_or("expected NAME=VALUE")?;
    Ok((name.to_owned(), OverrideValue::parse(value)?))
}

fn set_override(settings: &mut Settings, (key, value): (String, OverrideValue)) {
    let options = &mut settings.translation;
    options.integer_overrides.remove(&key);
    options.integer_overrides.extend(value.whole.map(|whole| (key.clone(), whole)));
    options.overrides.insert(key, value.nearest);
}

/// Leaves alone those that `--limit` has set.
fn fill_in_webgpu_limits(settings: &mut Settings) {
    let (limits, defaults) = (&mut settings.translation.limits, DeviceLimits::webgpu());
    for &limit in <DeviceLimit as VariantArray>::VARIANTS {
        if let (None, Some(most)) = (limits.get(limit), defaults.get(limit)) {
            limits.set(limit, most);
        }
    }
}

fn limit_value(text: &str) -> Result<(DeviceLimit, u64), String> {
    let (name, most) = text.split_once('=').ok_or("expected NAME=N, as in maxBindGroups=4")?;
    let names = <DeviceLimit as VariantNames>::VARIANTS;
    let unknown = |_| format!("the limits are {}", names.join(", "));
    let most = most.parse().map_err(|_| "a limit must be a whole number")?;
    Ok((name.parse().map_err(unknown)?, most))
}
