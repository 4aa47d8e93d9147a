//! The host's side of `scene.wgsl`. Every binding, offset and count comes from reflection.

use wgpu::util::{BufferInitDescriptor, DeviceExt};
use wgpu::{BindingResource, BufferUsages, Device, TextureFormat, TextureUsages};
use wgslc::reflect::{ConstantValue, Reflection};

use crate::{Result, layout};

pub const PICTURE_SIDE: u32 = 256;
const COLOUR: TextureFormat = TextureFormat::Rgba8Unorm;
const DEPTH: TextureFormat = TextureFormat::Depth32Float;
const SCENE: [(&str, &[f32]); 3] =
    [("tilt", &[0.9]), ("sun", &[-0.6, -0.3, 0.7]), ("ambient", &[0.15])];

/// The picture's rows of RGBA pixels.
pub fn draw(
    device: &Device,
    queue: &wgpu::Queue,
    shader: &wgpu::ShaderModule,
    reflection: &Reflection,
) -> Result<Vec<u8>> {
    let mut encoder = device.create_command_encoder(&Default::default());
    let scene = Scene::new(device, shader, reflection)?;
    scene.build(&mut encoder)?;
    let picture = scene.render(&mut encoder)?;

    let bytes_per_row = PICTURE_SIDE * 4;
    let usage = BufferUsages::COPY_DST | BufferUsages::MAP_READ;
    let pixels = buffer(device, &vec![0; (bytes_per_row * PICTURE_SIDE) as usize], usage);
    let layout =
        wgpu::TexelCopyBufferLayout { bytes_per_row: Some(bytes_per_row), ..Default::default() };
    let destination = wgpu::TexelCopyBufferInfo { buffer: &pixels, layout };
    encoder.copy_texture_to_buffer(picture.as_image_copy(), destination, picture.size());
    queue.submit([encoder.finish()]);
    pixels.map_async(wgpu::MapMode::Read, .., |mapped| mapped.expect("the picture can be read"));
    device.poll(wgpu::PollType::wait_indefinitely())?;
    Ok(pixels.get_mapped_range(..)?.to_vec())
}

struct Scene<'a> {
    device: &'a Device,
    shader: &'a wgpu::ShaderModule,
    reflection: &'a Reflection,
    uniforms: wgpu::Buffer,
    heights: wgpu::Buffer,
    paint: wgpu::TextureView,
    sampler: wgpu::Sampler,
}

impl<'a> Scene<'a> {
    fn new(
        device: &'a Device,
        shader: &'a wgpu::ShaderModule,
        reflection: &'a Reflection,
    ) -> Result<Self> {
        let side = constant(reflection, "SIDE")?;
        let heights = vec![0; (side * side) as usize * size_of::<f32>()];
        let usage = TextureUsages::STORAGE_BINDING | TextureUsages::TEXTURE_BINDING;
        let mag_filter = wgpu::FilterMode::Linear;
        Ok(Self {
            device,
            shader,
            reflection,
            uniforms: buffer(device, &fill(reflection, "Scene", &SCENE)?, BufferUsages::UNIFORM),
            heights: buffer(device, &heights, BufferUsages::STORAGE),
            paint: texture(device, side, COLOUR, usage).create_view(&Default::default()),
            sampler: device
                .create_sampler(&wgpu::SamplerDescriptor { mag_filter, ..Default::default() }),
        })
    }

    fn build(&self, encoder: &mut wgpu::CommandEncoder) -> Result<()> {
        let (layout, groups) = self.bind(&[0], &self.heights, &self.paint)?;
        let pipeline = self.device.create_compute_pipeline(&wgpu::ComputePipelineDescriptor {
            label: None,
            layout: Some(&layout),
            module: self.shader,
            entry_point: Some("build"),
            compilation_options: Default::default(),
            cache: None,
        });
        let side = constant(self.reflection, "SIDE")?;
        let [x, y, _] =
            self.reflection.entry_points[0].workgroup_size.ok_or("no workgroup size")?;
        let mut pass = encoder.begin_compute_pass(&Default::default());
        pass.set_pipeline(&pipeline);
        pass.set_bind_group(0, &groups[0], &[]);
        pass.dispatch_workgroups(side / x, side / y, 1);
        Ok(())
    }

