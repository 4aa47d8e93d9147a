//! The main job: compiles or checks each input, and writes the outputs of those that succeed.

mod claims;
mod features;
mod inputs;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use wgslc::Diagnostics;

use super::args::Args;
use super::compile::{self, Request};
use super::format::Format;
use super::messages::Log;
use super::options::Layers;
use super::output::{self, OutputFile};
use super::shader::Shader;
use super::{Failure, Status, depfile, input, parallel};
use claims::Claims;
use features::UnknownFeatures;
use inputs::Input;

/// What became of each input, which `--watch` keeps from one round to the next.
pub struct Build<'a> {
    args: &'a Args,
    destination: Destination<'a>,
    records: BTreeMap<Input, Record>,
}

enum Destination<'a> {
    Nowhere,
    Named(Vec<Request>),
    Folder(&'a Path),
}

struct Record {
    /// The files that were read or looked for.
    read: Vec<PathBuf>,
    outputs: Vec<PathBuf>,
    unknown_features: UnknownFeatures,
    status: Status,
}

/// One input, compiled but not yet written.
struct Compiled {
    read: Vec<PathBuf>,
    is_wesl: bool,
    warnings: Vec<Diagnostics>,
    files: Result<Vec<OutputFile>, Failure>,
}

impl Compiled {
    fn record(&self) -> Record {
        Record {
            read: self.read.clone(),
            outputs: self.files.iter().flatten().map(|(path, _)| path.clone()).collect(),
            unknown_features: if self.is_wesl {
                UnknownFeatures::among(&self.warnings)
            } else {
                UnknownFeatures::All
            },
            status: Status::Success,
        }
    }
}

impl<'a> Build<'a> {
    pub fn new(args: &'a Args) -> Result<Self, Failure> {
        let usage = |message: &str| Err(Failure::Trouble(message.to_owned()));
        let reads_stream = args.inputs.iter().any(|path| input::is_standard_stream(path));
        let destination = match (&args.out_dir, &args.inputs[..]) {
            _ if reads_stream && args.watch => return usage("standard input cannot be watched"),
            _ if args.check => Destination::Nowhere,
            (Some(_), _) if reads_stream => {
                return usage("standard input has no name to give an output; use `-o`");
            }
            (Some(folder), _) => Destination::Folder(folder),
            (None, [path]) if !input::is_folder(path) => {
                Destination::Named(Request::all_named(args)?)
            }
            (None, _) => return usage("more than one shader needs `--out-dir DIR` or `--check`"),
        };
        Ok(Self { args, destination, records: BTreeMap::new() })
    }

    /// Every file that an output depends on, whether or not it exists.
    pub fn sources(&self) -> impl Iterator<Item = &PathBuf> {
        self.records.values().flat_map(|record| &record.read).chain(&self.args.options.config)
    }

    /// Compiles the inputs that are new, or that depend on a file that `has_changed`.
    pub fn update(
        &mut self,
        has_changed: impl Fn(&Path) -> bool,
        log: &mut Log,
    ) -> Result<(), Failure> {
        // Nothing is known to be up to date if the options turn out to be wrong.
        let mut earlier = std::mem::take(&mut self.records);
        let layers = Layers::new(&self.args.options)?;
        let inputs = match self.destination {
            Destination::Named(_) => vec![Input::named(&self.args.inputs[0])],
            _ => inputs::list(self.args, &layers.settings(None, &[]), log),
        };
        // Trouble, such as a collision, may have gone with no change to the shader's own files.
        let is_fresh = |record: &Record| {
            let mut sources = record.read.iter().chain(&self.args.options.config);
            record.status != Status::Trouble && !sources.any(|path| has_changed(path))
        };
        let mut stale = Vec::new();
        for input in inputs {
            match earlier.remove(&input).filter(is_fresh) {
                Some(record) => drop(self.records.insert(input, record)),
                None => stale.push(input),
            }
        }
        let compiled = parallel::map(&stale, log, |input| self.compile(input, &layers))?;
        self.finish(&stale, compiled, log)?;
        let is_news = !stale.is_empty() || !earlier.is_empty();
        if is_news && (self.args.watch || stale.len() > 1 && log.is_attended()) {
            log.remark(&self.summary(&stale));
        }
        Ok(())
    }

    fn compile(&self, input: &Input, layers: &Layers) -> Compiled {
        let mut shader = Shader::new(&input.path, input::display_name(&input.path), layers, &[]);
        shader.package_root.clone_from(&input.folder);
        let files = self
            .requests(input, &mut shader, layers)
            .and_then(|requests| compile::compile(&mut shader, requests, self.args.validate));
        Compiled { is_wesl: shader.is_wesl, warnings: shader.warnings(), read: shader.read, files }
    }

