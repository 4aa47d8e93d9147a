//! Devices, and short ways to make wgpu's objects.

use std::ops::Deref;
use std::sync::Mutex;

use pollster::block_on;
use wgslc_wgpu::wgpu::util::{BufferInitDescriptor, DeviceExt};
use wgslc_wgpu::wgpu::*;
use wgslc_wgpu::{Compiled, Compiler, Settings, compiler_of};

use crate::Skip;

static DRIVER_MESSAGES: Mutex<Vec<String>> = Mutex::new(Vec::new());

/// Collects what Vulkan's validation layer, or another API's, has to say.
pub fn watch_driver_messages() {
    struct Watcher;
    impl log::Log for Watcher {
        fn enabled(&self, about: &log::Metadata) -> bool {
            let is_layer = about.target() == "wgpu_hal::vulkan::instance";
            about.target().starts_with("wgpu_hal")
                && (is_layer || about.level() == log::Level::Error)
        }

        fn log(&self, record: &log::Record) {
            if self.enabled(record.metadata()) {
                DRIVER_MESSAGES.lock().unwrap().push(record.args().to_string());
            }
        }

        fn flush(&self) {}
    }
    log::set_logger(&Watcher).unwrap();
    log::set_max_level(log::LevelFilter::Warn);
}

pub fn take_driver_messages() -> Vec<String> {
    std::mem::take(&mut DRIVER_MESSAGES.lock().unwrap())
}

#[derive(Clone)]
pub struct Gpu {
    pub adapter: Adapter,
    pub device: Device,
    pub queue: Queue,
}

impl Deref for Gpu {
    type Target = Device;

    fn deref(&self) -> &Device {
        &self.device
    }
}

/// How an instance is made.
#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Lenient,
    Strict,
    /// Strict, and with our own bounds checks, whose results are the same everywhere.
    Clamping,
    /// Lenient, with those checks.
    LenientClamping,
    PlainWgpu,
}

pub fn descriptor(backend: Backend) -> InstanceDescriptor {
    let flags = InstanceFlags::debugging().with_env();
    let defaults = InstanceDescriptor::new_without_display_handle_from_env();
    InstanceDescriptor { backends: backend.into(), flags, ..defaults }
}

/// Each adapter is kept, since opening one is slow.
fn adapter(backend: Backend, mode: Mode) -> Adapter {
    static OPEN: Mutex<Vec<(Backend, Mode, Adapter)>> = Mutex::new(Vec::new());
    let mut open = OPEN.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
    if let Some((.., adapter)) = open.iter().find(|it| (it.0, it.1) == (backend, mode)) {
        return adapter.clone();
    }
    let mut settings = Settings::default();
    settings.backends |= backend.into();
    settings.strict = !matches!(mode, Mode::Lenient | Mode::LenientClamping);
    settings.trust_robust_access = !matches!(mode, Mode::Clamping | Mode::LenientClamping);
    let instance = match mode {
        Mode::PlainWgpu => Instance::new(descriptor(backend)),
        _ => wgslc_wgpu::instance_with(descriptor(backend), settings),
    };
    let adapter = block_on(instance.request_adapter(&Default::default())).expect("an adapter");
    // The loader may remark on drivers that it passed over.
    take_driver_messages();
    open.push((backend, mode, adapter.clone()));
    adapter
}

impl Gpu {
    pub fn new(backend: Backend, mode: Mode) -> Self {
        let adapter = adapter(backend, mode);
        Self::open(
            adapter.clone(),
            Features::empty(),
            Limits::default().or_worse_values_from(&adapter.limits()),
        )
    }

    /// A device with these features and the adapter's limits.
    pub fn with(backend: Backend, mode: Mode, features: Features) -> Result<Self, Skip> {
        let adapter = adapter(backend, mode);
        match features - adapter.features() {
            missing if !missing.is_empty() => Err(Skip(format!("the adapter lacks {missing}"))),
            _ => Ok(Self::open(adapter.clone(), features, adapter.limits())),
        }
    }

