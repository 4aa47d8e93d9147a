//! Finds the files that `#include` and `#import` ask for, and keeps them within some folders.

use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};

use wgslc::{Include, IncludeLoader, Source};

use super::{FileNamer, InputLoader, LoadTrail};
use crate::cli::{Failure, input, paths};

pub struct IncludedFiles<'a> {
    namer: FileNamer<'a>,
    searched: Vec<&'a Path>,
    /// The real paths of the folders that an included file must be under.
    allowed: Vec<PathBuf>,
    /// By the name of each file so far, the folder that its includes are relative to.
    folders: BTreeMap<String, PathBuf>,
    /// The same names, by real path.
    names: BTreeMap<PathBuf, String>,
    trail: &'a mut LoadTrail,
}

impl<'a> IncludedFiles<'a> {
    /// A module of a WESL `package` may also include the rest of that.
    pub fn new(loader: &'a mut InputLoader, package: Option<&Path>) -> Self {
        let chosen = &loader.settings.sources;
        let searched = Vec::from_iter(chosen.include_dirs.iter().map(PathBuf::as_path));
        let own = [Some(folder_of(loader.namer.path)), loader.tree, package].into_iter().flatten();
        let allowed = own
            .chain(searched.iter().copied())
            .chain(chosen.allowed_dirs.iter().map(PathBuf::as_path))
            .map(|folder| paths::resolve(&Path::new(".").join(folder)));
        Self {
            namer: loader.namer,
            allowed: allowed.collect(),
            searched,
            folders: BTreeMap::new(),
            names: BTreeMap::new(),
            trail: loader.trail,
        }
    }

    /// Tells of a file that has been read, so that no other path leads to a second copy of it.
    pub fn note(&mut self, file: &Path, name: &str) {
        self.folders.insert(name.to_owned(), folder_of(file).to_owned());
        self.names.insert(paths::resolve(file), name.to_owned());
    }

    /// Where the input is called by its name alone, as in a snapshot, other files are called by
    /// their paths from it.
    fn name_of(&self, file: &Path) -> String {
        if self.namer.name == input::display_name(self.namer.path) {
            return file.display().to_string();
        }
        let (input, file) = (paths::in_real_folder(self.namer.path), paths::in_real_folder(file));
        let mut folders = input.ancestors().skip(1).enumerate();
        let shared = folders.find_map(|(up, folder)| Some((up, file.strip_prefix(folder).ok()?)));
        let (up, rest) = shared.unwrap_or((0, &file));
        "../".repeat(up) + &rest.display().to_string().replace('\\', "/")
    }

    fn allows(&self, real: &Path) -> bool {
        self.allowed.iter().any(|folder| real.starts_with(folder))
    }

    fn read(&mut self, file: &Path, real: PathBuf) -> Result<Source, Failure> {
        if !self.names.contains_key(&real) {
            // The library takes two sources of one name for one file.
            let names = [self.name_of(file), real.display().to_string()];
            let name = names.iter().find(|&name| !self.folders.contains_key(name));
            self.note(file, name.unwrap_or(&names[1]));
        }
        let source = Source::new(&self.names[&real], input::read_text(file)?);
        self.trail.included.push(real);
        Ok(source)
    }
}

impl IncludeLoader for IncludedFiles<'_> {
    fn load(&mut self, include: &Include) -> Result<Option<Source>, String> {
        let own_folder = self.folders.get(include.from).cloned().unwrap_or_default();
        let mut forbidden = None;
        for (folder, path) in include.candidates(own_folder.as_path(), &self.searched) {
            let file = shortened(&folder.join(path));
            let real = paths::resolve(&file);
            // Whether a forbidden file exists makes no difference, so a shader cannot find that out.
            if self.allows(&real) {
                self.trail.read.push(file.clone());
                if file.is_file() {
                    return self.read(&file, real).map(Some).map_err(Failure::into_message);
                }
            } else if self.allows(&paths::in_real_folder(&file)) {
                self.trail.read.push(file.clone());
                forbidden = Some(file);
                break;
            } else if folder == own_folder || file.starts_with(folder) && !climbs(include.path) {
                forbidden.get_or_insert(file);
            }
        }
        forbidden.map_or(Ok(None), |file| {
            Err(format!(
                "`{}` leads out of the input's folder and those of `-I`; `--allow-include DIR` \
                 allows another",
                self.name_of(&file)
            ))
        })
    }
}

fn climbs(path: &str) -> bool {
    Path::new(path).components().any(|part| part == Component::ParentDir)
}

/// A stream is taken to be in the current folder.
fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|_| !input::is_stream(file)).unwrap_or(Path::new(""))
}

/// The path without `.`, and without each `..` that only leaves the real folder before it.
fn shortened(path: &Path) -> PathBuf {
    let mut short = PathBuf::new();
    for part in path.components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir if short.file_name().is_some() && !short.is_symlink() => {
                short.pop();
            }
            _ => short.push(part),
        }
    }
    short
}
