//! The main job: compiles or checks each input, and writes the outputs that succeed.

mod claims;
mod destination;
mod features;
mod inputs;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use wgslc::Diagnostics;

use super::args::Args;
use super::census::Census;
use super::compile::Products;
use super::load::LoadTrail;
use super::messages::MessageLog;
use super::options::Layers;
use super::output::{self, OutputFile};
use super::shader::InputShader;
use super::{Failure, Status, compile, depfile, fragments, input, parallel, validate};
use claims::OutputClaims;
use destination::BuildDestination;
use features::UnknownFeatures;
use inputs::BuildInput;

/// What became of each input, which `--watch` keeps from one round to the next.
pub struct Build<'a> {
    args: &'a Args,
    destination: BuildDestination<'a>,
    records: BTreeMap<BuildInput, Record>,
    /// About flags. They are told again only when they change.
    warnings: Vec<String>,
}

struct Record {
    /// The files that were read or looked for.
    read: Vec<PathBuf>,
    /// The real paths of those that were included.
    included: Vec<PathBuf>,
    outputs: Vec<PathBuf>,
    unknown_features: UnknownFeatures,
    census: Census,
    status: Status,
    /// Whether it failed for a reason that may go with no change to its own files.
    is_blocked: bool,
}

/// One input, compiled but not yet written.
#[derive(Default)]
struct Compiled {
    trail: LoadTrail,
    is_wesl: bool,
    census: Census,
    warnings: Vec<Diagnostics>,
    products: Products,
}

impl Compiled {
    fn record(&mut self) -> Record {
        Record {
            read: self.trail.read.clone(),
            included: self.trail.included.clone(),
            outputs: self.products.files.iter().map(|(path, _)| path.clone()).collect(),
            unknown_features: if self.is_wesl {
                UnknownFeatures::among(&self.warnings)
            } else {
                UnknownFeatures::All
            },
            census: std::mem::take(&mut self.census),
            status: Status::Success,
            is_blocked: false,
        }
    }
}

impl<'a> Build<'a> {
    pub fn new(args: &'a Args) -> Result<Self, Failure> {
        let destination = BuildDestination::new(args)?;
        Ok(Self { args, destination, records: BTreeMap::new(), warnings: Vec::new() })
    }

    /// Compiles the inputs that are new, or that depend on a file that `has_changed`. Each file
    /// that is read or looked for goes to `follow`, which says whether it may have changed unseen.
    pub fn update(
        &mut self,
        has_changed: impl Fn(&Path) -> bool,
        mut follow: impl FnMut(&Path) -> bool,
        log: &mut MessageLog,
    ) -> Result<(), Failure> {
        // Nothing is known to be up to date if the options turn out to be wrong.
        let mut earlier = std::mem::take(&mut self.records);
        let layers = Layers::new(&self.args.options)?;
        let mut inputs = match (&self.destination, &self.args.inputs[0]) {
            (BuildDestination::Named(_), path) => {
                vec![BuildInput::named(path).with_variant(layers.sole_variant(path)?)]
            }
            _ => inputs::list(self.args, &layers, log),
        };
        self.warn_of_flags(&inputs, &layers, log);
        inputs.retain(|input| !self.destination.skips(&self.shader(input, &layers), &layers));
        let is_fresh = |record: &Record| {
            let mut sources = record.read.iter().chain(&self.args.options.config);
            !record.is_blocked && !sources.any(|path| has_changed(path))
        };
        let mut stale = Vec::new();
        for input in inputs {
            match earlier.remove(&input).filter(is_fresh) {
                Some(record) => drop(self.records.insert(input, record)),
                None => stale.push(input),
            }
        }
        if stale.is_empty() && earlier.is_empty() {
            return Ok(());
        }
        let compiled = loop {
            let compiled = parallel::map(&stale, log, |input| self.compile(input, &layers))?;
            if compiled.iter().flat_map(|it| &it.trail.read).filter(|path| follow(path)).count()
                == 0
            {
                break compiled;
            }
        };
        self.finish(&stale, compiled, log)?;
        if self.args.watch || stale.len() > 1 && log.is_attended() {
            log.remark(&self.summary(&stale));
        }
        Ok(())
    }

    fn warn_of_flags(&mut self, inputs: &[BuildInput], layers: &Layers, log: &mut MessageLog) {
        let formats: Vec<_> = match &self.destination {
            BuildDestination::Nowhere => vec![None],
            destination => destination.formats(layers).into_iter().map(Some).collect(),
        };
        let shaders = inputs.iter().map(|input| self.shader(input, layers));
        let jobs = shaders.flat_map(|shader| formats.iter().map(move |&format| shader.job(format)));
        let validate = self.args.validate.then_some(validate::FLAG);
        let mut warnings = layers.warnings(validate, &jobs.collect::<Vec<_>>());
        if inputs.iter().any(|input| input.folder.is_some()) {
            warnings.extend(layers.idle_sections(inputs.iter().map(|input| &*input.path)));
        }
        if warnings != self.warnings {
            warnings.iter().for_each(|warning| log.warn(warning));
            self.warnings = warnings;
        }
    }