    pub fn with_everything(backend: Backend, mode: Mode) -> Self {
        let adapter = adapter(backend, mode);
        let features =
            adapter.features() - Features::MAPPABLE_PRIMARY_BUFFERS - Features::PASSTHROUGH_SHADERS;
        // The run tests expect wgslc's default for this one.
        let mut limits = adapter.limits();
        limits.max_mesh_workgroups_per_dimension =
            limits.max_mesh_workgroups_per_dimension.min(0xFFFF);
        Self::open(adapter.clone(), features, limits)
    }

    fn open(adapter: Adapter, required_features: Features, required_limits: Limits) -> Self {
        // SAFETY: the worst that can happen is that a test fails.
        let experimental_features = unsafe { ExperimentalFeatures::enabled() };
        let descriptor = DeviceDescriptor {
            required_features,
            required_limits,
            experimental_features,
            ..Default::default()
        };
        let (device, queue) = block_on(adapter.request_device(&descriptor)).unwrap();
        Self { adapter, device, queue }
    }

    /// The result of `work`, and its first validation error.
    pub fn scoped<T>(&self, work: impl FnOnce() -> T) -> (T, Option<String>) {
        let scope = self.push_error_scope(ErrorFilter::Validation);
        let result = work();
        (result, block_on(scope.pop()).map(|error| error.to_string()))
    }

    /// Asserts that `work` causes a validation error with this text.
    #[track_caller]
    pub fn refuses<T>(&self, text: &str, work: impl FnOnce() -> T) -> T {
        let (result, error) = self.scoped(work);
        let Some(error) = error else { panic!("nothing was refused with `{text}`") };
        assert!(error.contains(text), "the error lacks `{text}`:\n{error}");
        result
    }

    pub fn module(&self, source: &str) -> ShaderModule {
        let source = ShaderSource::Wgsl(source.into());
        self.create_shader_module(ShaderModuleDescriptor { label: Some("test.wgsl"), source })
    }

    pub fn group_layout(&self, entries: &[BindGroupLayoutEntry]) -> BindGroupLayout {
        self.create_bind_group_layout(&BindGroupLayoutDescriptor { label: None, entries })
    }

    pub fn layout(&self, groups: &[&BindGroupLayout], immediate_size: u32) -> PipelineLayout {
        let bind_group_layouts = &Vec::from_iter(groups.iter().copied().map(Some));
        self.create_pipeline_layout(&PipelineLayoutDescriptor {
            label: None,
            bind_group_layouts,
            immediate_size,
        })
    }

    pub fn group(
        &self,
        layout: &BindGroupLayout,
        resources: &[(u32, BindingResource)],
    ) -> BindGroup {
        let entry = |(binding, resource)| BindGroupEntry { binding, resource };
        let entries = &Vec::from_iter(resources.iter().cloned().map(entry));
        self.create_bind_group(&BindGroupDescriptor { label: None, layout, entries })
    }

    pub fn compute(&self, source: &str, layout: Option<&PipelineLayout>) -> ComputePipeline {
        self.create_compute_pipeline(&compute_descriptor(&self.module(source), layout))
    }

    pub fn render(&self, source: &str, layout: Option<&PipelineLayout>) -> RenderPipeline {
        self.create_render_pipeline(&render_descriptor(&self.module(source), layout))
    }

    pub fn buffer(&self, usage: BufferUsages, contents: &[u8]) -> Buffer {
        let usage = usage | BufferUsages::COPY_SRC;
        self.create_buffer_init(&BufferInitDescriptor { label: None, contents, usage })
    }

    /// A buffer that shaders can read and write.
    pub fn words(&self, words: &[u32]) -> Buffer {
        self.buffer(BufferUsages::STORAGE | BufferUsages::UNIFORM, bytemuck::cast_slice(words))
    }

    /// A row of texels that can be drawn into.
    pub fn target(&self, format: TextureFormat, width: u32) -> Texture {
        let mut descriptor = texture_descriptor(format, [width, 1, 1], TextureViewDimension::D2);
        descriptor.usage |= TextureUsages::RENDER_ATTACHMENT | TextureUsages::TEXTURE_BINDING;
        self.create_texture(&descriptor)
    }

    pub fn submit(&self, record: impl FnOnce(&mut CommandEncoder)) {
        let mut encoder = self.create_command_encoder(&Default::default());
        record(&mut encoder);
        self.queue.submit([encoder.finish()]);
    }

