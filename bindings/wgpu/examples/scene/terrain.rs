//! The host's side of `terrain.wgsl`, in ordinary wgpu.

use wgslc_wgpu::wgpu::*;

/// As in the shader.
const SIDE: u32 = 64;
const DEPTH: TextureFormat = TextureFormat::Depth32Float;

pub struct Terrain {
    device: Device,
    queue: Queue,
    pipeline: RenderPipeline,
    scene: Buffer,
    groups: [BindGroup; 2],
}

impl Terrain {
    /// Raises and paints the terrain, which can then be drawn into textures of `format`.
    pub fn new(device: &Device, queue: &Queue, format: TextureFormat) -> Self {
        let module = &device.create_shader_module(include_wgsl!("terrain.wgsl"));
        let buffer = |size, usage| {
            device.create_buffer(&BufferDescriptor {
                label: None,
                size,
                usage,
                mapped_at_creation: false,
            })
        };
        let scene = buffer(32, BufferUsages::UNIFORM | BufferUsages::COPY_DST);
        let heights = buffer((SIDE * SIDE * 4).into(), BufferUsages::STORAGE);
        let size = Extent3d { width: SIDE, height: SIDE, depth_or_array_layers: 1 };
        let usage = TextureUsages::STORAGE_BINDING | TextureUsages::TEXTURE_BINDING;
        let paint = texture(device, size, TextureFormat::Rgba8Unorm, usage);
        let sampler = device.create_sampler(&SamplerDescriptor {
            mag_filter: FilterMode::Linear,
            ..Default::default()
        });
        let (heights, paint) = (heights.as_entire_binding(), BindingResource::TextureView(&paint));

        let build = device.create_compute_pipeline(&ComputePipelineDescriptor {
            label: Some("build"),
            layout: None,
            module,
            entry_point: None,
            compilation_options: Default::default(),
            cache: None,
        });
        let written = group(
            device,
            &build.get_bind_group_layout(0),
            [(8, heights.clone()), (12, paint.clone())],
        );
        let mut encoder = device.create_command_encoder(&Default::default());
        let mut pass = encoder.begin_compute_pass(&Default::default());
        pass.set_pipeline(&build);
        pass.set_bind_group(0, &written, &[]);
        pass.dispatch_workgroups(SIDE / 8, SIDE / 8, 1);
        drop(pass);
        queue.submit([encoder.finish()]);

        let pipeline = render_pipeline(device, module, format);
        let read = [(2, heights), (5, paint), (9, BindingResource::Sampler(&sampler))];
        let groups = [
            group(device, &pipeline.get_bind_group_layout(0), [(3, scene.as_entire_binding())]),
            group(device, &pipeline.get_bind_group_layout(1), read),
        ];
        Self { device: device.clone(), queue: queue.clone(), pipeline, scene, groups }
    }

    pub fn draw(&self, target: &Texture, tilt: f32) {
        let ([x, y, z], ambient) = ([-0.6, -0.3, 0.7], 0.15);
        let scene = [tilt, 0.0, 0.0, 0.0, x, y, z, ambient];
        self.queue.write_buffer(&self.scene, 0, bytemuck::bytes_of(&scene));

        let mut encoder = self.device.create_command_encoder(&Default::default());
        let mut pass = encoder.begin_render_pass(&RenderPassDescriptor {
            color_attachments: &[Some(RenderPassColorAttachment {
                view: &target.create_view(&Default::default()),
                depth_slice: None,
                resolve_target: None,
                ops: cleared(Color::BLACK),
            })],
            depth_stencil_attachment: Some(RenderPassDepthStencilAttachment {
                view: &texture(
                    &self.device,
                    target.size(),
                    DEPTH,
                    TextureUsages::RENDER_ATTACHMENT,
                ),
                depth_ops: Some(cleared(1.0)),
                stencil_ops: None,
            }),
            ..Default::default()
        });
        pass.set_pipeline(&self.pipeline);
        (0..).zip(&self.groups).for_each(|(index, group)| pass.set_bind_group(index, group, &[]));
        pass.draw(0..(SIDE - 1) * (SIDE - 1) * 6, 0..1);
        drop(pass);
        self.queue.submit([encoder.finish()]);
    }
}

fn render_pipeline(
    device: &Device,
    module: &ShaderModule,
    format: TextureFormat,
) -> RenderPipeline {
    let (entry_point, compilation_options) = (None, PipelineCompilationOptions::default());
    device.create_render_pipeline(&RenderPipelineDescriptor {
        label: Some("terrain"),
        layout: None,
        vertex: VertexState {
            module,
            entry_point,
            compilation_options: compilation_options.clone(),
            buffers: &[],
        },
        fragment: Some(FragmentState {
            module,
            entry_point,
            compilation_options,
            targets: &[Some(format.into())],
        }),
        depth_stencil: Some(DepthStencilState {
            format: DEPTH,
            depth_write_enabled: Some(true),
            depth_compare: Some(CompareFunction::Less),
            stencil: Default::default(),
            bias: Default::default(),
        }),
        primitive: Default::default(),
        multisample: Default::default(),
        multiview_mask: None,
        cache: None,
    })
}

fn group<const N: usize>(
    device: &Device,
    layout: &BindGroupLayout,
    resources: [(u32, BindingResource); N],
) -> BindGroup {
    let entries = &resources.map(|(binding, resource)| BindGroupEntry { binding, resource });
    device.create_bind_group(&BindGroupDescriptor { label: None, layout, entries })
}

fn texture(
    device: &Device,
    size: Extent3d,
    format: TextureFormat,
    usage: TextureUsages,
) -> TextureView {
    let descriptor = TextureDescriptor {
        label: None,
        size,
        mip_level_count: 1,
        sample_count: 1,
        dimension: TextureDimension::D2,
        format,
        usage,
        view_formats: &[],
        #[cfg(not(feature = "wgpu-30"))]
        texture_binding_view_dimension: None,
    };
    device.create_texture(&descriptor).create_view(&Default::default())
}

fn cleared<T>(value: T) -> Operations<T> {
    Operations { load: LoadOp::Clear(value), store: StoreOp::Store }
}
