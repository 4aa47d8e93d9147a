//! WESL's modules as files: `a::b::c` is `b/c.wesl` or `b/c.wgsl` in the folder of the package `a`.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

use wgslc::{ModuleLoader, Source};

use super::InputLoader;
use crate::cli::Failure;

const SUFFIXES: [&str; 2] = ["wesl", "wgsl"];
/// The root's own package unless it has a name, and the file of a package's own module.
const PACKAGE: &str = "package";

pub struct Packages<'a> {
    loader: InputLoader<'a>,
    folders: BTreeMap<&'a str, Folder<'a>>,
    /// The package of the input.
    own: &'a str,
}

struct Folder<'a> {
    given: &'a Path,
    real: PathBuf,
}

impl<'a> Folder<'a> {
    fn new(given: &'a Path) -> Result<Self, Failure> {
        // The folder of `a.wesl` is the empty path.
        let real = fs::canonicalize(Path::new(".").join(given).join("."));
        Ok(Self {
            given,
            real: real.map_err(|error| Failure::io("open the package", given, error))?,
        })
    }
}

impl<'a> Packages<'a> {
    pub(super) fn new(loader: InputLoader<'a>) -> Result<Self, Failure> {
        let (chosen, read) = (&loader.settings.sources, &mut loader.trail.read);
        let (root, named) = (chosen.package_root.as_deref().or(loader.tree), &chosen.packages);
        // `--watch` waits for a folder that is missing.
        let mut open =
            |given: &'a Path| Folder::new(given).inspect_err(|_| read.push(given.to_owned()));
        let folders = named.iter().map(|(name, folder)| Ok((name.as_str(), open(folder)?)));
        let mut folders = folders.collect::<Result<BTreeMap<_, _>, Failure>>()?;
        let root = open(root.or(loader.namer.path.parent()).unwrap_or(Path::new("")))?;
        // If other packages know this one by a name, both ways must lead to the same modules.
        let own = folders
            .iter()
            .find(|(_, folder)| folder.real == root.real)
            .map_or(PACKAGE, |(&name, _)| name);
        folders.insert(own, root);
        Ok(Self { loader, folders, own })
    }

    pub fn root_module(&self) -> String {
        let path_in_package = || {
            let input = self.loader.namer.path;
            let folder = Folder::new(input.parent()?).ok()?.real;
            let relative = folder.strip_prefix(&self.folders[self.own].real).ok()?;
            let segments = relative.iter().chain(input.file_stem()).map(OsStr::to_str);
            Some(segments.collect::<Option<Vec<_>>>()?.join("::"))
        };
        match path_in_package().as_deref() {
            Some(PACKAGE) => self.own.to_owned(),
            // No import can name this.
            path => format!("{}::{}", self.own, path.unwrap_or("<input>")),
        }
    }
}

impl ModuleLoader for Packages<'_> {
    fn load(&mut self, path: &[&str]) -> Result<Option<Source>, String> {
        let Some(folder) = self.folders.get(path[0]) else { return Ok(None) };
        let segments = if path.len() == 1 { &[PACKAGE] } else { &path[1..] };
        let stem = folder.given.join(PathBuf::from_iter(segments));
        for file in SUFFIXES.map(|suffix| stem.with_added_extension(suffix)) {
            self.loader.trail.read.push(file.clone());
            if !file.is_file() {
                continue;
            }
            if !fs::canonicalize(&file).is_ok_and(|real| real.starts_with(&folder.real)) {
                return Err(format!(
                    "`{}` is a link that leads out of its package",
                    file.display()
                ));
            }
            let source = self.loader.namer.source(&file).map_err(Failure::into_message)?;
            let sources = self.loader.preprocess(vec![(&file, source)], Some(folder.given));
            return Ok(sources.map_err(|errors| errors.to_string())?.pop());
        }
        Ok(None)
    }

    fn list(&mut self, path: &[&str]) -> Vec<String> {
        let Some((package, rest)) = path.split_first() else {
            return self.folders.keys().map(|&name| name.to_owned()).collect();
        };
        let entries = || {
            let root = &self.folders.get(package)?.real;
            let folder = fs::canonicalize(root.join(PathBuf::from_iter(rest))).ok()?;
            fs::read_dir(&folder).ok().filter(|_| folder.starts_with(root))
        };
        let paths = entries().into_iter().flatten().flatten().map(|entry| entry.path());
        let is_module = |path: &PathBuf| {
            path.is_dir()
                || SUFFIXES.iter().any(|&suffix| path.extension() == Some(suffix.as_ref()))
        };
        let mut names: Vec<_> = paths
            .filter(is_module)
            .filter_map(|path| Some(path.file_stem()?.to_str()?.to_owned()))
            .collect();
        names.sort();
        names
    }
}