    pub fn dispatch(&self, pipeline: &ComputePipeline, groups: &[&BindGroup]) {
        self.submit(|encoder| {
            let mut pass = encoder.begin_compute_pass(&Default::default());
            pass.set_pipeline(pipeline);
            (0..).zip(groups).for_each(|(index, &group)| pass.set_bind_group(index, group, &[]));
            pass.dispatch_workgroups(1, 1, 1);
        });
    }

    /// The words that `record` leaves in a row of `r32uint` texels.
    pub fn draw(&self, width: u32, record: impl FnOnce(&mut RenderPass)) -> Vec<u32> {
        let target = self.target(TextureFormat::R32Uint, width);
        self.submit(|encoder| {
            let view = &target.create_view(&Default::default());
            let color_attachments = &[attachment(view, LoadOp::Clear(Color::TRANSPARENT))];
            record(&mut encoder.begin_render_pass(&RenderPassDescriptor {
                color_attachments,
                ..Default::default()
            }));
        });
        to_words(&self.read_texture(&target))
    }

    fn read_back(&self, size: u64, copy: impl FnOnce(&mut CommandEncoder, &Buffer)) -> Vec<u8> {
        let usage = BufferUsages::COPY_DST | BufferUsages::MAP_READ;
        let staging = self.create_buffer(&BufferDescriptor {
            label: None,
            size,
            usage,
            mapped_at_creation: false,
        });
        self.submit(|encoder| copy(encoder, &staging));
        staging.map_async(MapMode::Read, .., Result::unwrap);
        self.poll(PollType::wait_indefinitely()).unwrap();
        staging.get_mapped_range(..).unwrap().to_vec()
    }

    pub fn read_bytes(&self, buffer: &Buffer) -> Vec<u8> {
        self.read_back(buffer.size(), |encoder, to| {
            encoder.copy_buffer_to_buffer(buffer, 0, to, 0, None)
        })
    }

    pub fn read(&self, buffer: &Buffer) -> Vec<u32> {
        to_words(&self.read_bytes(buffer))
    }

    /// Level 0, without padding.
    pub fn read_texture(&self, texture: &Texture) -> Vec<u8> {
        let size = texture.size();
        let row = size.width * texture.format().block_copy_size(None).unwrap();
        let stride = row.next_multiple_of(COPY_BYTES_PER_ROW_ALIGNMENT);
        let layout = TexelCopyBufferLayout {
            offset: 0,
            bytes_per_row: Some(stride),
            rows_per_image: Some(size.height),
        };
        let bytes = stride * size.height * size.depth_or_array_layers;
        let padded = self.read_back(bytes.into(), |encoder, buffer| {
            encoder.copy_texture_to_buffer(
                texture.as_image_copy(),
                TexelCopyBufferInfo { buffer, layout },
                size,
            );
        });
        padded.chunks(stride as usize).flat_map(|it| &it[..row as usize]).copied().collect()
    }
}

fn to_words(bytes: &[u8]) -> Vec<u32> {
    bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect()
}

#[track_caller]
pub fn assert_ours(object: &impl Compiled) {
    assert_eq!(compiler_of(object), Compiler::Wgslc);
}

#[track_caller]
pub fn assert_left_to_wgpu(object: &impl Compiled, text: &str) {
    let compiler = compiler_of(object);
    assert!(
        matches!(&compiler, Compiler::Wgpu { reason } if reason.contains(text)),
        "{compiler:?}"
    );
}

/// A vertex shader whose one triangle covers the target.
pub const COVER: &str = "
@vertex fn cover(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
  return vec4f(f32(index & 1) * 4 - 1, f32(index & 2) * 2 - 1, 0, 1);
}";

pub const UNIFORM: BindingType = buffer_type(BufferBindingType::Uniform, 0);
pub const STORAGE: BindingType = buffer_type(BufferBindingType::Storage { read_only: false }, 0);
pub const READ_ONLY: BindingType = buffer_type(BufferBindingType::Storage { read_only: true }, 0);

pub const fn buffer_type(ty: BufferBindingType, least: u64) -> BindingType {
    BindingType::Buffer { ty, has_dynamic_offset: false, min_binding_size: BufferSize::new(least) }
}

