//! A valid module gives an output or an error on every target, and each transform a sound AST.

#![no_main]

use libfuzzer_sys::{Corpus, fuzz_crossover, fuzz_mutator, fuzz_target};
use wgslc::Module;
use wgslc_fuzz::{checks, cross, mutate, options_rng};

fuzz_target!(|data: &[u8]| -> Corpus {
    let source = String::from_utf8_lossy(data);
    let mut rng = options_rng(&source);
    let module_options = checks::draw_module_options(&mut rng);
    // Keeping only valid inputs keeps their mutants close to valid.
    let Ok(module) = Module::with_options("input.wgsl", &source, &module_options) else {
        return Corpus::Reject;
    };
    let options = checks::draw_options(&module, &source, &mut rng);
    if std::env::var_os("SHOW_OPTIONS").is_some() {
        eprintln!("{module_options:?}\n{options:#?}");
    }
    checks::any_budget_is_kept(&module, &options, &mut rng);
    drop(module.reflect(&options));
    Corpus::Keep
});

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    mutate(data, size, max_size, seed)
});

fuzz_crossover!(|source: &[u8], donor: &[u8], out: &mut [u8], seed: u32| {
    cross(source, donor, out, seed)
});