    fn shader<'s>(&self, input: &'s BuildInput, layers: &'s Layers) -> InputShader<'s> {
        let own = layers.select(Some(&input.path), input.variant.as_deref(), &[]);
        let mut shader = InputShader::new(&input.path, input::display_name(&input.path), own);
        shader.tree = input.folder.as_deref();
        shader.census =
            (input.folder.is_some() || self.args.inputs.len() > 1).then(Census::default);
        shader
    }

    fn compile(&self, input: &BuildInput, layers: &Layers) -> Compiled {
        let mut shader = self.shader(input, layers);
        let mut products = match &self.destination {
            BuildDestination::Nowhere => Products::failing(compile::check(&mut shader).err()),
            destination => {
                let requests = destination.requests(input, &mut shader, layers);
                // A build rule has one command for all that `-o` names, and so one outcome.
                let stand_together = matches!(destination, BuildDestination::Named(_));
                compile::compile(&mut shader, requests, self.args.validate, stand_together)
            }
        };
        for failure in &mut products.failures {
            if let (Failure::Rejected(errors), Some(_)) = (failure, &shader.census) {
                errors.note_unplaced(&format!("in `{}`", shader.name));
            }
        }
        let (is_wesl, warnings) = (shader.is_wesl, shader.warnings());
        let census = shader.census.unwrap_or_default();
        Compiled { trail: shader.trail, is_wesl, census, warnings, products }
    }

    /// Makes a library of each file in a folder that fails alone, but is a part of another input.
    fn excuse_fragments(&self, inputs: &[BuildInput], compiled: &mut [Compiled]) {
        let earlier = self.records.values().flat_map(|record| &record.included);
        let included = compiled.iter().flat_map(|it| &it.trail.included).chain(earlier);
        let included: BTreeSet<_> = included.cloned().collect();
        for (input, compiled) in inputs.iter().zip(compiled) {
            let is_in_doubt = input.folder.is_some() && !compiled.products.failures.is_empty();
            if is_in_doubt && fragments::is_fragment(&input.path, &included) {
                let trail = std::mem::take(&mut compiled.trail);
                *compiled = Compiled { trail, ..Compiled::default() };
            }
        }
    }

    /// Writes and reports in the order of the inputs, once all their outputs' names are known.
    fn finish(
        &mut self,
        inputs: &[BuildInput],
        mut compiled: Vec<Compiled>,
        log: &mut MessageLog,
    ) -> Result<(), Failure> {
        self.excuse_fragments(inputs, &mut compiled);
        self.records.extend(inputs.iter().cloned().zip(compiled.iter_mut().map(Compiled::record)));
        let may_write = Census::judge(self.records.values().map(|record| &record.census), log);
        let is_folder = matches!(self.destination, BuildDestination::Folder { .. });
        let claims =
            if is_folder { OutputClaims::new(&self.records) } else { OutputClaims::default() };
        let mut failed = Vec::new();
        let mut is_told = features::filter(self.records.values().map(|it| &it.unknown_features));
        for (input, Compiled { warnings, products, .. }) in inputs.iter().zip(compiled) {
            for mut warnings in warnings {
                warnings.retain(&mut is_told);
                log.diagnostics(&warnings);
            }
            let Products { files, mut failures, .. } = products;
            let has_result = failures.is_empty() || !files.is_empty();
            if has_result && may_write {
                failures.extend(self.write(input, files, &claims).err());
            }
            failures.iter().for_each(|failure| log.fail(failure));
            let status = failures.iter().map(Failure::status).max();
            if input.variant.is_some() && status == Some(Status::Rejected) {
                log.inform(&format!("{} fails", input.describe()));
            }
            if has_result && !may_write {
                failed.push((input, Status::Rejected, true));
            } else if let Some(status) = status {
                failed.push((input, status, status == Status::Trouble));
            }
        }
        drop(is_told);
        let depfile = self.args.depfile.as_ref().filter(|_| is_folder);
        let claim = depfile.map(|path| claims.check(path, None).map(|()| path));
        for (input, status, is_blocked) in failed {
            let record = self.records.entry(input.clone());
            record.and_modify(|it| (it.status, it.is_blocked) = (status, is_blocked));
        }
        match claim.transpose()? {
            Some(path) if self.failures() == 0 && log.status == Status::Success => {
                self.commit(&[self.depfile(path)?], &[])
            }
            _ => Ok(()),
        }
    }

    fn write(
        &self,
        input: &BuildInput,
        mut files: Vec<OutputFile>,
        claims: &OutputClaims,
    ) -> Result<(), Failure> {
        files.iter().try_for_each(|(path, _)| claims.check(path, Some(input)))?;
        match (&self.destination, &self.args.depfile, files.first()) {
            (BuildDestination::Named(_), Some(path), _) => files.push(self.depfile(path)?),
            (BuildDestination::Folder { .. }, _, Some((path, _))) => {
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
        let records = self.records.iter().filter(|(_, record)| !record.outputs.is_empty());
        let rules = records.map(|(input, Record { outputs, read, .. })| {
            let read = read.iter().chain(&self.args.options.config);
            depfile::rule(self.args.depfile_for, outputs, &input.path, read)
        });
        Ok((path.to_owned(), rules.collect::<Result<Vec<_>, _>>()?.concat()))
    }

    fn failures(&self) -> usize {
        self.records.values().filter(|record| record.status != Status::Success).count()
    }

    fn summary(&self, inputs: &[BuildInput]) -> String {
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