pub fn texture_type(sample_type: TextureSampleType) -> BindingType {
    BindingType::Texture {
        sample_type,
        view_dimension: TextureViewDimension::D2,
        multisampled: false,
    }
}

/// An entry that compute and fragment shaders can see.
pub fn entry(binding: u32, ty: BindingType) -> BindGroupLayoutEntry {
    let visibility = ShaderStages::COMPUTE | ShaderStages::FRAGMENT;
    BindGroupLayoutEntry { binding, visibility, ty, count: None }
}

pub fn attachment(
    view: &TextureView,
    load: LoadOp<Color>,
) -> Option<RenderPassColorAttachment<'_>> {
    let ops = Operations { load, store: StoreOp::Store };
    Some(RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops })
}

pub fn depth_attachment(
    view: &TextureView,
    load: LoadOp<f32>,
) -> RenderPassDepthStencilAttachment<'_> {
    let depth_ops = Some(Operations { load, store: StoreOp::Store });
    RenderPassDepthStencilAttachment { view, depth_ops, stencil_ops: None }
}

pub fn texture_descriptor(
    format: TextureFormat,
    [width, height, depth_or_array_layers]: [u32; 3],
    view: TextureViewDimension,
) -> TextureDescriptor<'static> {
    TextureDescriptor {
        label: None,
        size: Extent3d { width, height, depth_or_array_layers },
        mip_level_count: 1,
        sample_count: 1,
        dimension: view.compatible_texture_dimension(),
        format,
        usage: TextureUsages::COPY_SRC | TextureUsages::COPY_DST,
        view_formats: &[],
        #[cfg(not(feature = "wgpu-30"))]
        texture_binding_view_dimension: Some(view),
    }
}

pub fn compute_descriptor<'a>(
    module: &'a ShaderModule,
    layout: Option<&'a PipelineLayout>,
) -> ComputePipelineDescriptor<'a> {
    ComputePipelineDescriptor {
        label: Some("test"),
        layout,
        module,
        entry_point: None,
        compilation_options: Default::default(),
        cache: None,
    }
}

pub fn fragment_state(module: &ShaderModule) -> FragmentState<'_> {
    const TARGET: ColorTargetState = ColorTargetState {
        format: TextureFormat::R32Uint,
        blend: None,
        write_mask: ColorWrites::ALL,
    };
    FragmentState {
        module,
        entry_point: None,
        compilation_options: Default::default(),
        targets: &[Some(TARGET)],
    }
}

/// A pipeline that draws into `r32uint`.
pub fn render_descriptor<'a>(
    module: &'a ShaderModule,
    layout: Option<&'a PipelineLayout>,
) -> RenderPipelineDescriptor<'a> {
    RenderPipelineDescriptor {
        label: Some("test"),
        layout,
        vertex: VertexState {
            module,
            entry_point: None,
            compilation_options: Default::default(),
            buffers: &[],
        },
        primitive: Default::default(),
        depth_stencil: None,
        multisample: Default::default(),
        fragment: Some(fragment_state(module)),
        multiview_mask: None,
        cache: None,
    }
}

pub fn depth_state(compare: CompareFunction) -> DepthStencilState {
    DepthStencilState {
        format: TextureFormat::Depth32Float,
        depth_write_enabled: Some(true),
        depth_compare: Some(compare),
        stencil: Default::default(),
        bias: Default::default(),
    }
}

/// The same pipeline, with other stages before the rasterizer.
pub fn mesh_descriptor<'a>(
    rest: RenderPipelineDescriptor<'a>,
    task: Option<&'a str>,
    mesh: Option<&'a str>,
) -> MeshPipelineDescriptor<'a> {
    let VertexState { module, compilation_options, .. } = rest.vertex;
    MeshPipelineDescriptor {
        label: rest.label,
        layout: rest.layout,
        task: task.map(|name| TaskState {
            module,
            entry_point: Some(name),
            compilation_options: compilation_options.clone(),
        }),
        mesh: MeshState { module, entry_point: mesh, compilation_options },
        primitive: rest.primitive,
        depth_stencil: rest.depth_stencil,
        multisample: rest.multisample,
        fragment: rest.fragment,
        multiview: rest.multiview_mask,
        cache: None,
    }
}
