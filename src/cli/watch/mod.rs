//! `--watch`: builds again when a file that was read changes, or a shader comes or goes.
//!
//! It polls, by the paths that a build opens. The system's notifications follow files and not
//! paths, so they miss a renamed parent, a link that is pointed elsewhere, and a shared folder.

mod stamp;

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::thread::sleep;
use std::time::{Duration, Instant, SystemTime};

use super::args::Args;
use super::build::Build;
use super::messages::Log;
use super::{Failure, input};
use stamp::Stamp;

const INTERVAL: Duration = Duration::from_millis(100);
/// A large tree is polled less often, so that waiting takes at most this part of the time.
const SHARE_OF_TIME: u32 = 50;
/// A save is several steps, and a checkout is many. This much quiet ends one.
const QUIET: Duration = Duration::from_millis(50);
/// A file that never rests holds a build up for only so many spells of `QUIET`.
const MOST_DELAYS: usize = 40;

pub fn run(args: &Args) -> Result<(), Failure> {
    let mut build = Build::new(args)?;
    let mut watch = Watch { args, stamps: BTreeMap::new() };
    // Files are stamped before they are read, so that no change falls in between.
    let mut changed = watch.poll();
    loop {
        let start = SystemTime::now();
        let mut log = Log::new(args.message_format);
        if let Err(failure) = build.update(|path| changed.contains(path), &mut log) {
            log.fail(&failure);
        }
        changed = watch.follow(build.sources(), start);
        watch.wait(&mut changed);
    }
}

struct Watch<'a> {
    args: &'a Args,
    stamps: BTreeMap<PathBuf, Stamp>,
}

impl Watch<'_> {
    /// Adds the files that a build has read. Gives those that are new to the watch, and may have
    /// changed since the build's `start`.
    fn follow<'p>(
        &mut self,
        files: impl Iterator<Item = &'p PathBuf>,
        start: SystemTime,
    ) -> BTreeSet<PathBuf> {
        let mut missed = BTreeSet::new();
        for file in files {
            if let Entry::Vacant(entry) = self.stamps.entry(file.clone())
                && entry.insert(Stamp::of(file)).is_after(start)
            {
                missed.insert(file.clone());
            }
        }
        missed
    }

    /// Waits until something has changed and all is quiet again.
    fn wait(&mut self, changed: &mut BTreeSet<PathBuf>) {
        let mut pause = INTERVAL;
        while changed.is_empty() {
            sleep(pause);
            let start = Instant::now();
            changed.append(&mut self.poll());
            pause = INTERVAL.max(start.elapsed() * SHARE_OF_TIME).min(INTERVAL * 20);
        }
        for _ in 0..MOST_DELAYS {
            sleep(QUIET);
            match self.poll() {
                more if more.is_empty() => break,
                more => changed.extend(more),
            }
        }
    }

    /// The paths that have changed, come or gone since the last poll.
    fn poll(&mut self) -> BTreeSet<PathBuf> {
        let Args { inputs, out_dir, options, .. } = self.args;
        let has_changed =
            |(path, stamp): (&PathBuf, &mut Stamp)| stamp.renew(path).then(|| path.clone());
        let mut changed: BTreeSet<_> = self.stamps.iter_mut().filter_map(has_changed).collect();
        // The build reports a folder that cannot be searched.
        let shaders = inputs.iter().filter(|path| input::is_folder(path)).flat_map(|folder| {
            input::search(folder, out_dir.as_deref(), input::is_shader).unwrap_or_default()
        });
        for path in shaders.chain(inputs.iter().chain(&options.config).cloned()) {
            self.stamps.entry(path).or_insert_with_key(|path| {
                changed.insert(path.clone());
                Stamp::of(path)
            });
        }
        changed
    }
}
