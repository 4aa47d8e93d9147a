//! The checks of each draw and dispatch. Each case runs on plain wgpu too, which must agree.

use wgslc_wgpu::wgpu::*;

use crate::Outcome;
use crate::gpu::*;

crate::tests![
    a_dispatch_needs_large_enough_buffers,
    a_change_of_pipeline_or_group_is_checked_again,
    the_last_of_many_buffers_is_checked,
    every_kind_of_draw_is_checked,
    a_bundle_is_checked,
    the_same_state_is_set_again_after_a_bundle,
    the_same_group_takes_new_offsets,
    a_refused_command_buffer_does_not_run,
    immediates_must_be_set,
    a_bundle_clears_immediates,
    a_derived_layout_serves_one_pipeline,
    each_element_of_an_array_is_checked,
    a_group_of_the_real_device_is_not_trusted,
];

/// Runs `case` on wgslc, where an error must have `text`, and on plain wgpu, where any will do.
fn on_both(backend: Backend, features: Features, text: &str, case: impl Fn(&Gpu, &str)) -> Outcome {
    case(&Gpu::with(backend, Mode::Lenient, features)?, text);
    case(&Gpu::with(backend, Mode::PlainWgpu, features)?, "");
    Ok(())
}

const TOO_SMALL: &str = "needs 16 bytes at `@group(0) @binding(5)`, but the bind group has 4 bytes";
const WRITES_FOUR: &str = "
    @group(0) @binding(5) var<storage, read_write> out: vec4u;
    @compute @workgroup_size(1) fn main() { out = vec4(1, 2, 3, 4); }";
const WRITES_ONE: &str = "
    @group(0) @binding(5) var<storage, read_write> out: u32;
    @compute @workgroup_size(1) fn main() { out = 1; }";

fn part(buffer: &Buffer, offset: u64, size: u64) -> BindingResource<'_> {
    BindingResource::Buffer(BufferBinding { buffer, offset, size: BufferSize::new(size) })
}

fn a_dispatch_needs_large_enough_buffers(backend: Backend) -> Outcome {
    on_both(backend, Features::empty(), TOO_SMALL, |gpu, text| {
        let layout = gpu.group_layout(&[entry(5, STORAGE)]);
        let pipeline = gpu.compute(WRITES_FOUR, Some(&gpu.layout(&[&layout], 0)));
        let (small, large) = (gpu.words(&[0]), gpu.words(&[0; 65]));
        for resource in [small.as_entire_binding(), part(&large, 0, 4), part(&large, 256, 0)] {
            let group = gpu.group(&layout, &[(5, resource)]);
            gpu.refuses(text, || gpu.dispatch(&pipeline, &[&group]));
        }
        let counts = gpu.buffer(BufferUsages::INDIRECT, bytemuck::cast_slice(&[1u32; 3]));
        gpu.refuses(text, || {
            gpu.submit(|encoder| {
                let mut pass = encoder.begin_compute_pass(&Default::default());
                pass.set_bind_group(0, &gpu.group(&layout, &[(5, small.as_entire_binding())]), &[]);
                pass.set_pipeline(&pipeline);
                pass.dispatch_workgroups_indirect(&counts, 0);
            })
        });
        gpu.refuses("BindGroup to be set", || gpu.dispatch(&pipeline, &[]));
        gpu.dispatch(&pipeline, &[&gpu.group(&layout, &[(5, part(&large, 0, 16))])]);
        assert_eq!(gpu.read(&large)[..5], [1, 2, 3, 4, 0]);
    })
}

/// Dispatches each pipeline with its group, in one pass.
fn dispatch_each<'a>(
    gpu: &Gpu,
    steps: impl IntoIterator<Item = (&'a ComputePipeline, &'a BindGroup)>,
) {
    gpu.submit(|encoder| {
        let mut pass = encoder.begin_compute_pass(&Default::default());
        for (pipeline, group) in steps {
            pass.set_pipeline(pipeline);
            pass.set_bind_group(0, group, &[]);
            pass.dispatch_workgroups(1, 1, 1);
        }
    });
}

