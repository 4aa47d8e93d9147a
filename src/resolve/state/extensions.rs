//! `enable` and `requires`, and the extensions that they and the host turn on.

use wgslc_syntax::tree::{Directive, Ident};

use super::ModuleState;
use crate::base::{Extension, Extensions, Span};
use crate::diagnostics::{ErrorCode, Problem};
use crate::resolve::Resolved;
use crate::scope::foreign;

impl ModuleState<'_> {
    pub fn directives(&mut self) {
        let (allowed, enabled) = (self.options.allowed_extensions, self.options.enabled_extensions);
        for extension in allowed
            .iter()
            .filter(|&extension| !extension.needs_enable() || enabled.contains(extension))
        {
            self.turn_on(extension);
        }
        let mut filters = Vec::new();
        for &directive in &self.tree.directives {
            match directive {
                Directive::Enable(name) => self.extension_directive(name, true),
                Directive::Requires(name) => self.extension_directive(name, false),
                Directive::Diagnostic { args, span } => filters.push((args, span)),
            }
        }
        self.global_filters(&filters);
    }

    fn turn_on(&mut self, extension: Extension) {
        self.program.extensions.insert(extension);
        if extension == Extension::SubgroupSizeControl {
            self.program.extensions.insert(Extension::Subgroups);
        }
    }

    fn extension_directive(&mut self, name: Ident, is_enable: bool) {
        let text = self.text(name.span);
        match text.parse::<Extension>() {
            // wgpu wants this directive as well as the device's feature.
            _ if is_enable && text == "wgpu_f64" => {
                self.require(Extension::Float64, name.span).unwrap_or_default();
            }
            Ok(extension) if extension.needs_enable() == is_enable && !extension.is_host_only() => {
                if !self.options.allowed_extensions.contains(extension) {
                    self.report(not_allowed(extension, name.span));
                }
                self.turn_on(extension);
            }
            known => {
                let kind = if is_enable { "an enable-extension" } else { "a language extension" };
                let problem = Problem::error(
                    ErrorCode::UnknownExtension,
                    name.span,
                    format!("`{text}` is not {kind}"),
                );
                let of_this_kind = Extensions::all().iter().filter(|extension| {
                    extension.needs_enable() == is_enable && !extension.is_host_only()
                });
                self.report(match known {
                    Ok(extension) if extension.is_host_only() => {
                        problem.help(ask_the_host(extension))
                    }
                    Err(_) if let Some(advice) = foreign::unsupported_extension(text) => {
                        advice.add_to(problem, name.span)
                    }
                    Ok(_) if is_enable => problem
                        .help(format!("it needs no `enable`; document it with `requires {text};`")),
                    Ok(_) => problem.help(format!("turn it on with `enable {text};`")),
                    Err(_) => problem.did_you_mean(text, of_this_kind.map(Extension::name)),
                });
            }
        }
    }

    pub fn has(&self, extension: Extension) -> bool {
        self.program.extensions.contains(extension)
    }

    /// Checks that the code at `span` may use `extension`. Only the first use is reported.
    pub fn require(&mut self, extension: Extension, span: Span) -> Resolved<()> {
        if self.has(extension) {
            return Ok(());
        }
        self.turn_on(extension);
        if !self.options.allowed_extensions.contains(extension) {
            return Err(self.report(not_allowed(extension, span)));
        }
        let message = format!("`{}` needs the `{}` extension", self.quote(span), extension.name());
        let problem = Problem::error(ErrorCode::ExtensionNotEnabled, span, message);
        if extension.is_host_only() {
            return Err(self.report(problem.help(ask_the_host(extension))));
        }
        let directive = format!("enable {};", extension.name());
        let problem = problem
            .help(format!("add `{directive}` at the top of the module"))
            .replace(Span::default(), directive + "\n");
        Err(self.report(problem))
    }
}

fn ask_the_host(extension: Extension) -> String {
    format!("only the host can turn it on, as with `--enable {}`", extension.name())
}

fn not_allowed(extension: Extension, span: Span) -> Problem {
    Problem::error(
        ErrorCode::ExtensionNotAllowed,
        span,
        format!("the host does not allow the `{}` extension", extension.name()),
    )
}
