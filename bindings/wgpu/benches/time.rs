//! Times wgslc beside plain wgpu: from source to pipeline, and to record and submit 10,000 draws.
//!
//! The two take turns in one process, and each figure is a median. It fails if a pipeline takes
//! longer on wgslc, or the draws take 5% longer, by the time that the calling thread computes.
//! `cargo bench -- WORD` times only the rows that have that word.

#[path = "../tests/suite/gpu.rs"]
#[expect(dead_code, reason = "the tests use more of it")]
mod gpu;

use std::process::ExitCode;
use std::time::Instant;

use cpu_time::ThreadTime;
use wgslc::Stage;
use wgslc::reflect::{EntryPointInfo, VaryingInfo};
use wgslc_wgpu::wgpu::*;

use self::gpu::*;

struct Skip(#[expect(dead_code, reason = "nothing is skipped here")] String);

const SHADERS: [(&str, &str); 5] = [
    ("terrain", include_str!("../examples/scene/terrain.wgsl")),
    ("forward_lighting", include_str!("../../../benches/shaders/forward_lighting.wgsl")),
    ("radix_sort", include_str!("../../../benches/shaders/radix_sort.wgsl")),
    ("ray_marching", include_str!("../../../benches/shaders/ray_marching.wgsl")),
    ("skinning", include_str!("../../../benches/shaders/skinning.wgsl")),
];
const DRAWS: usize = 10_000;
const DRAW_ROWS: [(&str, Between); 4] = [
    ("with nothing between", Between::Nothing),
    ("each with the same state again", Between::Repeats),
    ("each with its group and buffer", Between::Resources),
    ("each with its pipeline too", Between::Everything),
];
const MOST_RATIO_FOR_DRAWS: f64 = 1.05;
const ROUNDS: usize = 101;

/// What is set before each draw.
#[derive(Clone, Copy)]
enum Between {
    Nothing,
    /// The pipeline and the bind group that are already set.
    Repeats,
    /// A bind group and a vertex buffer, and after every hundred draws a pipeline.
    Resources,
    Everything,
}

fn main() -> ExitCode {
    // SAFETY: there is no other thread yet.
    unsafe {
        std::env::set_var("WGPU_VALIDATION", "0");
        std::env::set_var("WGPU_DEBUG", "0");
        std::env::set_var("MESA_SHADER_CACHE_DISABLE", "true");
    }
    let backends = Backends::from_env().unwrap_or(Backends::VULKAN);
    let backend = Backend::ALL.into_iter().find(|&it| backends.contains(it.into())).unwrap();
    let gpus = [Mode::Lenient, Mode::PlainWgpu].map(|mode| Gpu::new(backend, mode));
    println!("{}, {backend}", gpus[0].adapter.get_info().name);
    println!("{:44}{:>10}{:>10}{:>8}{:>10}", "microseconds", "wgslc", "wgpu", "ratio", "by clock");

    let word = std::env::args().skip(1).find(|it| !it.starts_with('-')).unwrap_or_default();
    let mut is_fast = true;
    for (name, source) in SHADERS {
        let reflection = wgslc::Module::new(name, source).unwrap().reflect(&Default::default());
        let entry_points = reflection.unwrap().entry_points;
        let create = |side: usize, _| create_pipelines(&gpus[side], source, &entry_points);
        let row = format!("pipelines of {name}");
        is_fast &= !row.contains(&word) || compare(&row, &gpus, create) <= 1.0;
    }
    // Where a scene's objects happen to lie in memory changes its time by a few per cent.
    let scenes = [(); 7].map(|()| gpus.each_ref().map(Scene::new));
    for (name, between) in DRAW_ROWS {
        let draw = |side: usize, round: usize| {
            scenes[round % scenes.len()][side].draw(&gpus[side], between)
        };
        let row = format!("10,000 draws, {name}");
        is_fast &= !row.contains(&word) || compare(&row, &gpus, draw) <= MOST_RATIO_FOR_DRAWS;
    }
    if is_fast { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Prints a row, and returns its ratio. `work` is given the side and the round. Dropping a result,
/// and the device's own work, are not timed.
fn compare<T>(name: &str, gpus: &[Gpu; 2], work: impl Fn(usize, usize) -> T) -> f64 {
    let (mut computed, mut by_clock) = ([[0.0; 2]; ROUNDS], [[0.0; 2]; ROUNDS]);
    for round in 0..ROUNDS {
        for side in [round % 2, 1 - round % 2] {
            let (clock, thread) = (Instant::now(), ThreadTime::now());
            let _result = work(side, round);
            computed[round][side] = thread.elapsed().as_secs_f64() * 1e6;
            by_clock[round][side] = clock.elapsed().as_secs_f64() * 1e6;
            gpus[side].poll(PollType::wait_indefinitely()).unwrap();
        }
    }
    let median = |mut all: [f64; ROUNDS]| *all.select_nth_unstable_by(ROUNDS / 2, f64::total_cmp).1;
    let [ours, theirs] = [0, 1].map(|side| median(computed.map(|times| times[side])));
    // The machine's speed drifts, but little within a round.
    let [ratio, by_clock] =
        [computed, by_clock].map(|all| median(all.map(|[ours, theirs]| ours / theirs)));
    println!("{name:44}{ours:10.0}{theirs:10.0}{ratio:8.3}{by_clock:10.3}");
    ratio
}

/// A pipeline for each compute and each fragment shader. A lone vertex shader draws only depth.
fn create_pipelines(
    gpu: &Gpu,
    source: &str,
    entry_points: &[EntryPointInfo],
) -> impl Sized + use<> {
    let module = &gpu.module(source);
    let of_stage = |stage| entry_points.iter().filter(move |entry| entry.stage == stage);
    let compute = Vec::from_iter(of_stage(Stage::Compute).map(|entry| {
        gpu.create_compute_pipeline(&ComputePipelineDescriptor {
            entry_point: Some(&entry.name),
            ..compute_descriptor(module, None)
        })
    }));
    let render = of_stage(Stage::Vertex).next().map(|vertex| {
        let attributes = &Vec::from_iter(vertex.inputs.iter().filter_map(attribute));
        let buffers = &[Some(VertexBufferLayout {
            array_stride: 16,
            step_mode: VertexStepMode::Vertex,
            attributes,
        })];
        let targets = &[Some(TextureFormat::Rgba8Unorm.into())];
        let fragment = of_stage(Stage::Fragment).next().map(|entry| FragmentState {
            entry_point: Some(&entry.name),
            targets,
            ..fragment_state(module)
        });
        let mut descriptor =
            RenderPipelineDescriptor { fragment, ..render_descriptor(module, None) };
        descriptor.vertex =
            VertexState { entry_point: Some(&vertex.name), buffers, ..descriptor.vertex };
        descriptor.depth_stencil = Some(depth_state(CompareFunction::Less));
        gpu.create_render_pipeline(&descriptor)
    });
    (compute, render)
}

fn attribute(input: &VaryingInfo) -> Option<VertexAttribute> {
    let format =
        if input.ty.contains("u32") { VertexFormat::Uint32x4 } else { VertexFormat::Float32x4 };
    Some(VertexAttribute { format, offset: 0, shader_location: input.location? })
}

/// The layout has no minimum size, so that the draws must be checked.
struct Scene {
    pipelines: [RenderPipeline; 2],
    groups: Vec<BindGroup>,
    vertices: Buffer,
    target: TextureView,
}

impl Scene {
    fn new(gpu: &Gpu) -> Self {
        let source = "
            @group(0) @binding(0) var<uniform> words: vec4u;
            @vertex fn vertex(@location(0) at: vec4f) -> @builtin(position) vec4f { return at; }
            @fragment fn fragment() -> @location(0) u32 { return words.w; }";
        let (module, group_layout) = (gpu.module(source), gpu.group_layout(&[entry(0, UNIFORM)]));
        let layout = gpu.layout(&[&group_layout], 0);
        let attributes = &vertex_attr_array![0 => Float32x4];
        let buffers = [Some(VertexBufferLayout {
            array_stride: 16,
            step_mode: VertexStepMode::Vertex,
            attributes,
        })];
        let mut descriptor = render_descriptor(&module, Some(&layout));
        descriptor.vertex.buffers = &buffers;
        // Their sizes differ, so that no check can be spared.
        let group = |words| {
            gpu.group(&group_layout, &[(0, gpu.words(&vec![0; words]).as_entire_binding())])
        };
        Self {
            pipelines: [(); 2].map(|()| gpu.create_render_pipeline(&descriptor)),
            groups: (4..104).map(group).collect(),
            vertices: gpu.buffer(BufferUsages::VERTEX, &[0; 48 * 100]),
            target: gpu.target(TextureFormat::R32Uint, 1).create_view(&Default::default()),
        }
    }

    fn draw(&self, gpu: &Gpu, between: Between) {
        gpu.submit(|encoder| {
            let color_attachments = &[attachment(&self.target, LoadOp::Load)];
            let mut pass = encoder.begin_render_pass(&RenderPassDescriptor {
                color_attachments,
                ..Default::default()
            });
            let bind = |pass: &mut RenderPass, index: usize| {
                pass.set_bind_group(0, &self.groups[index % 100], &[]);
                pass.set_vertex_buffer(0, self.vertices.slice(48 * (index % 100) as u64..));
            };
            pass.set_pipeline(&self.pipelines[0]);
            bind(&mut pass, 0);
            for index in 0..DRAWS {
                match between {
                    Between::Nothing => {}
                    Between::Repeats => {
                        pass.set_pipeline(&self.pipelines[0]);
                        pass.set_bind_group(0, &self.groups[0], &[]);
                    }
                    Between::Resources => {
                        if index % 100 == 0 {
                            pass.set_pipeline(&self.pipelines[index / 100 % 2]);
                        }
                        bind(&mut pass, index);
                    }
                    Between::Everything => {
                        pass.set_pipeline(&self.pipelines[index % 2]);
                        bind(&mut pass, index);
                    }
                }
                pass.draw(0..3, 0..1);
            }
        });
    }
}
