//! Properties of the whole compiler, checked in process on every shader under `test/`.

pub mod checks;
pub mod mutator;

use std::{fs, panic, thread};

use fastrand::Rng;
use wgslc::{Extensions, Module, ModuleOptions};

crate::trials![
    printed_wgsl_is_the_same_module,
    output_is_the_same_on_every_run_and_thread,
    what_a_pipeline_does_not_use_changes_nothing
];

/// The path and the text of each shader in `test/tint` and `test/run`.
pub fn inputs() -> Vec<(String, String)> {
    let folders = ["tint", "run"].map(|name| format!("{}/test/{name}", env!("CARGO_MANIFEST_DIR")));
    let entries = folders.iter().flat_map(|path| walkdir::WalkDir::new(path).sort_by_file_name());
    let paths = entries.map(|entry| entry.unwrap().path().display().to_string());
    let shaders = paths.filter(|path| path.ends_with(".wgsl"));
    shaders.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

pub fn for_each_valid_input(check: impl Fn(&str, &Module, &ModuleOptions)) {
    let mut options = ModuleOptions::default();
    options.enabled_extensions = Extensions::all();
    let (inputs, mut valid, mut failed) = (inputs(), 0, Vec::new());
    for (path, source) in &inputs {
        let Some(module) = checks::create(source, &options) else { continue };
        valid += 1;
        if panic::catch_unwind(panic::AssertUnwindSafe(|| check(source, &module, &options)))
            .is_err()
        {
            failed.push(path);
        }
    }
    assert!(failed.is_empty(), "it does not hold for {failed:#?}");
    assert!(valid > inputs.len() / 2, "only {valid} inputs are valid");
}

fn printed_wgsl_is_the_same_module() {
    for_each_valid_input(|_, module, options| checks::printing_keeps_the_module(module, options));
}

/// Each hash table has a random seed of its own, so a second module is as good as a second process.
fn output_is_the_same_on_every_run_and_thread() {
    for_each_valid_input(|source, module, module_options| {
        // A seed of its own keeps an input's options the same when others are added.
        let options =
            checks::draw_options(module, source, &mut Rng::with_seed(source.len() as u64));
        let outputs = |module: &Module| checks::outputs(module, &options);
        let [here, shared, afresh] = thread::scope(|scope| {
            let shared = scope.spawn(|| outputs(module));
            let afresh = scope.spawn(|| outputs(&checks::create(source, module_options).unwrap()));
            [outputs(module), shared.join().unwrap(), afresh.join().unwrap()]
        });
        assert_eq!(here, shared, "another thread disagrees, with {options:?}");
        assert_eq!(here, afresh, "another module disagrees, with {options:?}");
    });
}

/// Many unused types and constants make a pipeline choose among them, and many entry points give the
/// module a directory. Both modules get the same resources, since those bear on slots.
fn what_a_pipeline_does_not_use_changes_nothing() {
    let each = |count, item: fn(u32) -> String| (0..count).map(item).collect::<String>();
    let resources = each(24, |i| {
        let kinds = [("<uniform>", "u32"), ("", "texture_2d<f32>"), ("<storage>", "u32")];
        let (space, ty) = kinds[i as usize % 3];
        format!("@group({}) @binding({}) var{space} spare{i}: {ty};", i % 2, 3 + i / 2)
    });
    let types =
        each(400, |i| format!("struct Spare{i} {{ a: u32 }} const SPARE{i} = Spare{i}({i} + 1);"));
    let kernels = each(9, |i| format!("@compute @workgroup_size(1) fn spare_kernel{i}() {{}}"));
    for_each_valid_input(|source, module, module_options| {
        let mut rng = Rng::with_seed(source.len() as u64);
        let mut options = checks::draw_options(module, source, &mut rng);
        let Some((name, _)) = rng.choice(module.entry_points()) else { return };
        (options.entry_point, options.debug_info) = (Some(name.to_owned()), false);
        let outputs = |unused: &str| {
            let source = format!("{source}\n{resources}\n{unused}");
            checks::outputs(&checks::create(&source, module_options).unwrap(), &options)
        };
        assert_eq!(outputs(""), outputs(&format!("{types}{kernels}")), "with {options:?}");
    });
}
