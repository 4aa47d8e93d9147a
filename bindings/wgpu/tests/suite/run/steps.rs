//! A run test's dispatches and draws.

use std::collections::BTreeMap;
use std::num::NonZeroU32;

use toml::Table;
use wgslc::Stage;
use wgslc::reflect::EntryPointInfo;
use wgslc_wgpu::wgpu::*;
use wgslc_wgpu::{Compiled, Compiler, compiler_of};

use super::resources::Element;
use super::values::{self, Encoding};
use super::{Keys, RunTest, if_supported};
use crate::{Outcome, Skip, gpu};

/// The vertex shader that is added to every test, for draws that have none.
pub const COVER_NAME: &str = "cover_of_run_tests";

/// What a step binds.
struct Bound {
    layout: PipelineLayout,
    groups: Vec<BindGroup>,
    immediates: Vec<u8>,
}

impl RunTest {
    pub fn run_steps(&self) -> Outcome {
        let module = if_supported(&self.gpu, || self.gpu.module(&self.source))?;
        let (cover, entry_points) = self.reflection.entry_points.split_last().unwrap();
        let mut geometry = vec![cover];
        for entry in entry_points {
            let keys = Keys(self.tables.get(&entry.name));
            match entry.stage {
                Stage::Compute if keys.get("specialize").is_none() => {
                    self.dispatch(&module, entry, keys, None)?
                }
                Stage::Compute => {
                    for kept in keys.list("specialize") {
                        self.dispatch(&module, entry, keys, kept.as_table())?;
                    }
                }
                Stage::Fragment => self.draw(&module, &geometry, entry, keys)?,
                Stage::Mesh if matches!(geometry[..], [only] if only.stage == Stage::Task) => {
                    geometry.push(entry)
                }
                _ => geometry = vec![entry],
            }
        }
        Ok(())
    }

    /// The test's `overrides` by name, and then `kept` by id, under the keys that WebGPU wants.
    fn constants(&self, kept: Option<&Table>) -> Result<Vec<(String, f64)>, Skip> {
        let named = self.tables.get("overrides").and_then(toml::Value::as_table);
        let constant = |info: &wgslc::reflect::OverrideInfo| {
            let by_id = || kept?.get(&info.kept_id?.to_string());
            let key = info.id.map_or(info.name.clone(), |id| id.to_string());
            let value = named.and_then(|it| it.get(&info.name).or(it.get(&key))).or_else(by_id)?;
            let too_long = || Skip("wgpu's constants are doubles".to_owned());
            Some(values::constant(value).map(|value| (key, value)).ok_or_else(too_long))
        };
        self.reflection.overrides.iter().filter_map(constant).collect()
    }

    fn bind(&self, stages: &[&EntryPointInfo]) -> Result<Bound, Skip> {
        let mut groups = BTreeMap::<u32, Vec<_>>::new();
        for info in &self.reflection.resources {
            let users = stages.iter().filter(|it| it.resources.contains(&info.name));
            let visibility = users.fold(ShaderStages::NONE, |all, it| all | stage_bit(it.stage));
            if !visibility.is_empty() {
                let resource = &self.resources[&info.name];
                let count =
                    NonZeroU32::new(resource.elements.len() as u32).filter(|_| info.binding_array);
                let entry = BindGroupLayoutEntry {
                    binding: info.binding,
                    visibility,
                    ty: resource.ty,
                    count,
                };
                groups
                    .entry(info.group)
                    .or_default()
                    .push((entry, Elements::of(&resource.elements)));
            }
        }
        let size = stages.iter().map(|it| it.immediate_size.next_multiple_of(4)).max().unwrap();
        let mut immediates = Vec::new();
        if size > 0 {
            // Its table is the one with data that is no resource's.
            let is_immediate = |&(name, table): &(_, &toml::Value)| {
                !self.resources.contains_key(name) && table.get("data").is_some()
            };
            let (_, table) = self.tables.iter().find(is_immediate).unwrap();
            immediates = values::to_bytes(&values::words(table.get("data")));
            immediates.resize(size as usize, 0);
        }
        let bound = self.gpu.scoped(|| {
            let indices = 0..groups.keys().last().map_or(0, |last| last + 1);
            let create = |index| {
                let members = groups.get(&index).map_or(&[][..], Vec::as_slice);
                let layout = self.gpu.group_layout(&Vec::from_iter(members.iter().map(|it| it.0)));
                let resources = members
                    .iter()
                    .map(|(entry, elements)| (entry.binding, elements.resource(entry)));
                (self.gpu.group(&layout, &resources.collect::<Vec<_>>()), layout)
            };
            let (groups, layouts): (_, Vec<_>) = indices.map(create).unzip();
            Bound { layout: self.gpu.layout(&Vec::from_iter(&layouts), size), groups, immediates }
        });
        // No shader is involved yet, so the error is wgpu's own.
        match bound {
            (bound, None) => Ok(bound),
            (_, Some(error)) => {
                Err(Skip(format!("wgpu: {}", error.lines().last().unwrap().trim())))
            }
        }
    }

