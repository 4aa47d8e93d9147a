//! Seeded mutations of the shaders under `test/`, compiled in process with seeded options.
//!
//! Whatever the text, the answer is an output or an error, never a panic; debug builds also verify
//! the AST after each transform. `MUTATIONS=100000` looks further, and `MUTATION_SEED` elsewhere.

use std::{env, panic};

use fastrand::Rng;

use crate::properties::{checks, inputs, mutator};

crate::trials![mutants_compile_or_are_refused];

fn mutants_compile_or_are_refused() {
    let setting = |name, default| env::var(name).map_or(default, |text| text.parse().unwrap());
    let mut rng = Rng::with_seed(setting("MUTATION_SEED", 0));
    let sources: Vec<_> = inputs().iter().map(|(_, source)| without_comments(source)).collect();
    let mut valid = 0;
    let count = setting("MUTATIONS", 2000);
    for _ in 0..count {
        let source = &sources[rng.usize(..sources.len())];
        let mutant = (0..rng.usize(1..3))
            .fold(source.clone(), |text, _| mutator::mutate(&text, source, &mut rng));
        let seed = rng.u64(..);
        let outcome = panic::catch_unwind(|| exercise(&mutant, &mut Rng::with_seed(seed)));
        valid += u64::from(outcome.unwrap_or_else(|_| panic!("this mutant panicked:\n{mutant}")));
    }
    assert!(valid > count / 20, "only {valid} mutants reached the backends");
}

/// Returns whether the source is valid.
fn exercise(source: &str, rng: &mut Rng) -> bool {
    let module_options = checks::draw_module_options(rng);
    let Some(module) = checks::create(source, &module_options) else { return false };
    let options = checks::draw_options(&module, source, rng);
    let outputs = || checks::outputs(&module, &options);
    assert_eq!(outputs(), outputs(), "the output is not repeatable, with {options:?}");
    module.reflect(&options).ok();
    checks::printing_keeps_the_module(&module, &module_options);
    true
}

/// Mutations of a comment would be wasted.
fn without_comments(source: &str) -> String {
    let (before, rest) = source.split_once("/* test").unwrap_or((source, ""));
    let after = rest.split_once("*/").map_or("", |(_, after)| after);
    let lines = before.lines().chain(after.lines()).filter(|line| !line.starts_with("//"));
    lines.collect::<Vec<_>>().join("\n")
}