fn a_change_of_pipeline_or_group_is_checked_again(backend: Backend) -> Outcome {
    on_both(backend, Features::empty(), TOO_SMALL, |gpu, text| {
        let layout = gpu.group_layout(&[entry(5, STORAGE)]);
        let pipeline = |source| gpu.compute(source, Some(&gpu.layout(&[&layout], 0)));
        let (four, one) = (&pipeline(WRITES_FOUR), &pipeline(WRITES_ONE));
        let [small, large] = &[1, 4].map(|words| {
            gpu.group(&layout, &[(5, gpu.words(&vec![0; words]).as_entire_binding())])
        });
        dispatch_each(gpu, [(four, large), (one, small), (four, large), (one, large)]);
        for steps in [
            &[(one, small), (four, small)][..],
            &[(four, large), (four, small)],
            &[(one, large), (four, small)],
            // Having passed once must not excuse a pipeline.
            &[(four, large), (one, large), (four, small)],
            &[(four, large), (one, large), (one, small), (four, small)],
        ] {
            gpu.refuses(text, || dispatch_each(gpu, steps.iter().copied()));
        }
        // Nor may it inherit the approval of one that it evicts from the pass's table.
        let many = Vec::from_iter((0..64).map(|_| pipeline(WRITES_ONE)));
        gpu.refuses(text, || dispatch_each(gpu, many.iter().chain([four]).map(|it| (it, small))));
    })
}

fn the_last_of_many_buffers_is_checked(backend: Backend) -> Outcome {
    on_both(backend, Features::empty(), "needs 16 bytes at `@group(0) @binding(9)`", |gpu, text| {
        let types =
            (0..10).map(|binding| entry(binding, if binding < 9 { UNIFORM } else { STORAGE }));
        let layout = gpu.group_layout(&types.collect::<Vec<_>>());
        let pipeline =
            gpu.compute(&WRITES_FOUR.replace("(5)", "(9)"), Some(&gpu.layout(&[&layout], 0)));
        let spare = gpu.words(&[0; 4]);
        let [large, small] = [gpu.words(&[0; 4]), gpu.words(&[0])].map(|last| {
            let buffer =
                |binding| (binding, if binding < 9 { &spare } else { &last }.as_entire_binding());
            gpu.group(&layout, &Vec::from_iter((0..10).rev().map(buffer)))
        });
        dispatch_each(gpu, [(&pipeline, &large)]);
        gpu.refuses(text, || dispatch_each(gpu, [(&pipeline, &large), (&pipeline, &small)]));
    })
}

/// A pipeline that draws the last of four words, with a group that is too small and one that fits.
fn reads_four(gpu: &Gpu) -> (RenderPipeline, BindGroup, BindGroup) {
    let source = "
        @group(0) @binding(5) var<uniform> words: vec4u;
        @fragment fn main() -> @location(0) u32 { return words.w; }";
    let layout = gpu.group_layout(&[entry(5, UNIFORM)]);
    let group = |words| gpu.group(&layout, &[(5, gpu.words(words).as_entire_binding())]);
    let pipeline = gpu.render(&format!("{source}{COVER}"), Some(&gpu.layout(&[&layout], 0)));
    (pipeline, group(&[1]), group(&[1, 2, 3, 4]))
}

