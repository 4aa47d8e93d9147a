//! Does a job for many shaders at once.

use indicatif::{ProgressBar, ProgressStyle};
use rayon::ThreadPoolBuilder;
use rayon::prelude::*;

use super::Failure;
use super::messages::MessageLog;

/// As much as a main thread has on Linux; the compiler's limits keep it far within that.
const STACK_BYTES: usize = 8 << 20;

/// The results are in the order of the items. One item starts no thread.
pub fn map<T: Sync, R: Send>(
    items: &[T],
    log: &MessageLog,
    job: impl Fn(&T) -> R + Sync,
) -> Result<Vec<R>, Failure> {
    if items.len() <= 1 {
        return Ok(items.iter().map(job).collect());
    }
    let pool = ThreadPoolBuilder::new().stack_size(STACK_BYTES).build();
    let pool = pool.map_err(|error| Failure::Trouble(format!("cannot start threads: {error}")))?;
    let bar = if log.is_attended() { progress_bar(items.len()) } else { ProgressBar::hidden() };
    let results = pool.install(|| items.par_iter().map(&job).inspect(|_| bar.inc(1)).collect());
    bar.finish_and_clear();
    Ok(results)
}

fn progress_bar(length: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} shaders");
    ProgressBar::new(length as u64).with_style(style.expect("the template is valid"))
}
