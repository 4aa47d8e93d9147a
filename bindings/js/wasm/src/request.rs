//! What the host asks for.

use std::ffi::OsStr;

use serde::Deserialize;
use wgslc::flags::{Flag, Settings};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Request {
    /// The names of the prepended files and of the input. Their texts follow the request.
    pub sources: Vec<String>,
    /// The input's path among modules, if it is WESL.
    pub root_module: Option<String>,
    pub flags: Vec<FlagUse>,
    pub jobs: Vec<Job>,
    /// Whether the report is for a terminal.
    pub colour: bool,
}

/// A flag's name and its value. One that names a file of options has that file's text.
pub type FlagUse = (String, Option<String>);

#[derive(Deserialize)]
pub struct Job {
    pub format: Format,
    /// The only stage to write, where each entry point has an output of its own.
    pub stage: Option<String>,
    /// For this output, in place of the request's.
    pub flags: Option<Vec<FlagUse>>,
}

/// The command line's formats, and `--check`.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    Check,
    Spirv,
    Spvasm,
    Msl,
    Hlsl,
    Dxil,
    Dxilasm,
    Glsl,
    Wgsl,
    Preprocessed,
    Reflection,
    Rust,
    Typescript,
    C,
}

pub fn settings(flags: &[FlagUse]) -> Result<Settings, String> {
    let mut settings = Settings::default();
    for (name, value) in flags {
        let flag = Flag::named(name).map_err(|error| error.to_string())?;
        let changes = match value.as_ref().and_then(|text| flag.parse_contents(text)) {
            Some(change) => vec![change.map_err(|reason| format!("in `{name}`: {reason}"))?],
            None => flag.parse(value.as_ref().map(OsStr::new)).map_err(|it| it.to_string())?,
        };
        settings.apply(&changes);
    }
    Ok(settings)
}
