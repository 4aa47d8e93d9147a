//! A WGSL module. wgslc checks it at once, and wgpu sees it only if a pipeline is left to wgpu.

use std::future::ready;
use std::pin::Pin;
use std::sync::{Arc, OnceLock};

use wgslc::{Diagnostic, Diagnostics, Severity};

use crate::backends::Backend;
use crate::compile::CheckedModule;
use crate::context::Context;
use crate::errors::validation_error;
use crate::wgpu::CompilationMessageType as MessageType;
use crate::wgpu::custom::*;
use crate::{Compiler, wgpu};

#[derive(Debug)]
pub struct ShaderModule {
    pub context: Arc<Context>,
    label: Option<String>,
    source: String,
    checks: wgpu::ShaderRuntimeChecks,
    pub verdict: Verdict,
    /// wgpu's own module of the source, and its error.
    real: OnceLock<(wgpu::ShaderModule, Option<String>)>,
}

#[derive(Debug)]
pub enum Verdict {
    Valid(Box<CheckedModule>),
    /// wgslc refuses it even leniently, but wgpu accepts it.
    LeftToWgpu(Diagnostics),
    Invalid(Diagnostics),
}

impl ShaderModule {
    pub fn new(
        context: &Arc<Context>,
        backend: &Backend,
        label: wgpu::Label,
        source: String,
        checks: wgpu::ShaderRuntimeChecks,
    ) -> Self {
        let mut real = OnceLock::new();
        let verdict = match CheckedModule::new(backend, label, &source, checks) {
            Ok(module) => Verdict::Valid(Box::new(module)),
            Err(errors) => {
                real = match context.strict {
                    true => (context.invalid_module(label), Some(errors.to_string())).into(),
                    false => create_real(context, label, &source, checks).into(),
                };
                if let Some((_, None)) = real.get() {
                    log::info!("wgpu compiles a module that wgslc refuses:\n{errors}");
                    Verdict::LeftToWgpu(errors)
                } else {
                    let call = "Device::create_shader_module";
                    context.report(validation_error(call, label, errors.clone()));
                    Verdict::Invalid(errors)
                }
            }
        };
        let (context, label) = (Arc::clone(context), label.map(str::to_owned));
        Self { context, label, source, checks, verdict, real }
    }

    pub fn compiler(&self) -> Compiler {
        match &self.verdict {
            Verdict::Valid(_) | Verdict::Invalid(_) => Compiler::Wgslc,
            Verdict::LeftToWgpu(errors) => Compiler::wgpu(errors.to_string()),
        }
    }

    fn real(&self) -> &(wgpu::ShaderModule, Option<String>) {
        let label = self.label.as_deref();
        self.real.get_or_init(|| create_real(&self.context, label, &self.source, self.checks))
    }

    /// The module as wgpu compiles it.
    pub fn unwrap(module: &wgpu::ShaderModule) -> &wgpu::ShaderModule {
        module.as_custom::<Self>().map_or(module, |ours| &ours.real().0)
    }

    /// Why wgpu cannot compile a module that wgslc accepted.
    pub fn error_of_wgpu(module: &wgpu::ShaderModule) -> Option<&str> {
        let valid = module.as_custom::<Self>().filter(|it| matches!(it.verdict, Verdict::Valid(_)));
        valid?.real().1.as_deref()
    }

    fn message(&self, diagnostic: &Diagnostic) -> wgpu::CompilationMessage {
        let message_type = match (diagnostic.severity, &self.verdict) {
            (Severity::Error, Verdict::Invalid(_)) => MessageType::Error,
            (Severity::Error | Severity::Warning, _) => MessageType::Warning,
            _ => MessageType::Info,
        };
        let notes = diagnostic.notes.iter().map(|note| format!("\nnote: {note}"));
        let help = diagnostic.help.iter().map(|help| format!("\nhelp: {help}"));
        let message = diagnostic.message.clone() + &String::from_iter(notes.chain(help));
        // wgpu counts bytes, where WebGPU counts UTF-16.
        let location = diagnostic.location.as_ref().and_then(|at| {
            let before = self.source.get(..at.bytes.start)?;
            let in_line = before.chars().rev().take(at.column - 1).map(char::len_utf8);
            Some(wgpu::SourceLocation {
                line_number: at.line as u32,
                line_position: in_line.sum::<usize>() as u32 + 1,
                offset: at.bytes.start as u32,
                length: at.bytes.len() as u32,
            })
        });
        wgpu::CompilationMessage { message, message_type, location }
    }
}

fn create_real(
    context: &Context,
    label: wgpu::Label,
    source: &str,
    checks: wgpu::ShaderRuntimeChecks,
) -> (wgpu::ShaderModule, Option<String>) {
    let source = wgpu::ShaderSource::Wgsl(source.into());
    let descriptor = wgpu::ShaderModuleDescriptor { label, source };
    // SAFETY: only an application's own unsafe call can have turned any of `checks` off.
    let create = || unsafe { context.real.create_shader_module_trusted(descriptor, checks) };
    let (module, error) = context.errors.capture(create);
    (module, error.map(|error| error.to_string()))
}

impl ShaderModuleInterface for ShaderModule {
    fn get_compilation_info(&self) -> Pin<Box<dyn ShaderCompilationInfoFuture>> {
        let diagnostics = match &self.verdict {
            Verdict::Valid(checked) => checked.module.warnings(),
            Verdict::LeftToWgpu(errors) | Verdict::Invalid(errors) => errors,
        };
        let messages = diagnostics.iter().map(|it| self.message(it)).collect();
        Box::pin(ready(wgpu::CompilationInfo { messages }))
    }
}