    fn render(&self, encoder: &mut wgpu::CommandEncoder) -> Result<wgpu::Texture> {
        // A pass may not read what it could also write, so the writable bindings get spares.
        let spare = Self::new(self.device, self.shader, self.reflection)?;
        let (layout, groups) = self.bind(&[0, 1], &spare.heights, &spare.paint)?;
        let usage = TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_SRC;
        let [picture, depth] =
            [COLOUR, DEPTH].map(|format| texture(self.device, PICTURE_SIDE, format, usage));
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: &picture.create_view(&Default::default()),
                depth_slice: None,
                resolve_target: None,
                ops: cleared(wgpu::Color::BLACK),
            })],
            depth_stencil_attachment: Some(wgpu::RenderPassDepthStencilAttachment {
                view: &depth.create_view(&Default::default()),
                depth_ops: Some(cleared(1.0)),
                stencil_ops: None,
            }),
            ..Default::default()
        });
        pass.set_pipeline(&self.render_pipeline(&layout));
        (0..).zip(&groups).for_each(|(index, group)| pass.set_bind_group(index, group, &[]));
        pass.draw(0..constant(self.reflection, "VERTICES")?, 0..1);
        Ok(picture)
    }

    fn render_pipeline(&self, layout: &wgpu::PipelineLayout) -> wgpu::RenderPipeline {
        self.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: None,
            layout: Some(layout),
            vertex: wgpu::VertexState {
                module: self.shader,
                entry_point: Some("place"),
                compilation_options: Default::default(),
                buffers: &[],
            },
            fragment: Some(wgpu::FragmentState {
                module: self.shader,
                entry_point: Some("shade"),
                compilation_options: Default::default(),
                targets: &[Some(COLOUR.into())],
            }),
            depth_stencil: Some(wgpu::DepthStencilState {
                format: DEPTH,
                depth_write_enabled: Some(true),
                depth_compare: Some(wgpu::CompareFunction::Less),
                stencil: Default::default(),
                bias: Default::default(),
            }),
            primitive: Default::default(),
            multisample: Default::default(),
            multiview_mask: None,
            cache: None,
        })
    }

    /// A pipeline layout of these groups, and the groups themselves.
    fn bind(
        &self,
        groups: &[u32],
        raised: &wgpu::Buffer,
        painted: &wgpu::TextureView,
    ) -> Result<(wgpu::PipelineLayout, Vec<wgpu::BindGroup>)> {
        let resource = |name: &str| match name {
            "scene" => self.uniforms.as_entire_binding(),
            "raised" => raised.as_entire_binding(),
            "heights" => self.heights.as_entire_binding(),
            "painted" => BindingResource::TextureView(painted),
            "paint" => BindingResource::TextureView(&self.paint),
            _ => BindingResource::Sampler(&self.sampler),
        };
        let (mut layouts, mut bound) = (Vec::new(), Vec::new());
        for &group in groups {
            let entries = &layout::entries(self.reflection, group)?;
            let layout = self.device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
                label: None,
                entries,
            });
            let members = self.reflection.resources.iter().filter(|info| info.group == group);
            let entries = &Vec::from_iter(members.map(|info| wgpu::BindGroupEntry {
                binding: info.binding,
                resource: resource(&info.name),
            }));
            bound.push(self.device.create_bind_group(&wgpu::BindGroupDescriptor {
                label: None,
                layout: &layout,
                entries,
            }));
            layouts.push(layout);
        }
        let bind_group_layouts = &Vec::from_iter(layouts.iter().map(Some));
        let descriptor =
            wgpu::PipelineLayoutDescriptor { bind_group_layouts, ..Default::default() };
        Ok((self.device.create_pipeline_layout(&descriptor), bound))
    }
}

fn constant(reflection: &Reflection, name: &str) -> Result<u32> {
    let found = reflection.constants.iter().find(|constant| constant.name == name);
    match found.and_then(|constant| constant.value.as_ref()) {
        Some(&ConstantValue::Integer(value)) => Ok(value.try_into()?),
        _ => Err(format!("`{name}` is not an integer constant").into()),
    }
}

/// The bytes of a structure whose members have these values.
fn fill(reflection: &Reflection, name: &str, values: &[(&str, &[f32])]) -> Result<Vec<u8>> {
    let structure = reflection.structs.iter().find(|info| info.name == name).ok_or(name)?;
    let mut bytes = vec![0; structure.size as usize];
    for &(name, value) in values {
        let member = structure.members.iter().find(|member| member.name == name).ok_or(name)?;
        bytes[member.offset as usize..][..size_of_val(value)]
            .copy_from_slice(bytemuck::cast_slice(value));
    }
    Ok(bytes)
}

fn buffer(device: &Device, contents: &[u8], usage: BufferUsages) -> wgpu::Buffer {
    device.create_buffer_init(&BufferInitDescriptor { label: None, contents, usage })
}

fn texture(
    device: &Device,
    side: u32,
    format: TextureFormat,
    usage: TextureUsages,
) -> wgpu::Texture {
    device.create_texture(&wgpu::TextureDescriptor {
        label: None,
        size: wgpu::Extent3d { width: side, height: side, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage,
        view_formats: &[],
        texture_binding_view_dimension: None,
    })
}

fn cleared<T>(value: T) -> wgpu::Operations<T> {
    wgpu::Operations { load: wgpu::LoadOp::Clear(value), store: wgpu::StoreOp::Store }
}
