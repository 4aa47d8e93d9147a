//! `cargo bench --bench time [-- FOLDER]`: microseconds from source to output, beside naga.
//!
//! The compilers take turns, so that a busy machine slows both, and each is given its best time.

mod bytecode;
mod comparison;
mod microsoft;
mod peer;

use std::hint::black_box;
use std::time::{Duration, Instant};

use comparison::{Job, Outcome, print_tables};

/// A sample repeats its work for about this long.
const SAMPLE: Duration = Duration::from_millis(3);
const SAMPLE_COUNT: usize = 20;

fn main() -> Outcome<()> {
    print_tables(["parse", "resolve", "translate", "wgslc µs", "naga µs"], measure)?;
    bytecode::print_table()
}

/// The stages are timed alone, with warmer caches, so they add up to a little less than the whole.
fn measure(job: &Job) -> Outcome<[f64; 5]> {
    let module = job.check()?;
    let mut best = [f64::INFINITY; 5];
    for _ in 0..SAMPLE_COUNT {
        let times = [
            sample(|| Ok(wgslc_syntax::parse(job.source)))?,
            sample(|| job.check())?,
            sample(|| Ok(module.compile(job.target, &job.options)?))?,
            sample(|| job.run_ours())?,
            sample(|| job.run_peer())?,
        ];
        best = std::array::from_fn(|index| best[index].min(times[index]));
    }
    let [parse, check, translate, ours, peers] = best;
    Ok([parse, check - parse, translate, ours, peers])
}

/// The mean time of `work`, in microseconds.
fn sample<T>(work: impl Fn() -> Outcome<T>) -> Outcome<f64> {
    let (start, mut count) = (Instant::now(), 0);
    while count == 0 || start.elapsed() < SAMPLE {
        black_box(work()?);
        count += 1;
    }
    Ok(start.elapsed().as_secs_f64() * 1e6 / f64::from(count))
}
