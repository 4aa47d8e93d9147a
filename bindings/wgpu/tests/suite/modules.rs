//! Devices, shader modules and errors.

use std::sync::{Arc, Mutex};

use pollster::block_on;
use wgslc_wgpu::wgpu::*;
use wgslc_wgpu::{Settings, real_adapter, real_device, statistics};

use crate::gpu::*;
use crate::{Outcome, Skip};

crate::tests![
    the_validation_layer_is_on,
    an_error_reaches_scopes_and_compilation_info,
    errors_go_where_wgpu_sends_them,
    scopes_belong_to_their_thread,
    modules_are_checked_with_the_devices_features,
    naga_laxness_is_a_warning_unless_strict,
    what_only_wgpu_accepts_is_left_to_it,
    what_only_wgslc_accepts_runs,
    passthrough_is_hidden_unless_asked_for,
    other_backends_are_left_to_wgpu,
    the_real_device_shares_resources,
    a_destroyed_device_reports_nothing,
];

const WRONG: &str = "// é\nconst é = sqr(2.0);";

/// Silence from the layer means nothing unless it would have spoken.
fn the_validation_layer_is_on(backend: Backend) -> Outcome {
    if backend != Backend::Vulkan || std::env::var_os("VK_LAYER_PATH").is_none() {
        return Err(Skip("`VK_LAYER_PATH` does not name Vulkan's layer".into()));
    }
    let gpu = Gpu::with(backend, Mode::Lenient, Features::PASSTHROUGH_SHADERS)?;
    let source =
        "enable f16; var<private> x: f16; @compute @workgroup_size(1) fn main() { x += 1; }";
    let module = wgslc::Module::new("f16", source).unwrap();
    let output = module.compile(wgslc::Target::Spirv, &Default::default()).unwrap();
    let spirv = output.words().map(Into::into);
    let descriptor = ShaderModuleDescriptorPassthrough { spirv, ..Default::default() };
    // SAFETY: the module is never used. It needs a feature that the device was not given.
    drop(unsafe { gpu.create_shader_module_passthrough(descriptor) });
    assert!(take_driver_messages().concat().contains("Float16"));
    Ok(())
}

fn an_error_reaches_scopes_and_compilation_info(backend: Backend) -> Outcome {
    let gpu = Gpu::new(backend, Mode::Lenient);
    let (module, error) = gpu.scoped(|| gpu.module(WRONG));
    for text in ["Device::create_shader_module", "test.wgsl:2:11", "did you mean `sqrt`?"] {
        assert!(error.as_ref().unwrap().contains(text), "{error:?}");
    }
    let [message] = &block_on(module.get_compilation_info()).messages[..] else { panic!() };
    assert_eq!(message.message_type, CompilationMessageType::Error);
    let in_bytes = SourceLocation { line_number: 2, line_position: 12, offset: 17, length: 3 };
    assert_eq!(message.location, Some(in_bytes));

    let pipeline =
        gpu.refuses("invalid", || gpu.create_compute_pipeline(&compute_descriptor(&module, None)));
    gpu.refuses("invalid", || gpu.dispatch(&pipeline, &[]));
    Ok(())
}

fn errors_go_where_wgpu_sends_them(backend: Backend) -> Outcome {
    let gpu = Gpu::new(backend, Mode::Lenient);
    let wrong_buffer = || gpu.buffer(BufferUsages::MAP_READ | BufferUsages::MAP_WRITE, &[]);
    let fatal = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| gpu.module(WRONG)));
    assert!(fatal.unwrap_err().downcast::<String>().unwrap().starts_with("wgpu error: Validation"));

    let uncaptured = Arc::new(Mutex::new(Vec::new()));
    let list = Arc::clone(&uncaptured);
    gpu.on_uncaptured_error(Arc::new(move |error: Error| {
        list.lock().unwrap().push(error.to_string())
    }));
    // The first error wins, whoever found it, and a scope of another kind takes none.
    gpu.refuses("sqrt", || (gpu.module(WRONG), wrong_buffer()));
    gpu.refuses("MAP", || {
        let other = gpu.push_error_scope(ErrorFilter::OutOfMemory);
        let _ = (wrong_buffer(), gpu.module(WRONG));
        assert!(block_on(other.pop()).is_none());
    });
    assert_eq!(gpu.scoped(|| gpu.refuses("sqrt", || gpu.module(WRONG))).1, None);
    assert!(uncaptured.lock().unwrap().is_empty());

    let _ = (gpu.module(WRONG), wrong_buffer());
    let [ours, wgpus] = &uncaptured.lock().unwrap()[..] else { panic!() };
    assert!(ours.contains("sqrt") && wgpus.contains("MAP"));
    Ok(())
}