fn every_kind_of_draw_is_checked(backend: Backend) -> Outcome {
    let counted =
        Features::MULTI_DRAW_INDIRECT_COUNT & Gpu::new(backend, Mode::Lenient).adapter.features();
    on_both(backend, counted, TOO_SMALL, |gpu, text| {
        let (pipeline, small, large) = reads_four(gpu);
        let indices = gpu.buffer(BufferUsages::INDEX, bytemuck::cast_slice(&[0u32, 1, 2]));
        let counts = &gpu.buffer(BufferUsages::INDIRECT, bytemuck::cast_slice(&[3u32, 1, 0, 0, 0]));
        let draws: [&dyn Fn(&mut RenderPass); _] = [
            &|pass| pass.draw(0..3, 0..1),
            &|pass| pass.draw_indexed(0..3, 0, 0..1),
            &|pass| pass.draw_indirect(counts, 0),
            &|pass| pass.draw_indexed_indirect(counts, 0),
            &|pass| pass.multi_draw_indirect(counts, 0, 1),
            &|pass| pass.multi_draw_indexed_indirect(counts, 0, 1),
            &|pass| pass.multi_draw_indirect_count(counts, 0, counts, 4, 1),
            &|pass| pass.multi_draw_indexed_indirect_count(counts, 0, counts, 4, 1),
        ];
        for draw in &draws[..if counted.is_empty() { 6 } else { 8 }] {
            let with = |group: &BindGroup| {
                gpu.draw(1, |pass| {
                    pass.set_pipeline(&pipeline);
                    pass.set_bind_group(0, group, &[]);
                    pass.set_index_buffer(indices.slice(..), IndexFormat::Uint32);
                    draw(pass);
                })
            };
            assert_eq!(gpu.refuses(text, || with(&small)), [0]);
            assert_eq!(with(&large), [4]);
        }
    })
}

fn bundle<'a>(gpu: &Gpu, record: impl FnOnce(&mut RenderBundleEncoder<'a>)) -> RenderBundle {
    let mut encoder = gpu.create_render_bundle_encoder(&RenderBundleEncoderDescriptor {
        color_formats: &[Some(TextureFormat::R32Uint)],
        sample_count: 1,
        ..Default::default()
    });
    record(&mut encoder);
    encoder.finish(&Default::default())
}

/// Plain wgpu 30 panics at a wrong bundle, so it is not asked.
fn a_bundle_is_checked(backend: Backend) -> Outcome {
    let gpu = Gpu::new(backend, Mode::Lenient);
    let (pipeline, small, large) = reads_four(&gpu);
    let with = |group| {
        bundle(&gpu, |encoder| {
            encoder.set_pipeline(&pipeline);
            encoder.set_bind_group(0, Some(group), &[]);
            encoder.draw(0..3, 0..1);
        })
    };
    let (invalid, valid) = (gpu.refuses(TOO_SMALL, || with(&small)), with(&large));
    assert_eq!(gpu.draw(1, |pass| pass.execute_bundles([&valid])), [4]);
    let both = || gpu.draw(1, |pass| pass.execute_bundles([&valid, &invalid]));
    assert_eq!(gpu.refuses("invalid render bundle", both), [0]);
    // An empty list of bundles must not make the pass forget what to check.
    gpu.refuses("", || {
        gpu.draw(1, |pass| {
            pass.set_pipeline(&pipeline);
            pass.set_bind_group(0, &small, &[]);
            pass.execute_bundles([]);
            pass.draw(0..3, 0..1);
        })
    });
    Ok(())
}

fn the_same_state_is_set_again_after_a_bundle(backend: Backend) -> Outcome {
    on_both(backend, Features::empty(), "", |gpu, _| {
        let (pipeline, _, large) = reads_four(gpu);
        let empty = bundle(gpu, |_| {});
        let drawn = gpu.draw(1, |pass| {
            for _ in 0..2 {
                pass.execute_bundles([&empty]);
                pass.set_pipeline(&pipeline);
                pass.set_bind_group(0, &large, &[]);
            }
            pass.draw(0..3, 0..1);
        });
        assert_eq!(drawn, [4]);
    })
}

