//! A run test's buffers, textures and samplers.

use toml::Value;
use wgslc::reflect::{ResourceInfo, ResourceKind};
use wgslc_wgpu::wgpu::util::{DeviceExt, TextureDataOrder};
use wgslc_wgpu::wgpu::*;

use super::values::{self, Encoding, Number};
use super::{Keys, RunTest, if_supported, scenes};
use crate::gpu::{self, COVER, Gpu};
use crate::{Outcome, Skip};

/// A variable or a render target. Only a binding array has several elements.
pub struct Resource {
    pub ty: BindingType,
    pub elements: Vec<(Element, Vec<Number>)>,
}

/// Each comes with what is expected of it.
pub enum Element {
    Buffer(Buffer),
    Texture(TextureView, Texture),
    Sampler(Sampler),
    Scene(Tlas),
}

type Created = Result<(BindingType, Element, Vec<Number>), Skip>;

impl RunTest {
    pub fn create_resources(&mut self) -> Outcome {
        for info in &self.reflection.resources {
            let keys = Keys(self.tables.get(&info.name));
            let tables =
                if info.binding_array { keys.tables("elements").collect() } else { vec![keys] };
            let created = tables.into_iter().map(|keys| self.create_variable(info, keys));
            let created = created.collect::<Result<Vec<_>, _>>()?;
            // An array of samplers filters if any of them does.
            let filtering = BindingType::Sampler(SamplerBindingType::Filtering);
            let ty = created.iter().map(|it| it.0).max_by_key(|&ty| ty == filtering).unwrap();
            let elements =
                created.into_iter().map(|(_, element, expected)| (element, expected)).collect();
            self.resources.insert(info.name.clone(), Resource { ty, elements });
        }
        for (name, table) in &self.tables {
            if table.get("size").is_some() && !self.resources.contains_key(name) {
                let keys = Keys(Some(table));
                let view = if keys.list("size").len() == 3 { "2d-array" } else { "2d" };
                let (ty, element, expected) = self.create_texture(
                    keys,
                    view,
                    "rgba32float",
                    TextureUsages::RENDER_ATTACHMENT,
                )?;
                self.resources
                    .insert(name.clone(), Resource { ty, elements: vec![(element, expected)] });
            }
        }
        Ok(())
    }

    fn create_variable(&self, info: &ResourceInfo, keys: Keys) -> Created {
        match info.kind {
            ResourceKind::Buffer { buffer_type, min_binding_size, .. } => {
                let expected = values::words(keys.get("expect"));
                let mut bytes = values::to_bytes(&values::words(keys.get("data")));
                while bytes.len()
                    < values::to_bytes(&expected).len().max(min_binding_size.max(4) as usize)
                {
                    bytes.extend(values::UNTOUCHED.to_le_bytes());
                }
                let (ty, usage) = match buffer_type {
                    "uniform" => (gpu::UNIFORM, BufferUsages::UNIFORM),
                    "storage" => (gpu::STORAGE, BufferUsages::STORAGE),
                    _ => (gpu::READ_ONLY, BufferUsages::STORAGE),
                };
                Ok((ty, Element::Buffer(self.gpu.buffer(usage, &bytes)), expected))
            }
            ResourceKind::Sampler { comparison, .. } => Ok(self.create_sampler(keys, comparison)),
            ResourceKind::Texture { view_dimension, sample_type, multisampled, .. } => {
                let format = match sample_type {
                    "depth" => "depth32float".to_owned(),
                    kind => format!("rgba32{kind}"),
                };
                let mut table = keys.0.unwrap().clone();
                if multisampled {
                    table.as_table_mut().unwrap().insert("samples".to_owned(), 4.into());
                }
                let (mut ty, element, expected) = self.create_texture(
                    Keys(Some(&table)),
                    view_dimension,
                    &format,
                    TextureUsages::TEXTURE_BINDING,
                )?;
                if let BindingType::Texture {
                    sample_type: found @ TextureSampleType::Depth, ..
                } = &mut ty
                    && sample_type != "depth"
                {
                    *found = TextureSampleType::Float { filterable: false };
                }
                Ok((ty, element, expected))
            }
            ResourceKind::StorageTexture { view_dimension, format, access, .. } => {
                let (access, usage) = match access {
                    "read-only" => (StorageTextureAccess::ReadOnly, TextureUsages::empty()),
                    "write-only" => (StorageTextureAccess::WriteOnly, TextureUsages::empty()),
                    "read-write" => (StorageTextureAccess::ReadWrite, TextureUsages::empty()),
                    _ => (StorageTextureAccess::Atomic, TextureUsages::STORAGE_ATOMIC),
                };
                let usage = usage | TextureUsages::STORAGE_BINDING;
                let (_, element, expected) =
                    self.create_texture(keys, view_dimension, format, usage)?;
                let (format, view_dimension) =
                    (values::texture_format(format), dimension(view_dimension));
                Ok((
                    BindingType::StorageTexture { access, format, view_dimension },
                    element,
                    expected,
                ))
            }
            _ if info.ty.contains("acceleration_structure") => {
                let vertex_return = info.ty.contains("vertex_return");
                let scene =
                    if_supported(&self.gpu, || scenes::build(&self.gpu, keys, vertex_return))??;
                Ok((
                    BindingType::AccelerationStructure { vertex_return },
                    Element::Scene(scene),
                    vec![],
                ))
            }
            _ => Err(Skip(format!("wgpu cannot bind this test's `{}`", info.ty))),
        }
    }

