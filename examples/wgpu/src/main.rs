//! Draws a scene twice on Vulkan: from wgslc's SPIR-V, and from wgpu's own translation of the same
//! WGSL. Writes the first picture as a PNG, and fails unless the two match.
//!
//! usage: cargo run --example scene -- OUT.png

mod layout;
mod scene;

use std::collections::BTreeSet;
use std::fs::File;

use wgslc::{Module, Options, Preset, Target};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const SOURCE: &str = include_str!("scene.wgsl");

fn main() -> Result<()> {
    let path = std::env::args_os().nth(1).ok_or("usage: scene OUT.png")?;
    let (device, queue) = pollster::block_on(open_device())?;

    let module = Module::new("scene.wgsl", SOURCE)?;
    let mut options = Options::default();
    options.preset = Some(Preset::Wgpu);
    let reflection = module.reflect(&options)?;
    let passed_through = pass_through(&device, &module.compile(Target::Spirv, &options)?);
    let ours = scene::draw(&device, &queue, &passed_through, &reflection)?;
    write_png(File::create(path)?, &ours)?;

    let source = wgpu::ShaderSource::Wgsl(SOURCE.into());
    let translated =
        device.create_shader_module(wgpu::ShaderModuleDescriptor { label: None, source });
    let theirs = scene::draw(&device, &queue, &translated, &reflection)?;

    let colours = BTreeSet::from_iter(ours.chunks(4)).len();
    let differing = ours.chunks(4).zip(theirs.chunks(4)).filter(|(a, b)| a != b).count();
    println!("{colours} colours; {differing} of {} pixels differ from wgpu's", ours.len() / 4);
    assert!(colours > 1000, "the scene is not textured and lit");
    assert_eq!(differing, 0);
    Ok(())
}

async fn open_device() -> Result<(wgpu::Device, wgpu::Queue)> {
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle());
    let adapter = instance.request_adapter(&Default::default()).await?;
    let required_features = wgpu::Features::PASSTHROUGH_SHADERS;
    Ok(adapter
        .request_device(&wgpu::DeviceDescriptor { required_features, ..Default::default() })
        .await?)
}

fn pass_through(device: &wgpu::Device, output: &wgslc::Output) -> wgpu::ShaderModule {
    let entry_points = output.entry_points.iter().map(|entry| wgpu::PassthroughShaderEntryPoint {
        name: entry.name.as_str().into(),
        workgroup_size: entry.workgroup_size.into(),
    });
    let descriptor = wgpu::ShaderModuleDescriptorPassthrough {
        entry_points: entry_points.collect(),
        spirv: output.words().map(Into::into),
        ..Default::default()
    };
    // SAFETY: wgslc has validated the shader and guarded its accesses, and the layouts match it.
    unsafe { device.create_shader_module_passthrough(descriptor) }
}

fn write_png(file: File, pixels: &[u8]) -> Result<()> {
    let mut encoder = png::Encoder::new(file, scene::PICTURE_SIDE, scene::PICTURE_SIDE);
    encoder.set_color(png::ColorType::Rgba);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels)?;
    Ok(writer.finish()?)
}
