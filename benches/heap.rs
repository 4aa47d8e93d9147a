//! `cargo bench --bench heap [-- FOLDER]`: the most heap in use from source to output, beside naga.
//!
//! It is a program of its own, because counting slows each allocation, and naga makes more.

mod comparison;
mod peer;

use comparison::{Outcome, print_tables};
use peak_alloc::PeakAlloc;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

fn main() -> Outcome<()> {
    print_tables(["check", "wgslc KB", "naga KB"], |job| {
        Ok([peak(|| job.check())?, peak(|| job.run_ours())?, peak(|| job.run_peer())?])
    })
}

fn peak<T>(work: impl Fn() -> Outcome<T>) -> Outcome<f64> {
    HEAP.reset_peak_usage();
    let before = HEAP.current_usage();
    work()?;
    Ok((HEAP.peak_usage() - before) as f64 / 1000.0)
}