fn the_same_group_takes_new_offsets(backend: Backend) -> Outcome {
    on_both(backend, Features::empty(), "", |gpu, _| {
        let source = "
            @group(0) @binding(5) var<uniform> word: u32;
            @fragment fn main() -> @location(0) u32 { return word; }";
        let ty = BindingType::Buffer {
            ty: BufferBindingType::Uniform,
            has_dynamic_offset: true,
            min_binding_size: None,
        };
        let layout = gpu.group_layout(&[entry(5, ty)]);
        let pipeline = gpu.render(&format!("{source}{COVER}"), Some(&gpu.layout(&[&layout], 0)));
        let words = gpu.words(&Vec::from_iter(0..128));
        let group = gpu.group(&layout, &[(5, part(&words, 0, 16))]);
        let with = |offsets: [&[u32]; 2]| {
            gpu.draw(1, |pass| {
                pass.set_pipeline(&pipeline);
                offsets.into_iter().for_each(|offsets| pass.set_bind_group(0, &group, offsets));
                pass.draw(0..3, 0..1);
            })
        };
        assert_eq!(with([&[0], &[256]]), [64]);
        gpu.refuses("offset", || with([&[0], &[]]));
    })
}

fn a_refused_command_buffer_does_not_run(backend: Backend) -> Outcome {
    on_both(backend, Features::empty(), TOO_SMALL, |gpu, text| {
        let layout = gpu.group_layout(&[entry(5, STORAGE)]);
        let pipeline = gpu.compute(WRITES_FOUR, Some(&gpu.layout(&[&layout], 0)));
        let buffer = gpu.words(&[0; 4]);
        let mut encoder = gpu.create_command_encoder(&Default::default());
        let mut pass = encoder.begin_compute_pass(&Default::default());
        pass.set_pipeline(&pipeline);
        for size in [16, 4] {
            pass.set_bind_group(0, &gpu.group(&layout, &[(5, part(&buffer, 0, size))]), &[]);
            pass.dispatch_workgroups(1, 1, 1);
        }
        drop(pass);
        let commands = gpu.refuses(text, || encoder.finish());
        gpu.refuses("Queue::submit", || gpu.queue.submit([commands]));
        assert_eq!(gpu.read(&buffer), [0; 4]);
    })
}

fn immediates_must_be_set(backend: Backend) -> Outcome {
    let source = "
        struct Data { first: u32, rest: vec2u }
        var<immediate> data: Data;
        @group(0) @binding(0) var<storage, read_write> out: u32;
        @compute @workgroup_size(1) fn main() { out = data.first + data.rest.x + data.rest.y; }";
    // On OpenGL, the pipeline is wgpu's, and so is the message.
    let text = if backend == Backend::Gl { "" } else { "bytes 8..16 of the immediate data" };
    on_both(backend, Features::IMMEDIATES, text, |gpu, text| {
        let (pipeline, out) = (gpu.compute(source, None), gpu.words(&[0]));
        let group = gpu.group(&pipeline.get_bind_group_layout(0), &[(0, out.as_entire_binding())]);
        let with = |parts: &[(u32, &[u32])]| {
            gpu.submit(|encoder| {
                let mut pass = encoder.begin_compute_pass(&Default::default());
                pass.set_pipeline(&pipeline);
                pass.set_bind_group(0, &group, &[]);
                parts
                    .iter()
                    .for_each(|&(at, words)| pass.set_immediates(at, bytemuck::cast_slice(words)));
                pass.dispatch_workgroups(1, 1, 1);
            })
        };
        gpu.refuses("", || with(&[]));
        gpu.refuses(text, || with(&[(0, &[1, 9])]));
        // The padding need not be set.
        with(&[(0, &[1]), (8, &[20, 300])]);
        assert_eq!(gpu.read(&out), [321]);
    })
}

fn a_bundle_clears_immediates(backend: Backend) -> Outcome {
    let source =
        "var<immediate> word: u32; @fragment fn main() -> @location(0) u32 { return word; }";
    on_both(backend, Features::IMMEDIATES, "", |gpu, text| {
        let pipeline = gpu.render(&format!("{source}{COVER}"), Some(&gpu.layout(&[], 4)));
        let seven = bundle(gpu, |encoder| {
            encoder.set_pipeline(&pipeline);
            encoder.set_immediates(0, &7u32.to_le_bytes());
            encoder.draw(0..3, 0..1);
        });
        assert_eq!(gpu.draw(1, |pass| pass.execute_bundles([&seven])), [7]);
        gpu.refuses(text, || {
            gpu.draw(1, |pass| {
                pass.set_pipeline(&pipeline);
                pass.set_immediates(0, &[0; 4]);
                pass.draw(0..3, 0..1);
                pass.execute_bundles([&seven]);
                pass.set_pipeline(&pipeline);
                pass.draw(0..3, 0..1);
            })
        });
    })
}