    /// Only OpenGL, Metal and Direct3D may leave a pipeline to wgpu, which is then not under test.
    fn compile<P: Compiled>(&self, create: impl FnOnce() -> P) -> Result<P, Skip> {
        let is_vulkan = self.gpu.adapter.get_info().backend == Backend::Vulkan;
        // naga fails on some of those that are left to it.
        let internal = self.gpu.push_error_scope(ErrorFilter::Internal);
        let (pipeline, error) = self.gpu.scoped(create);
        let error = error.or(pollster::block_on(internal.pop()).map(|it| it.to_string()));
        if compiler_of(&pipeline) != Compiler::Wgslc {
            gpu::take_driver_messages();
        }
        match (compiler_of(&pipeline), error) {
            (Compiler::Wgslc, None) => Ok(pipeline),
            (Compiler::Wgslc, Some(error)) => Err(super::lack_in(&error)),
            (Compiler::Wgpu { reason }, _) if !is_vulkan && reason.contains("passthrough") => {
                Err(Skip(reason))
            }
            (Compiler::Wgpu { reason }, _) => Err(super::lack_in(&reason)),
        }
    }

    fn dispatch(
        &self,
        module: &ShaderModule,
        entry: &EntryPointInfo,
        keys: Keys,
        kept: Option<&Table>,
    ) -> Outcome {
        let (bound, constants) = (self.bind(&[entry])?, self.constants(kept)?);
        let constants = &Vec::from_iter(constants.iter().map(|(key, value)| (&**key, *value)));
        let pipeline = self.compile(|| {
            self.gpu.create_compute_pipeline(&ComputePipelineDescriptor {
                entry_point: Some(&entry.name),
                compilation_options: PipelineCompilationOptions { constants, ..Default::default() },
                ..gpu::compute_descriptor(module, Some(&bound.layout))
            })
        })?;
        self.gpu.submit(|encoder| {
            let mut pass = encoder.begin_compute_pass(&Default::default());
            pass.set_pipeline(&pipeline);
            (0..)
                .zip(&bound.groups)
                .for_each(|(index, group)| pass.set_bind_group(index, group, &[]));
            if !bound.immediates.is_empty() {
                pass.set_immediates(0, &bound.immediates);
            }
            let [x, y, z] = keys.extent("workgroups");
            pass.dispatch_workgroups(x, y, z);
        });
        Ok(())
    }

    fn target(&self, name: &str) -> (&TextureView, &Texture) {
        let Element::Texture(view, texture) = &self.resources[name].elements[0].0 else {
            panic!("`{name}` is no texture")
        };
        (view, texture)
    }

