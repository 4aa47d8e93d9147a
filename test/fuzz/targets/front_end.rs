//! Any text, as WGSL or WESL, is a module or an error, and a module prints as itself.

#![no_main]

use libfuzzer_sys::{fuzz_crossover, fuzz_mutator, fuzz_target, fuzzer_mutate};
use wgslc::Module;
use wgslc_fuzz::{checks, cross, link, mutate, options_rng};

fuzz_target!(|data: &[u8]| {
    let source = String::from_utf8_lossy(data);
    let mut rng = options_rng(&source);
    let options = checks::draw_module_options(&mut rng);
    let is_wesl = source.contains("::") || source.contains("@if") || rng.u8(..4) == 0;
    if is_wesl && let Some(module) = link(&source, &options, &mut rng) {
        // Linking renames declarations, so names may differ in plain WGSL too.
        Module::with_options("printed.wgsl", &module.to_wgsl(&Default::default()), &options)
            .unwrap();
        checks::compare_with_printed(&module, &options, checks::Style::Minified);
    } else if !is_wesl && let Some(module) = checks::create(&source, &options) {
        checks::printing_keeps_the_module(&module, &options);
    }
});

// The lexer, the parser and their errors need more broken text than the pipeline does.
fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    if seed.is_multiple_of(2) {
        fuzzer_mutate(data, size, max_size)
    } else {
        mutate(data, size, max_size, seed)
    }
});

fuzz_crossover!(|source: &[u8], donor: &[u8], out: &mut [u8], seed: u32| {
    cross(source, donor, out, seed)
});
