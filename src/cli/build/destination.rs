//! Where a build's outputs go, and which of them each input gets.

use std::collections::BTreeSet;
use std::path::Path;

use super::inputs::BuildInput;
use crate::cli::args::Args;
use crate::cli::compile::OutputRequest;
use crate::cli::format::Format;
use crate::cli::options::Layers;
use crate::cli::shader::InputShader;
use crate::cli::{Failure, input};

pub enum BuildDestination<'a> {
    Nowhere,
    Named(Vec<OutputRequest>),
    Folder { path: &'a Path, formats: &'a [Format] },
}

impl<'a> BuildDestination<'a> {
    pub fn new(args: &'a Args) -> Result<Self, Failure> {
        let usage = |message: &str| Err(Failure::Trouble(message.to_owned()));
        let reads_stream = args.inputs.iter().any(|path| input::is_standard_stream(path));
        match (&args.out_dir, &args.inputs[..]) {
            _ if reads_stream && args.watch => usage("standard input cannot be watched"),
            _ if args.check => Ok(Self::Nowhere),
            (Some(_), _) if reads_stream => {
                usage("standard input has no name to give an output; use `-o`")
            }
            (Some(path), _) => Ok(Self::Folder { path, formats: &args.formats }),
            (None, [path]) if !input::is_folder(path) => {
                OutputRequest::all_named(args).map(Self::Named)
            }
            (None, _) => usage("more than one shader needs `--out-dir DIR` or `--check`"),
        }
    }

    /// Each once.
    pub fn formats(&self, layers: &Layers) -> Vec<Format> {
        let mut formats = match (self, layers.targets()) {
            (Self::Nowhere, _) => Vec::new(),
            (Self::Named(requests), _) => requests.iter().map(|it| it.format).collect(),
            (Self::Folder { formats: [], .. }, []) => vec![Format::Spirv],
            (Self::Folder { formats: [], .. }, targets) => {
                targets.iter().map(|target| target.format()).collect()
            }
            (Self::Folder { formats, .. }, _) => formats.to_vec(),
        };
        let mut seen = BTreeSet::new();
        formats.retain(|format| seen.insert(format.name()));
        formats
    }

    /// Whether the options file leaves nothing to do for the shader. Named outputs are always made.
    pub fn skips(&self, shader: &InputShader, layers: &Layers) -> bool {
        match self {
            Self::Nowhere => shader.layers.skips(None),
            Self::Named(_) => false,
            Self::Folder { .. } => {
                self.formats(layers).iter().all(|format| shader.layers.skips(format.backend()))
            }
        }
    }

    pub fn requests(
        &self,
        input: &BuildInput,
        shader: &mut InputShader,
        layers: &Layers,
    ) -> Vec<OutputRequest> {
        let folder = match self {
            Self::Nowhere => return Vec::new(),
            Self::Named(requests) => return requests.clone(),
            Self::Folder { path, .. } => path,
        };
        let mut requests = Vec::new();
        for format in self.formats(layers) {
            let target = format.backend();
            if shader.layers.skips(target) {
                continue;
            }
            let may_be_library = input.folder.is_some() && !format.is_for_libraries();
            // If it is invalid, the request finds that out again.
            if !(may_be_library && shader.is_library(target).unwrap_or(false)) {
                let path = folder.join(input.output_name(format.suffix()));
                requests.push(OutputRequest { path, format });
            } else if format != Format::Wgsl {
                // A library has no output, but counts among those that may have an override.
                _ = shader.fit(target, &mut shader.settings(target));
            }
        }
        requests
    }
}