    fn draw(
        &self,
        module: &ShaderModule,
        geometry: &[&EntryPointInfo],
        fragment: &EntryPointInfo,
        keys: Keys,
    ) -> Outcome {
        let Self { gpu, .. } = self;
        let (bound, constants) =
            (self.bind(&[geometry, &[fragment]].concat())?, self.constants(None)?);
        let constants = &Vec::from_iter(constants.iter().map(|(key, value)| (&**key, *value)));
        let compilation_options = PipelineCompilationOptions { constants, ..Default::default() };
        let colors = match keys.get("targets") {
            Some(_) => Vec::from_iter(
                keys.list("targets").iter().map(|it| self.target(it.as_str().unwrap())),
            ),
            None => vec![self.target("color")],
        };
        let depth = keys.text("depth").map(|name| self.target(name));
        let (_, any_target) = colors.first().or(depth.as_ref()).expect("a target");
        let (count, views) = (any_target.sample_count(), any_target.depth_or_array_layers());
        let multiview_mask = NonZeroU32::new((1 << views) - 1).filter(|_| views > 1);

        let with_second = |dst_factor| BlendComponent { dst_factor, ..BlendComponent::REPLACE };
        let blend = BlendState {
            color: with_second(BlendFactor::Src1),
            alpha: with_second(BlendFactor::Src1Alpha),
        };
        let blend = (keys.flag("dual_source") == Some(true)).then_some(blend);
        let target = |(location, (_, texture)): (u32, &(_, &Texture))| {
            let is_written = fragment.outputs.iter().any(|it| it.location == Some(location));
            let write_mask = if is_written { ColorWrites::ALL } else { ColorWrites::empty() };
            Some(ColorTargetState { format: texture.format(), blend, write_mask })
        };
        let targets = &Vec::from_iter((0..).zip(&colors).map(target));
        let attributes = Vec::from_iter(keys.tables("attributes").map(|keys| {
            let format = values::texture_format(keys.text("format").unwrap());
            let bytes = values::to_bytes(&Encoding::of_format(format).0.all(keys.get("data")));
            let attribute = VertexAttribute {
                format: values::vertex_format(format),
                offset: 0,
                shader_location: keys.number("location", 0),
            };
            ([attribute], gpu.buffer(BufferUsages::VERTEX, &bytes))
        }));
        let buffers = &Vec::from_iter(attributes.iter().map(|(attributes, _)| {
            Some(VertexBufferLayout {
                array_stride: attributes[0].format.size(),
                step_mode: VertexStepMode::Vertex,
                attributes,
            })
        }));

        let (last, task) = geometry.split_last().unwrap();
        let descriptor = RenderPipelineDescriptor {
            vertex: VertexState {
                module,
                entry_point: Some(&last.name),
                compilation_options: compilation_options.clone(),
                buffers,
            },
            fragment: Some(FragmentState {
                module,
                entry_point: Some(&fragment.name),
                compilation_options,
                targets,
            }),
            depth_stencil: depth.map(|_| gpu::depth_state(CompareFunction::Less)),
            multisample: MultisampleState { count, ..Default::default() },
            multiview_mask,
            ..gpu::render_descriptor(module, Some(&bound.layout))
        };
        let is_mesh = last.stage == Stage::Mesh;
        let pipeline = self.compile(|| match is_mesh {
            false => gpu.create_render_pipeline(&descriptor),
            true => {
                let mut descriptor = gpu::mesh_descriptor(
                    descriptor,
                    task.first().map(|it| &*it.name),
                    Some(&last.name),
                );
                descriptor.primitive.topology = mesh_topology(last);
                gpu.create_mesh_pipeline(&descriptor)
            }
        })?;

        // Nothing can be copied into a multisampled texture, so each draw clears it.
        let color_load = if count > 1 { LoadOp::Clear(Color::TRANSPARENT) } else { LoadOp::Load };
        let depth_load = if count > 1 { LoadOp::Clear(1.0) } else { LoadOp::Load };
        gpu.submit(|encoder| {
            let mut pass = encoder.begin_render_pass(&RenderPassDescriptor {
                color_attachments: &Vec::from_iter(
                    colors.iter().map(|it| gpu::attachment(it.0, color_load)),
                ),
                depth_stencil_attachment: depth.map(|it| gpu::depth_attachment(it.0, depth_load)),
                multiview_mask,
                ..Default::default()
            });
            pass.set_pipeline(&pipeline);
            (0..)
                .zip(&bound.groups)
                .for_each(|(index, group)| pass.set_bind_group(index, group, &[]));
            (0..)
                .zip(&attributes)
                .for_each(|(slot, (_, buffer))| pass.set_vertex_buffer(slot, buffer.slice(..)));
            if !bound.immediates.is_empty() {
                pass.set_immediates(0, &bound.immediates);
            }
            self.issue_draws(&mut pass, keys, is_mesh);
        });
        Ok(())
    }