fn scopes_belong_to_their_thread(backend: Backend) -> Outcome {
    let gpu = Gpu::new(backend, Mode::Lenient);
    let count = Arc::new(Mutex::new(0));
    let counter = Arc::clone(&count);
    gpu.on_uncaptured_error(Arc::new(move |_| *counter.lock().unwrap() += 1));
    let elsewhere = || std::thread::scope(|scope| drop(scope.spawn(|| gpu.module(WRONG))));
    assert_eq!(gpu.scoped(elsewhere).1, None);
    assert_eq!(*count.lock().unwrap(), 1);
    Ok(())
}

fn modules_are_checked_with_the_devices_features(backend: Backend) -> Outcome {
    let cases = [
        ("enable f16; var<private> x: f16;", Features::SHADER_F16),
        ("var<private> x: u64;", Features::SHADER_INT64),
        ("var<immediate> x: u32;", Features::IMMEDIATES),
        ("enable clip_distances;", Features::CLIP_DISTANCES),
    ];
    let without = Gpu::new(backend, Mode::Lenient);
    for (source, feature) in cases {
        without.refuses("test.wgsl:1:", || without.module(source));
        if let Ok(with) = Gpu::with(backend, Mode::Strict, feature) {
            assert_ours(&with.module(source));
        }
    }
    Ok(())
}

fn run_on_word(gpu: &Gpu, source: &str, word: u32) -> (ComputePipeline, u32) {
    let source = format!("@group(0) @binding(0) var<storage, read_write> word: u32; {source}");
    let (pipeline, buffer) = (gpu.compute(&source, None), gpu.words(&[word]));
    let group = gpu.group(&pipeline.get_bind_group_layout(0), &[(0, buffer.as_entire_binding())]);
    gpu.dispatch(&pipeline, &[&group]);
    (pipeline, gpu.read(&buffer)[0])
}

fn naga_laxness_is_a_warning_unless_strict(backend: Backend) -> Outcome {
    let source = "@compute @workgroup_size(1) fn main() { word = word << 4u | 3u; }";
    let lenient = Gpu::new(backend, Mode::Lenient);
    let (pipeline, word) = run_on_word(&lenient, source, 2);
    assert_ours(&pipeline);
    assert_eq!(word, 0x23);

    let source = "fn f(word: u32) -> u32 { return word << 4u | 3u; }";
    let [message] = &block_on(lenient.module(source).get_compilation_info()).messages[..] else {
        panic!()
    };
    assert_eq!(message.message_type, CompilationMessageType::Warning);
    let strict = Gpu::new(backend, Mode::Strict);
    strict.refuses("missing-parentheses", || strict.module(source));
    Ok(())
}

fn what_only_wgpu_accepts_is_left_to_it(backend: Backend) -> Outcome {
    let source = "@compute @workgroup_size(1) fn main() {
        let two = 2u;
        switch word { case two: { word = 3; } default: {} }
    }";
    let gpu = Gpu::new(backend, Mode::Lenient);
    let (pipeline, word) = run_on_word(&gpu, source, 2);
    assert_left_to_wgpu(&pipeline, "test.wgsl");
    assert_eq!(word, 3);
    let counts = statistics(&gpu).unwrap();
    assert_eq!((counts.pipelines_by_wgslc, counts.pipelines_by_wgpu), (0, 1));
    Ok(())
}