fn a_derived_layout_serves_one_pipeline(backend: Backend) -> Outcome {
    on_both(backend, Features::empty(), "derived from `layout: None`", |gpu, text| {
        let [first, second] = [(); 2].map(|()| gpu.compute(WRITES_FOUR, None));
        let derived = first.get_bind_group_layout(0);
        let ty = buffer_type(BufferBindingType::Storage { read_only: false }, 16);
        let equal = gpu.group_layout(&[BindGroupLayoutEntry {
            visibility: ShaderStages::COMPUTE,
            ..entry(5, ty)
        }]);
        let explicit = gpu.compute(WRITES_FOUR, Some(&gpu.layout(&[&equal], 0)));
        let group = |layout: &_, words: &[_]| {
            gpu.group(layout, &[(5, gpu.words(words).as_entire_binding())])
        };

        gpu.dispatch(&first, &[&group(&derived, &[0; 4])]);
        gpu.dispatch(&explicit, &[&group(&explicit.get_bind_group_layout(0), &[0; 4])]);
        gpu.refuses("16", || group(&derived, &[0]));
        gpu.refuses(text, || gpu.dispatch(&second, &[&group(&derived, &[0; 4])]));
        gpu.refuses(text, || gpu.dispatch(&explicit, &[&group(&derived, &[0; 4])]));
        gpu.refuses(text, || gpu.dispatch(&first, &[&group(&equal, &[0; 4])]));
        gpu.refuses(text, || gpu.layout(&[&derived], 0));
    })
}

/// wgpu itself looks only at the last element.
fn each_element_of_an_array_is_checked(backend: Backend) -> Outcome {
    let source = "
        enable wgpu_binding_array;
        struct Words { all: vec4u }
        @group(0) @binding(5) var<storage, read_write> out: binding_array<Words, 2>;
        @compute @workgroup_size(1) fn main() { out[0].all = vec4(1); }";
    let features = Features::BUFFER_BINDING_ARRAY | Features::STORAGE_RESOURCE_BINDING_ARRAY;
    let gpu = Gpu::with(backend, Mode::Lenient, features)?;
    let layout =
        gpu.group_layout(&[BindGroupLayoutEntry { count: 2.try_into().ok(), ..entry(5, STORAGE) }]);
    let pipeline = gpu.compute(source, Some(&gpu.layout(&[&layout], 0)));
    let buffers = [gpu.words(&[0]), gpu.words(&[0; 4])];
    let elements = buffers.each_ref().map(Buffer::as_entire_buffer_binding);
    let group = gpu.group(&layout, &[(5, BindingResource::BufferArray(&elements))]);
    gpu.refuses(TOO_SMALL, || gpu.dispatch(&pipeline, &[&group]));
    Ok(())
}

fn a_group_of_the_real_device_is_not_trusted(backend: Backend) -> Outcome {
    let gpu = Gpu::new(backend, Mode::Lenient);
    let real = Gpu { device: wgslc_wgpu::real_device(&gpu).clone(), ..gpu.clone() };
    let entries = [entry(5, STORAGE)];
    let pipeline = gpu.compute(WRITES_FOUR, Some(&gpu.layout(&[&gpu.group_layout(&entries)], 0)));
    let group =
        real.group(&real.group_layout(&entries), &[(5, gpu.words(&[0]).as_entire_binding())]);
    gpu.refuses("needs 16 bytes", || gpu.dispatch(&pipeline, &[&group]));
    Ok(())
}
