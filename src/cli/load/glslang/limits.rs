//! glslang has no limits of its own, and a few macros can ask it for any amount of time or memory.

use std::io;
use std::process::{Child, ExitStatus};
use std::thread::sleep;
use std::time::{Duration, Instant};

pub const MOST_SECONDS: u64 = 10;
pub const MOST_MEBIBYTES: u64 = 1024;

/// Returns `None` if the time ran out.
pub fn wait(mut child: Child) -> io::Result<Option<ExitStatus>> {
    limit_memory(&child);
    let start = Instant::now();
    while start.elapsed().as_secs() < MOST_SECONDS {
        if let Some(status) = child.try_wait()? {
            return Ok(Some(status));
        }
        sleep(Duration::from_millis(1) + start.elapsed() / 32);
    }
    child.kill()?;
    child.wait().map(|_| None)
}

#[cfg(target_os = "linux")]
fn limit_memory(child: &Child) {
    use rustix::process::{Pid, Resource, Rlimit, prlimit};

    for (resource, bytes) in [(Resource::As, MOST_MEBIBYTES << 20), (Resource::Core, 0)] {
        let limit = Rlimit { current: Some(bytes), maximum: Some(bytes) };
        // It fails only if the child has ended, or already has a lower limit.
        _ = prlimit(Some(Pid::from_child(child)), resource, limit);
    }
}

/// Other systems let no process limit another without `unsafe` code.
#[cfg(not(target_os = "linux"))]
fn limit_memory(_: &Child) {}
