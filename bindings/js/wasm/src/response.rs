//! Does a request's jobs, and tells how they went.

use serde::Serialize;
use wgslc::flags::{Settings, compile_each_entry_point, describes_pipeline};
use wgslc::{Diagnostic, Diagnostics, HostLanguage, Module, Output, Source, Stage, Target};

use crate::host;
use crate::load::HostFiles;
use crate::request::{self, Format, Job, Request};

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Response {
    /// Why a flag was refused. Nothing else is then set.
    bad_option: Option<String>,
    ok: bool,
    diagnostics: Vec<Diagnostic>,
    report: String,
    entry_points: Vec<EntryPointName>,
    /// One for each output that was sent before.
    outputs: Vec<OutputLabel>,
}

#[derive(Serialize)]
struct EntryPointName {
    name: String,
    stage: Stage,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct OutputLabel {
    job: usize,
    entry_point: Option<EntryPointName>,
}

impl Response {
    pub fn to(request: &Request) -> Self {
        Self::try_to(request)
            .unwrap_or_else(|message| Self { bad_option: Some(message), ..Self::default() })
    }

    fn try_to(request: &Request) -> Result<Self, String> {
        let shared = request::settings(&request.flags)?;
        let own = |job: &Job| job.flags.as_deref().map(request::settings).transpose();
        let own = request.jobs.iter().map(own).collect::<Result<Vec<_>, _>>()?;
        let sources = request.sources.iter().map(|name| Source::new(name, host::receive_text()));
        let mut run = Run {
            request,
            shared: &shared,
            sources: sources.collect(),
            job: 0,
            translations: Vec::new(),
            response: Self::default(),
        };
        match run.do_jobs(&own) {
            Ok(()) => run.response.ok = true,
            Err(errors) => run.tell(&errors),
        }
        Ok(run.response)
    }
}

struct Run<'a> {
    request: &'a Request,
    shared: &'a Settings,
    sources: Vec<Source>,
    /// The index of the one that is being done.
    job: usize,
    /// For reflection, which tells of the outputs before it.
    translations: Vec<(Target, Output)>,
    response: Response,
}

impl Run<'_> {
    fn do_jobs(&mut self, own_settings: &[Option<Settings>]) -> Result<(), Diagnostics> {
        let mut loaded = None;
        for (job, own) in self.request.jobs.iter().zip(own_settings) {
            if job.format == Format::Preprocessed {
                self.preprocess()?;
            } else {
                let module = match &loaded {
                    Some(module) => module,
                    None => loaded.insert(self.load()?),
                };
                self.write(job, module, own.as_ref().unwrap_or(self.shared))?;
            }
            self.job += 1;
        }
        Ok(())
    }

    fn preprocess(&mut self) -> Result<(), Diagnostics> {
        let mut settings = self.shared.clone();
        settings.sources.preprocesses = true;
        if let Some(source) = HostFiles(&settings).expand(&self.sources)? {
            self.tell(&source.warnings());
            self.send_text(&source.text().replace("\r\n", "\n"));
        }
        Ok(())
    }

    fn load(&mut self) -> Result<Module, Diagnostics> {
        let root_module = self.request.root_module.as_deref();
        let module = HostFiles(self.shared).module(&self.sources, root_module)?;
        self.tell(module.warnings());
        let name = |(name, stage): (&str, _)| EntryPointName { name: name.to_owned(), stage };
        self.response.entry_points = module.entry_points().map(name).collect();
        Ok(module)
    }

    fn write(&mut self, job: &Job, module: &Module, with: &Settings) -> Result<(), Diagnostics> {
        let host_code = |language| module.host_code(language, &with.host_code, &with.translation);
        let text = match job.format {
            Format::Check => return self.check_pipeline(module, with),
            Format::Spirv => return self.compile(module, Target::Spirv, with),
            Format::Spvasm => return self.compile(module, Target::SpirvAssembly, with),
            Format::Msl => return self.compile(module, Target::Msl, with),
            Format::Hlsl => return self.compile(module, Target::Hlsl, with),
            Format::Dxil => return self.compile_each(job, module, Target::Dxil, with),
            Format::Dxilasm => return self.compile_each(job, module, Target::DxilAssembly, with),
            Format::Glsl => return self.compile_each(job, module, Target::Glsl, with),
            Format::Wgsl => module.to_wgsl(&with.wgsl),
            Format::Reflection => self.reflect(module, with)?,
            Format::Rust => host_code(HostLanguage::Rust)?,
            Format::Typescript => host_code(HostLanguage::TypeScript)?,
            Format::C => host_code(HostLanguage::C)?,
            Format::Preprocessed => unreachable!("it is written without a module"),
        };
        self.send_text(&text);
        Ok(())
    }

    fn check_pipeline(&mut self, module: &Module, with: &Settings) -> Result<(), Diagnostics> {
        if describes_pipeline(&with.translation) {
            self.tell(&module.check_pipeline(&with.translation)?);
        }
        Ok(())
    }

    fn compile(
        &mut self,
        module: &Module,
        target: Target,
        with: &Settings,
    ) -> Result<(), Diagnostics> {
        let output = module.compile(target, &with.translation)?;
        self.send_translation(target, output, None);
        Ok(())
    }

    fn compile_each(
        &mut self,
        job: &Job,
        module: &Module,
        target: Target,
        with: &Settings,
    ) -> Result<(), Diagnostics> {
        let is_wanted = |stage: Stage| job.stage.as_ref().is_none_or(|it| it == stage.name());
        for (name, stage, output) in
            compile_each_entry_point(module, target, &with.translation, is_wanted)?
        {
            self.send_translation(target, output, Some(EntryPointName { name, stage }));
        }
        Ok(())
    }

    fn reflect(&mut self, module: &Module, with: &Settings) -> Result<String, Diagnostics> {
        let mut with = with.clone();
        // A translation has been held to its own overrides and limits.
        if self.translations.is_empty() {
            with.translation.keep_overrides = false;
            self.check_pipeline(module, &with)?;
        }
        let mut reflection = module.reflect(&with.translation)?;
        for (target, output) in &self.translations {
            reflection.add_output(*target, output);
        }
        Ok(serde_json::to_string_pretty(&reflection).expect("every key is a string") + "\n")
    }

    fn send_text(&mut self, text: &str) {
        host::send_text(text);
        self.response.outputs.push(OutputLabel { job: self.job, entry_point: None });
    }

    fn send_translation(
        &mut self,
        target: Target,
        output: Output,
        entry_point: Option<EntryPointName>,
    ) {
        match output.text() {
            Some(text) => host::send_text(text),
            None => host::send_bytes(&output.as_bytes()),
        }
        self.response.outputs.push(OutputLabel { job: self.job, entry_point });
        self.translations.push((target, output));
    }

    fn tell(&mut self, diagnostics: &Diagnostics) {
        if diagnostics.is_empty() {
            return;
        }
        self.response.diagnostics.extend_from_slice(diagnostics);
        self.response.report += &match self.request.colour {
            true => diagnostics.to_ansi_string(),
            false => format!("{diagnostics}\n\n"),
        };
    }
}
