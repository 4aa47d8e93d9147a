//! `--watch`: builds again when a file that was read changes, or a shader comes or goes.
//!
//! It polls, by the paths that a build opens. The system's notifications follow files and not
//! paths, so they miss a renamed parent, a link that is pointed elsewhere, and a shared folder.

mod stamp;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::thread::sleep;
use std::time::{Duration, Instant};

use super::args::Args;
use super::build::Build;
use super::messages::MessageLog;
use super::options::Layers;
use super::{Failure, input, load};
use stamp::Stamp;

const INTERVAL: Duration = Duration::from_millis(100);
const LONGEST_INTERVAL: Duration = Duration::from_secs(2);
/// A large tree is polled less often: a pause is this many times as long as a poll.
const IDLE_RATIO: u32 = 50;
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
        let mut log = MessageLog::new(args.message_format);
        let follow = |file: &Path| watch.follow(file);
        if let Err(failure) = build.update(|path| changed.contains(path), follow, &mut log) {
            log.fail(&failure);
        }
        changed = watch.wait();
    }
}

struct Watch<'a> {
    args: &'a Args,
    stamps: BTreeMap<PathBuf, Stamp>,
}

impl Watch<'_> {
    /// Whether the file is new to the watch.
    fn follow(&mut self, file: &Path) -> bool {
        let is_new = !self.stamps.contains_key(file);
        if is_new {
            self.stamps.insert(file.to_owned(), Stamp::of(file));
        }
        is_new
    }

    /// Waits until something has changed and all is quiet again.
    fn wait(&mut self) -> BTreeSet<PathBuf> {
        let mut changed = BTreeSet::new();
        let mut pause = INTERVAL;
        while changed.is_empty() {
            sleep(pause);
            let start = Instant::now();
            changed = self.poll();
            pause = (start.elapsed() * IDLE_RATIO).clamp(INTERVAL, LONGEST_INTERVAL);
        }
        for _ in 0..MOST_DELAYS {
            sleep(QUIET);
            match self.poll() {
                more if more.is_empty() => break,
                more => changed.extend(more),
            }
        }
        changed
    }

    /// The paths that have changed, come or gone since the last poll.
    fn poll(&mut self) -> BTreeSet<PathBuf> {
        let Args { inputs, out_dir, options, .. } = self.args;
        let has_changed =
            |(path, stamp): (&PathBuf, &mut Stamp)| stamp.renew(path).then(|| path.clone());
        let mut changed: BTreeSet<_> = self.stamps.iter_mut().filter_map(has_changed).collect();
        // The build reports options that are wrong, and a folder that cannot be searched.
        let settings = Layers::new(options).map(|it| it.search_settings()).unwrap_or_default();
        let shaders = inputs.iter().filter(|path| input::is_folder(path)).flat_map(|folder| {
            input::search(folder, out_dir.as_deref(), |file| load::is_found(file, &settings))
                .unwrap_or_default()
        });
        let named = inputs.iter().chain(&options.config).cloned();
        changed.extend(shaders.chain(named).filter(|path| self.follow(path)));
        changed
    }
}
