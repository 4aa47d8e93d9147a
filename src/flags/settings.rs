//! All that flags set.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use super::Flag;
use crate::backends::wgsl::WgslOptions;
use crate::link::WeslOptions;
use crate::options::{DeviceFeatures, HostCodeOptions, ModuleOptions, Options};
use crate::preprocess::PreprocessorOptions;
use crate::types::Stage;

/// The options of each of the library's calls.
#[derive(Clone, Default)]
pub struct Settings {
    pub sources: SourceSettings,
    pub module: ModuleOptions,
    pub translation: Options,
    pub wgsl: WgslOptions,
    pub host_code: HostCodeOptions,
}

/// Where the rest of a module's text comes from. Whoever reads the table does the IO.
#[derive(Clone, Default)]
pub struct SourceSettings {
    pub prepend: Vec<PathBuf>,
    /// Whether an input is WESL whatever its suffix.
    pub is_wesl: bool,
    pub wesl: WeslOptions,
    pub package_root: Option<PathBuf>,
    pub packages: BTreeMap<String, PathBuf>,
    /// The stage of a GLSL input whose suffix does not give it.
    pub glsl_stage: Option<Stage>,
    /// Whether the preprocessor runs even with no macro and no folder.
    pub preprocesses: bool,
    /// For GLSL too, as are the folders.
    pub defines: BTreeMap<String, String>,
    pub include_dirs: Vec<PathBuf>,
    /// Where else an included file may lie.
    pub allowed_dirs: Vec<PathBuf>,
    /// The JSON of the vertex buffers to pull from.
    pub vertex_layout: Option<PathBuf>,
    /// Whether the GLSL in a folder is built too.
    pub finds_glsl: bool,
}

/// One use of a flag. Its value is already parsed, so applying it cannot fail.
#[derive(Clone)]
pub struct Change {
    pub flag: &'static Flag,
    pub(super) edit: SettingsEdit,
}

pub(super) type SettingsEdit = Arc<dyn Fn(&mut Settings) + Send + Sync>;

impl Settings {
    /// `None` if the preprocessor is off.
    pub fn preprocessor(&self) -> Option<PreprocessorOptions> {
        let SourceSettings { preprocesses, defines, include_dirs, .. } = &self.sources;
        (*preprocesses || !defines.is_empty() || !include_dirs.is_empty())
            .then(|| PreprocessorOptions { defines: defines.clone(), budget: self.module.budget })
    }

    /// Where two changes set the same thing, the later wins.
    pub fn apply(&mut self, changes: &[Change]) {
        changes.iter().for_each(|change| (change.edit)(self));
    }
}

/// Whether the options say something that checking a pipeline would hold a module to.
pub fn describes_pipeline(options: &Options) -> bool {
    options.entry_point.is_some()
        || options.keep_overrides
        || options.device.features != DeviceFeatures::all()
        || !(options.overrides.is_empty()
            && options.limits.is_empty()
            && options.binding_counts.is_empty())
}
