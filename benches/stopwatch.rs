//! Times work that takes microseconds, on a machine that may be doing other things.

use std::array;
use std::hint::black_box;
use std::time::{Duration, Instant};

use crate::comparison::Outcome;

/// A sample repeats its work for about this long.
const SAMPLE: Duration = Duration::from_millis(2);
const ROUNDS: usize = 20;

/// The mean time of `work`, in microseconds.
pub fn sample<T>(work: impl Fn() -> Outcome<T>) -> Outcome<f64> {
    let (start, mut count) = (Instant::now(), 0);
    while count == 0 || start.elapsed() < SAMPLE {
        black_box(work()?);
        count += 1;
    }
    Ok(start.elapsed().as_secs_f64() * 1e6 / f64::from(count))
}

/// The least of each time that `round` takes. They take turns, so a busy machine slows them all.
pub fn best_of<const N: usize>(round: impl Fn() -> Outcome<[f64; N]>) -> Outcome<[f64; N]> {
    (0..ROUNDS).try_fold([f64::INFINITY; N], |best, _| {
        let times = round()?;
        Ok(array::from_fn(|index| best[index].min(times[index])))
    })
}