    fn create_sampler(&self, keys: Keys, compares: bool) -> (BindingType, Element, Vec<Number>) {
        let is_linear = keys.flag("linear") == Some(true);
        let filter = if is_linear { FilterMode::Linear } else { FilterMode::Nearest };
        let address = if keys.flag("repeat") == Some(true) {
            AddressMode::Repeat
        } else {
            AddressMode::ClampToEdge
        };
        let sampler = self.gpu.create_sampler(&SamplerDescriptor {
            address_mode_u: address,
            address_mode_v: address,
            address_mode_w: address,
            mag_filter: filter,
            min_filter: filter,
            mipmap_filter: if is_linear {
                MipmapFilterMode::Linear
            } else {
                MipmapFilterMode::Nearest
            },
            compare: compares.then_some(CompareFunction::Less),
            ..Default::default()
        });
        let ty = match (compares, is_linear) {
            (true, _) => SamplerBindingType::Comparison,
            (false, true) => SamplerBindingType::Filtering,
            (false, false) => SamplerBindingType::NonFiltering,
        };
        (BindingType::Sampler(ty), Element::Sampler(sampler), vec![])
    }

    fn create_texture(
        &self,
        keys: Keys,
        view: &str,
        default_format: &str,
        usage: TextureUsages,
    ) -> Created {
        let Self { gpu, .. } = self;
        let format = values::texture_format(keys.text("format").unwrap_or(default_format));
        let view_dimension = dimension(view);
        let mut descriptor = gpu::texture_descriptor(format, keys.extent("size"), view_dimension);
        descriptor.mip_level_count = keys.number("levels", 1);
        descriptor.sample_count = keys.number("samples", 1);
        descriptor.usage |= usage;
        let (is_depth, multisampled) = (format.has_depth_aspect(), descriptor.sample_count > 1);
        if is_depth || multisampled || self.is_drawn_into(keys) {
            descriptor.usage |= TextureUsages::RENDER_ATTACHMENT;
        }
        if multisampled {
            if gpu.adapter.get_info().driver_info.contains(" ES ")
                && usage != TextureUsages::RENDER_ATTACHMENT
            {
                return Err(Skip(
                    "wgpu cannot make a multisampled texture on OpenGL ES".to_owned(),
                ));
            }
            descriptor.usage -= TextureUsages::COPY_SRC | TextureUsages::COPY_DST;
        }
        let contents = values::to_bytes(&texels(keys.get("data"), &descriptor));
        let texture = if_supported(gpu, || gpu.create_texture(&descriptor))?;
        let texture = match (multisampled, is_depth) {
            (true, _) => texture,
            (false, true) => fill_with_depths(gpu, texture, &contents),
            (false, false) => gpu.create_texture_with_data(
                &gpu.queue,
                &descriptor,
                TextureDataOrder::MipMajor,
                &contents,
            ),
        };
        let sample_type = match format.sample_type(None, Some(gpu.features())).unwrap() {
            TextureSampleType::Float { .. } if multisampled => {
                TextureSampleType::Float { filterable: false }
            }
            other => other,
        };
        let view = texture.create_view(&TextureViewDescriptor {
            dimension: Some(view_dimension),
            ..Default::default()
        });
        let expected = Encoding::of_format(format).0.all(keys.get("expect"));
        Ok((
            BindingType::Texture { sample_type, view_dimension, multisampled },
            Element::Texture(view, texture),
            expected,
        ))
    }

    /// Whether a variable's table is also that of a draw's target.
    fn is_drawn_into(&self, keys: Keys) -> bool {
        let mut targets = self.tables.values().flat_map(|step| Keys(Some(step)).list("targets"));
        targets.any(|name| self.tables.get(name.as_str().unwrap()) == keys.0)
            || self.tables.get("color") == keys.0
    }

