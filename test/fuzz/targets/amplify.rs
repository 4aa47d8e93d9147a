//! Seeks the shapes that take the most time, memory and output for each byte of source.
//!
//! Each higher level of a cost counts as new coverage, so that libFuzzer keeps what reaches it.

#![no_main]

use std::sync::atomic::{AtomicU8, Ordering};

use cpu_time::ThreadTime;
use fastrand::Rng;
use libfuzzer_sys::{Corpus, fuzz_crossover, fuzz_mutator, fuzz_target};
use peak_alloc::PeakAlloc;
use wgslc::{Module, Target, WgslOptions};
use wgslc_fuzz::{checks, cross, mutate, options_rng, template, write};

/// The promise of `docs/limits.md`, with twice the time since this build is instrumented.
const PROMISED_BYTES: usize = 100_000;
const MOST_MICROSECONDS: usize = 2_000_000;
const MOST_HEAP: usize = 256 << 20;

/// Shapes are tried at this size, and at full size if quadratic growth could break the promise.
const TRIAL_BYTES: usize = PROMISED_BYTES / 8;
const QUADRATIC_GROWTH: usize = 64;

const TARGETS: [Target; 6] =
    [Target::Spirv, Target::SpirvAssembly, Target::Msl, Target::Hlsl, Target::Dxil, Target::Glsl];
const OUTPUTS: usize = TARGETS.len() + 2;
const LEVELS: usize = 128;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

/// By output, by cost, and by level. libFuzzer reads and clears this section after each input.
#[unsafe(link_section = "__libfuzzer_extra_counters")]
static REACHED: [[[AtomicU8; LEVELS]; 4]; OUTPUTS] =
    [const { [const { [const { AtomicU8::new(0) }; LEVELS] }; 4] }; OUTPUTS];

struct Cost {
    microseconds: usize,
    heap: usize,
    is_valid: bool,
    written: usize,
    work: usize,
}

fn measure(shape: &str, size: usize, output: usize, mut rng: Rng) -> Option<Cost> {
    let source = template::expand(shape, size)?;
    HEAP.reset_peak_usage();
    let (start, held) = (ThreadTime::now(), HEAP.current_usage());
    let module = Module::new("input.wgsl", &source);
    let (written, work) = match &module {
        Ok(module) => translate(module, &source, output, &mut rng).unwrap_or_default(),
        Err(errors) => (errors.to_string().len(), 0),
    };
    let microseconds = start.elapsed().as_micros() as usize;
    Some(Cost {
        microseconds,
        heap: HEAP.peak_usage().saturating_sub(held),
        is_valid: module.is_ok(),
        written,
        work,
    })
}

fn translate(
    module: &Module,
    source: &str,
    output: usize,
    rng: &mut Rng,
) -> Option<(usize, usize)> {
    let mut options = checks::draw_options(module, source, rng);
    if !matches!(TARGETS.get(output), Some(Target::Dxil | Target::Glsl)) {
        options.entry_point = None;
    }
    match TARGETS.get(output) {
        Some(&target) => {
            module.compile(target, &options).ok().map(|it| (it.as_bytes().len(), it.work as usize))
        }
        None if output == TARGETS.len() => module.reflect(&options).ok().map(|_| (0, 0)),
        None => Some((module.to_wgsl(&WgslOptions::default()).len(), 0)),
    }
}

fuzz_target!(|data: &[u8]| -> Corpus {
    let shape = String::from_utf8_lossy(data);
    let mut rng = options_rng(&shape);
    let output = rng.usize(..OUTPUTS);
    let Some(trial) = measure(&shape, TRIAL_BYTES, output, rng.clone()) else {
        return Corpus::Reject;
    };
    // Time that the budget has not been charged for is what breaks the promise.
    let unpaid = 1000 * trial.microseconds / (1 + trial.work / 1000 + TRIAL_BYTES / 10);
    for (levels, cost) in
        REACHED[output].iter().zip([trial.microseconds, trial.heap, trial.written, unpaid])
    {
        let level = (3.0 * (cost as f64 + 1.0).log2()) as usize;
        levels[level.min(LEVELS - 1)].store(1, Ordering::Relaxed);
    }
    if trial.microseconds * QUADRATIC_GROWTH > MOST_MICROSECONDS
        || trial.heap * QUADRATIC_GROWTH > MOST_HEAP
    {
        let Some(Cost { microseconds, heap, .. }) = measure(&shape, PROMISED_BYTES, output, rng)
        else {
            return Corpus::Reject;
        };
        assert!(
            microseconds <= MOST_MICROSECONDS && heap <= MOST_HEAP,
            "output {output} takes {microseconds} µs and {heap} bytes"
        );
    }
    // Keeping only valid inputs keeps their mutants close to valid.
    if trial.is_valid { Corpus::Keep } else { Corpus::Reject }
});

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    if !seed.is_multiple_of(3) {
        return mutate(data, size, max_size, seed);
    }
    let shape = String::from_utf8_lossy(&data[..size]);
    let mutant = template::add_repetition(&shape, &mut Rng::with_seed(seed.into()));
    write(&mutant, &mut data[..max_size])
});

fuzz_crossover!(|source: &[u8], donor: &[u8], out: &mut [u8], seed: u32| {
    cross(source, donor, out, seed)
});
