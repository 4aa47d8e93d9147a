//! `cargo bench --bench heap [-- FOLDER]`: the most heap in use from source to output, beside naga.
//!
//! It is a program of its own, because counting slows each allocation, and naga makes more.

mod comparison;
mod peer;

use comparison::{BESIDE_NAGA, Outcome, print_tables};

#[global_allocator]
static HEAP: dhat::Alloc = dhat::Alloc;

fn main() -> Outcome<()> {
    print_tables(["check", "wgslc KB", "naga KB"], BESIDE_NAGA, |job| {
        Ok([peak(|| job.check())?, peak(|| job.run_ours())?, peak(|| job.run_peer())?])
    })
}

fn peak<T>(work: impl Fn() -> Outcome<T>) -> Outcome<f64> {
    let _counting = dhat::Profiler::builder().testing().trim_backtraces(Some(4)).build();
    work()?;
    Ok(dhat::HeapStats::get().max_bytes as f64 / 1000.0)
}