fn what_only_wgslc_accepts_runs(backend: Backend) -> Outcome {
    let source = "
        fn raise(to: ptr<storage, u32, read_write>, by: vec2u) { *to += by.x * 10 + by.y; }
        @compute @workgroup_size(1) fn main() { var by: vec2u; by.yx = vec2(1, 2); raise(&word, by); }";
    let plain = Gpu::new(backend, Mode::PlainWgpu);
    let whole = format!("@group(0) @binding(0) var<storage, read_write> word: u32; {source}");
    plain.refuses("create_shader_module", || plain.module(&whole));
    assert_eq!(run_on_word(&Gpu::new(backend, Mode::Lenient), source, 100).1, 121);
    Ok(())
}

fn passthrough_is_hidden_unless_asked_for(backend: Backend) -> Outcome {
    let (ours, plain) = (Gpu::new(backend, Mode::Lenient), Gpu::new(backend, Mode::PlainWgpu));
    assert_eq!(ours.features(), plain.features());
    assert_eq!(ours.limits(), plain.limits());
    // SAFETY: it has no code.
    ours.refuses("PASSTHROUGH_SHADERS", || unsafe {
        ours.create_shader_module_passthrough(Default::default())
    });
    let asked = Gpu::with(backend, Mode::Lenient, Features::PASSTHROUGH_SHADERS)?;
    assert!(asked.features().contains(Features::PASSTHROUGH_SHADERS));
    Ok(())
}

fn other_backends_are_left_to_wgpu(backend: Backend) -> Outcome {
    // With every backend on, the instance is wrapped for the sake of the others.
    for backends in [backend.into(), Backends::all()] {
        let mut settings = Settings::default();
        settings.backends = Backends::all() - backend.into();
        let instance = wgslc_wgpu::instance_with(
            InstanceDescriptor { backends, ..descriptor(backend) },
            settings,
        );
        let adapter = block_on(instance.enumerate_adapters(backend.into())).remove(0);
        take_driver_messages();
        let (device, queue) = block_on(adapter.request_device(&Default::default())).unwrap();
        let gpu = Gpu { adapter, device, queue };
        let (pipeline, word) =
            run_on_word(&gpu, "@compute @workgroup_size(1) fn main() { word++; }", 6);
        assert_left_to_wgpu(&gpu.device, "");
        assert_left_to_wgpu(&pipeline, "");
        assert_eq!(word, 7);
    }
    Ok(())
}

fn the_real_device_shares_resources(backend: Backend) -> Outcome {
    let gpu = Gpu::new(backend, Mode::Lenient);
    assert_ours(&gpu.device);
    let real = Gpu { device: real_device(&gpu).clone(), ..gpu.clone() };
    #[cfg(target_os = "linux")]
    // SAFETY: the handles are not used.
    unsafe {
        let is_vulkan = backend == Backend::Vulkan;
        assert!(gpu.as_hal::<hal::api::Vulkan>().is_none());
        assert_eq!(real.as_hal::<hal::api::Vulkan>().is_some(), is_vulkan);
        assert_eq!(real_adapter(&gpu.adapter).as_hal::<hal::api::Vulkan>().is_some(), is_vulkan);
    }
    assert_eq!(real_adapter(&gpu.adapter).get_info(), gpu.adapter.get_info());
    assert_eq!(gpu.read(&real.words(&[1, 2])), [1, 2]);
    let foreign = real.compute("@compute @workgroup_size(1) fn main() {}", None);
    gpu.refuses("another device", || gpu.dispatch(&foreign, &[]));
    Ok(())
}

fn a_destroyed_device_reports_nothing(backend: Backend) -> Outcome {
    let gpu = Gpu::new(backend, Mode::Strict);
    gpu.destroy();
    assert_eq!(gpu.scoped(|| gpu.compute(WRONG, None)).1, None);
    Ok(())
}