    fn issue_draws(&self, pass: &mut RenderPass, keys: Keys, is_mesh: bool) {
        let [vertices, instances] = [keys.number("vertices", 3), keys.number("instances", 1)];
        let [vertex, instance] = ["first_vertex", "first_instance"].map(|key| keys.number(key, 0));
        let (draws, [x, y, z]) = (keys.number("draws", 1), keys.extent("workgroups"));
        let repeated = |words: &[u32]| {
            self.gpu
                .buffer(BufferUsages::INDIRECT, bytemuck::cast_slice(&words.repeat(draws as usize)))
        };
        match (is_mesh, draws) {
            (false, 1) => pass.draw(vertex..vertex + vertices, instance..instance + instances),
            (false, _) => pass.multi_draw_indirect(
                &repeated(&[vertices, instances, vertex, instance]),
                0,
                draws,
            ),
            (true, 1) => pass.draw_mesh_tasks(x, y, z),
            (true, _) => pass.multi_draw_mesh_tasks_indirect(&repeated(&[x, y, z]), 0, draws),
        }
    }
}

fn stage_bit(stage: Stage) -> ShaderStages {
    match stage {
        Stage::Vertex => ShaderStages::VERTEX,
        Stage::Fragment => ShaderStages::FRAGMENT,
        Stage::Task => ShaderStages::TASK,
        Stage::Mesh => ShaderStages::MESH,
        _ => ShaderStages::COMPUTE,
    }
}

fn mesh_topology(mesh: &EntryPointInfo) -> PrimitiveTopology {
    let has = |builtin| mesh.outputs.iter().any(|it| it.builtin == Some(builtin));
    match (has("point_index"), has("line_indices")) {
        (true, _) => PrimitiveTopology::PointList,
        (_, true) => PrimitiveTopology::LineList,
        _ => PrimitiveTopology::TriangleList,
    }
}

/// A resource's elements, in the lists that wgpu takes. Only one of them has any.
#[derive(Default)]
struct Elements<'a> {
    buffers: Vec<BufferBinding<'a>>,
    views: Vec<&'a TextureView>,
    samplers: Vec<&'a Sampler>,
    scenes: Vec<&'a Tlas>,
}

impl<'a> Elements<'a> {
    fn of<T>(elements: &'a [(Element, T)]) -> Self {
        let mut lists = Self::default();
        for (element, _) in elements {
            match element {
                Element::Buffer(buffer) => lists.buffers.push(buffer.as_entire_buffer_binding()),
                Element::Texture(view, _) => lists.views.push(view),
                Element::Sampler(sampler) => lists.samplers.push(sampler),
                Element::Scene(scene) => lists.scenes.push(scene),
            }
        }
        lists
    }

    fn resource(&self, entry: &BindGroupLayoutEntry) -> BindingResource<'_> {
        match (entry.ty, entry.count.is_some()) {
            (BindingType::Buffer { .. }, false) => BindingResource::Buffer(self.buffers[0].clone()),
            (BindingType::Buffer { .. }, true) => BindingResource::BufferArray(&self.buffers),
            (BindingType::Sampler(_), false) => BindingResource::Sampler(self.samplers[0]),
            (BindingType::Sampler(_), true) => BindingResource::SamplerArray(&self.samplers),
            (BindingType::AccelerationStructure { .. }, false) => self.scenes[0].as_binding(),
            (BindingType::AccelerationStructure { .. }, true) => {
                BindingResource::AccelerationStructureArray(&self.scenes)
            }
            (_, false) => BindingResource::TextureView(self.views[0]),
            (_, true) => BindingResource::TextureViewArray(&self.views),
        }
    }
}