    fn requests(
        &self,
        input: &Input,
        shader: &mut Shader,
        layers: &Layers,
    ) -> Result<Vec<Request>, Failure> {
        let folder = match &self.destination {
            Destination::Nowhere => return shader.module(None).map(|_| Vec::new()),
            Destination::Named(requests) => return Ok(requests.clone()),
            Destination::Folder(folder) => folder,
        };
        let formats = match (&self.args.formats[..], layers.targets()) {
            ([], []) => vec![Format::Spirv],
            ([], targets) => targets.iter().map(|target| target.format()).collect(),
            (formats, _) => formats.to_vec(),
        };
        let mut requests = Vec::<Request>::new();
        for format in formats {
            let is_repeated = requests.iter().any(|request| request.format == format);
            if !(is_repeated || input.folder.is_some() && shader.is_library(format.backend())?) {
                let path = folder.join(&input.relative).with_extension(format.suffix());
                requests.push(Request { path, format });
            }
        }
        Ok(requests)
    }

    /// Writes and reports in the order of the inputs, once all their outputs' names are known.
    fn finish(
        &mut self,
        inputs: &[Input],
        compiled: Vec<Compiled>,
        log: &mut Log,
    ) -> Result<(), Failure> {
        self.records.extend(inputs.iter().cloned().zip(compiled.iter().map(Compiled::record)));
        let is_folder = matches!(self.destination, Destination::Folder(_));
        let claims = if is_folder { Claims::new(&self.records) } else { Claims::default() };
        let mut failed = Vec::new();
        let mut is_told = features::filter(self.records.values().map(|it| &it.unknown_features));
        for (input, Compiled { warnings, files, .. }) in inputs.iter().zip(compiled) {
            for mut warnings in warnings {
                warnings.retain(&mut is_told);
                log.diagnostics(&warnings);
            }
            if let Err(failure) = files.and_then(|files| self.write(input, files, &claims)) {
                log.fail(&failure);
                failed.push((input, failure.status()));
            }
        }
        drop(is_told);
        let depfile = self.args.depfile.as_ref().filter(|_| is_folder && !inputs.is_empty());
        let claim = depfile.map(|path| claims.check(path, None).map(|()| path));
        for (input, status) in failed {
            self.records.entry(input.clone()).and_modify(|record| record.status = status);
        }
        match claim.transpose()? {
            Some(path) if self.failures() == 0 => self.commit(&[self.depfile(path)?], &[]),
            _ => Ok(()),
        }
    }

    fn write(
        &self,
        input: &Input,
        mut files: Vec<OutputFile>,
        claims: &Claims,
    ) -> Result<(), Failure> {
        files.iter().try_for_each(|(path, _)| claims.check(path, Some(input)))?;
        match (&self.destination, &self.args.depfile, files.first()) {
            (Destination::Named(_), Some(path), _) => files.push(self.depfile(path)?),
            (Destination::Folder(_), _, Some((path, _))) => {
                let folder = path.parent().unwrap_or(path);
                fs::create_dir_all(folder).map_err(|error| Failure::io("create", folder, error))?;
            }
            _ => {}
        }
        self.commit(&files, &self.records[input].read)
    }

    /// Writes the files, unless one of them is the options file or among those `read`.
    fn commit(&self, files: &[OutputFile], read: &[PathBuf]) -> Result<(), Failure> {
        let sources = read.iter().chain(&self.args.options.config);
        output::protect_inputs(sources, files)?;
        output::write_all(files)
    }

    fn depfile(&self, path: &Path) -> Result<OutputFile, Failure> {
        let records = self.records.values().filter(|record| !record.outputs.is_empty());
        let rules = records.map(|record| {
            depfile::rule(&record.outputs, record.read.iter().chain(&self.args.options.config))
        });
        Ok((path.to_owned(), rules.collect::<Result<Vec<_>, _>>()?.concat()))
    }

    fn failures(&self) -> usize {
        self.records.values().filter(|record| record.status != Status::Success).count()
    }

    fn summary(&self, inputs: &[Input]) -> String {
        let succeeded = || {
            let records = inputs.iter().map(|input| &self.records[input]);
            records.filter(|record| record.status == Status::Success)
        };
        let is_library = |record: &&Record| !self.args.check && record.outputs.is_empty();
        let libraries = succeeded().filter(is_library).count();
        let verb = if self.args.check { "checked" } else { "compiled" };
        let mut summary = format!("{} {verb}", succeeded().count() - libraries);
        for (count, what) in [(libraries, "without an entry point"), (self.failures(), "failing")] {
            if count > 0 {
                summary += &format!(", {count} {what}");
            }
        }
        summary
    }
}
