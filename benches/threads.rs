//! How many more pipelines two threads make of one `Module` than one thread does.
//!
//! Two threads that each have a module of their own show what the machine allows. Whatever sharing
//! takes beyond that, they have contended for.

use std::hint::black_box;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};
use std::{hint, thread};

use wgslc::Module;

use crate::comparison::{Job, Outcome};
use crate::stopwatch::best_of;

/// Longer than other samples, since each starts on cold threads.
const SAMPLE: Duration = Duration::from_millis(8);

pub const COLUMNS: [&str; 3] = ["2 apart µs", "2 shared µs", "1 thread µs"];
pub const CLAIM: [&str; 2] = ["two threads on one module make", "the pipelines of one"];

pub fn measure(job: &Job) -> Outcome<[f64; 3]> {
    let (shared, other) = (job.check()?, job.check()?);
    shared.compile(job.target, &job.options)?;
    let arrangements: [&[&Module]; 3] = [&[&shared, &other], &[&shared, &shared], &[&shared]];
    best_of(|| Ok(arrangements.map(|modules| time_per_pipeline(job, modules))))
}

/// The microseconds on the clock for each pipeline, with a thread for each of `modules`.
fn time_per_pipeline(job: &Job, modules: &[&Module]) -> f64 {
    let absent = AtomicUsize::new(modules.len());
    let work = |module: &Module| {
        // A thread that slept here would wake late, and the other would have the module to itself.
        absent.fetch_sub(1, Ordering::Relaxed);
        while absent.load(Ordering::Relaxed) > 0 {
            hint::spin_loop();
        }
        let (start, mut count) = (Instant::now(), 0_u32);
        while count == 0 || start.elapsed() < SAMPLE {
            drop(black_box(module.compile(job.target, &job.options)));
            count += 1;
        }
        (start, Instant::now(), count)
    };
    let runs: Vec<_> = thread::scope(|scope| {
        let threads = Vec::from_iter(modules.iter().map(|&it| scope.spawn(move || work(it))));
        threads.into_iter().map(|it| it.join().expect("the compiler does not panic")).collect()
    });
    let (start, end, count) = (runs.into_iter())
        .reduce(|all, run| (all.0.min(run.0), all.1.max(run.1), all.2 + run.2))
        .expect("there is a thread");
    (end - start).as_secs_f64() * 1e6 / f64::from(count)
}
