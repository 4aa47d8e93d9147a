//! `--watch`: builds again when a file that was read changes, or a shader comes or goes.
//!
//! Folders are watched, never files: editors save by renaming a new file over the old one.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant, SystemTime};

use notify::event::ModifyKind;
use notify::{Event, EventKind, RecommendedWatcher, RecursiveMode, Watcher};

use super::args::Args;
use super::build::Build;
use super::messages::Log;
use super::{Failure, input};

/// A save is several events, and a checkout is many. This much quiet ends one.
const QUIET: Duration = Duration::from_millis(50);

pub fn run(args: &Args) -> Result<(), Failure> {
    let mut build = Build::new(args)?;
    let mut watch = Watch::new(args)?;
    let mut changed = BTreeSet::new();
    loop {
        let start = SystemTime::now();
        // What is known is watched before it is read, so that no change falls in between.
        watch.follow(args.inputs.iter().chain(build.sources()), start)?;
        let mut log = Log::new(args.message_format);
        let has_changed = |path: &Path| {
            places(path).iter().flat_map(|place| place.ancestors()).any(|it| changed.contains(it))
        };
        if let Err(failure) = build.update(has_changed, &mut log) {
            log.fail(&failure);
        }
        changed = watch.follow(args.inputs.iter().chain(build.sources()), start)?;
        watch.wait(&mut changed)?;
    }
}

/// Where a change to `path` shows: at its own name and, if it is a link, where it leads.
fn places(path: &Path) -> [PathBuf; 2] {
    let target = input::resolve(path);
    let own = path.file_name().map(|name| input::resolve(&path.with_file_name(".")).join(name));
    [own.unwrap_or_else(|| target.clone()), target]
}

struct Watch<'a> {
    args: &'a Args,
    watcher: RecommendedWatcher,
    events: Receiver<notify::Result<Event>>,
    watched: BTreeMap<PathBuf, RecursiveMode>,
    /// The folders among the inputs, where a new shader may appear.
    trees: Vec<PathBuf>,
    /// The files that matter, with every folder above them.
    followed: BTreeSet<PathBuf>,
}

impl<'a> Watch<'a> {
    fn new(args: &'a Args) -> Result<Self, Failure> {
        let (sender, events) = mpsc::channel();
        let watcher = notify::recommended_watcher(sender).map_err(cannot_watch)?;
        let (watched, trees, followed) = Default::default();
        Ok(Self { args, watcher, events, watched, trees, followed })
    }

    /// Watches for changes to `files`. Gives those that changed after `start` while unwatched.
    fn follow<'p>(
        &mut self,
        files: impl Iterator<Item = &'p PathBuf>,
        start: SystemTime,
    ) -> Result<BTreeSet<PathBuf>, Failure> {
        let folders = self.args.inputs.iter().filter(|path| path.is_dir());
        self.trees = folders.map(|path| input::resolve(path)).collect();
        let mut missed = BTreeSet::new();
        for tree in self.trees.clone() {
            if self.watch(&tree, RecursiveMode::Recursive)? {
                missed.insert(tree);
            }
        }
        let files: BTreeSet<_> = files.collect();
        let files: BTreeSet<_> = files.into_iter().flat_map(|path| places(path)).collect();
        self.followed = files.iter().flat_map(|file| file.ancestors()).map(Into::into).collect();
        let mut added = BTreeSet::new();
        for file in files.iter().filter(|file| !file.is_dir()) {
            let Some(folder) = file.ancestors().find(|path| path.is_dir()) else { continue };
            let is_covered = self.trees.iter().any(|tree| folder.starts_with(tree));
            if !is_covered && self.watch(folder, RecursiveMode::NonRecursive)? {
                added.insert(folder);
            }
            let modified = || file.metadata().and_then(|metadata| metadata.modified());
            if added.contains(folder) && modified().is_ok_and(|time| time >= start) {
                missed.insert(file.clone());
            }
        }
        Ok(missed)
    }

    /// Whether the folder was not watched before.
    fn watch(&mut self, folder: &Path, mode: RecursiveMode) -> Result<bool, Failure> {
        if self.watched.get(folder) == Some(&mode) {
            return Ok(false);
        }
        match self.watcher.watch(folder, mode) {
            Ok(()) => drop(self.watched.insert(folder.to_owned(), mode)),
            // It went a moment ago, as folders do in a checkout.
            Err(_) if !folder.is_dir() => {}
            Err(error) => return Err(cannot_watch(error)),
        }
        Ok(true)
    }

    /// Waits until something has changed and all is quiet again.
    fn wait(&mut self, changed: &mut BTreeSet<PathBuf>) -> Result<(), Failure> {
        let mut last = Instant::now();
        loop {
            let event = if changed.is_empty() {
                self.events.recv().map_err(cannot_watch)?
            } else {
                match self.events.recv_timeout(QUIET.saturating_sub(last.elapsed())) {
                    Ok(event) => event,
                    Err(_) => return Ok(()),
                }
            };
            for path in self.changes(event) {
                // A folder that is deleted or renamed takes its watch with it.
                self.watched.retain(|folder, _| !folder.starts_with(&path));
                changed.insert(path);
                last = Instant::now();
            }
        }
    }

    fn changes(&self, event: notify::Result<Event>) -> Vec<PathBuf> {
        let Some(event) = event.ok().filter(|event| !event.need_rescan()) else {
            // Events were lost, so anything may have changed.
            return self.followed.iter().cloned().collect();
        };
        let matters = |path: &PathBuf| {
            let may_be_new = || {
                self.trees.iter().any(|tree| path.starts_with(tree))
                    && (input::is_shader(path) || path.is_dir())
            };
            match event.kind {
                EventKind::Access(_) => false,
                // Some systems call a folder modified when an output is written into it.
                EventKind::Modify(how) if !matches!(how, ModifyKind::Name(_)) => {
                    self.followed.contains(path) && !path.is_dir()
                }
                _ => self.followed.contains(path) || may_be_new(),
            }
        };
        event.paths.iter().filter(|path| matters(path)).cloned().collect()
    }
}

fn cannot_watch(error: impl std::fmt::Display) -> Failure {
    Failure::Trouble(format!("cannot watch for changes: {error}"))
}