    pub fn check_results(&self) -> Outcome {
        let mut checked = 0;
        for (name, resource) in &self.resources {
            for (element, expected) in resource.elements.iter().filter(|it| !it.1.is_empty()) {
                let mut actual = if_supported(&self.gpu, || match element {
                    Element::Buffer(buffer) => self.gpu.read_bytes(buffer),
                    Element::Texture(_, texture) => self.gpu.read_texture(texture),
                    Element::Sampler(_) | Element::Scene(_) => unreachable!(),
                })?;
                if matches!(element, Element::Buffer(_)) {
                    actual.truncate(values::to_bytes(expected).len());
                }
                values::assert_equal(name, &actual, expected);
                checked += 1;
            }
        }
        assert!(checked > 0, "the test expects nothing");
        Ok(())
    }
}

fn dimension(name: &str) -> TextureViewDimension {
    match name {
        "1d" => TextureViewDimension::D1,
        "2d" => TextureViewDimension::D2,
        "2d-array" => TextureViewDimension::D2Array,
        "3d" => TextureViewDimension::D3,
        "cube" => TextureViewDimension::Cube,
        _ => TextureViewDimension::CubeArray,
    }
}

/// Each channel of each texel, level by level.
fn texels(data: Option<&Value>, descriptor: &TextureDescriptor) -> Vec<Number> {
    let (encoding, channels) = Encoding::of_format(descriptor.format);
    let scale = if descriptor.format.has_depth_aspect() { 4096.0 } else { 1.0 };
    let mut coordinates = Vec::new();
    for level in 0..descriptor.mip_level_count {
        let Extent3d { width, height, depth_or_array_layers } =
            descriptor.mip_level_size(level).unwrap();
        for at in 0..width * height * depth_or_array_layers {
            let (x, y, z) = (at % width, at / width % height, at / width / height);
            let digits = (0..channels as u32)
                .map(|channel| 10_000 * channel + 1000 * level + 100 * z + 10 * y + x);
            coordinates.extend(digits.map(|it| encoding.of(f64::from(it) / scale)));
        }
    }
    match data {
        Some(Value::String(text)) if text == "coordinates" => coordinates,
        Some(_) => encoding.all(data).into_iter().cycle().take(coordinates.len()).collect(),
        None => vec![encoding.of(0.0); coordinates.len()],
    }
}

/// WebGPU lets nothing be copied into `depth32float`, so each layer is drawn.
fn fill_with_depths(gpu: &Gpu, texture: Texture, mut contents: &[u8]) -> Texture {
    let source = "
        struct Layer { width: u32, depths: array<f32> }
        @group(0) @binding(0) var<storage> layer: Layer;
        @fragment fn main(@builtin(position) at: vec4f) -> @builtin(frag_depth) f32 {
          return layer.depths[u32(at.y) * layer.width + u32(at.x)];
        }";
    let module = gpu.module(&format!("{COVER}{source}"));
    let pipeline = gpu.create_render_pipeline(&RenderPipelineDescriptor {
        fragment: Some(FragmentState { targets: &[], ..gpu::fragment_state(&module) }),
        depth_stencil: Some(gpu::depth_state(CompareFunction::Always)),
        ..gpu::render_descriptor(&module, None)
    });
    gpu.submit(|encoder| {
        for level in 0..texture.mip_level_count() {
            let size = texture.size().mip_level_size(level, TextureDimension::D2);
            for layer in 0..size.depth_or_array_layers {
                let depths = contents.split_off(..(4 * size.width * size.height) as usize).unwrap();
                let buffer = gpu
                    .buffer(BufferUsages::STORAGE, &[&size.width.to_le_bytes(), depths].concat());
                let view = texture.create_view(&TextureViewDescriptor {
                    dimension: Some(TextureViewDimension::D2),
                    usage: Some(TextureUsages::RENDER_ATTACHMENT),
                    base_mip_level: level,
                    mip_level_count: Some(1),
                    base_array_layer: layer,
                    array_layer_count: Some(1),
                    ..Default::default()
                });
                let depth_stencil_attachment =
                    Some(gpu::depth_attachment(&view, LoadOp::Clear(0.0)));
                let mut pass = encoder.begin_render_pass(&RenderPassDescriptor {
                    depth_stencil_attachment,
                    ..Default::default()
                });
                pass.set_pipeline(&pipeline);
                pass.set_bind_group(
                    0,
                    &gpu.group(
                        &pipeline.get_bind_group_layout(0),
                        &[(0, buffer.as_entire_binding())],
                    ),
                    &[],
                );
                pass.draw(0..3, 0..1);
            }
        }
    });
    texture
}
