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
        self.program.extensions = allowed.among(Extensions::ON_BY_DEFAULT);
        if self.options.lenient {
            let host_only = allowed.iter().filter(|extension| extension.is_host_only());
            host_only.for_each(|extension| self.turn_on(extension));
        }
        if !enabled.is_empty() {
            allowed.among(enabled).iter().for_each(|extension| self.turn_on(extension));
        }
        let mut filters = Vec::new();
        for &directive in &self.tree.directives {
            match directive {
                Directive::Enable(name) => self.extension_directive(name, "enable"),
                Directive::Requires(name) => self.extension_directive(name, "requires"),
                Directive::Diagnostic { args, span } => filters.push((args, span)),
            }
        }
        self.global_filters(&filters);
    }

    fn turn_on(&mut self, extension: Extension) {
        self.program.extensions.insert(extension);
        extension.implied().into_iter().for_each(|implied| self.turn_on(implied));
    }

    #[inline(never)]
    fn extension_directive(&mut self, name: Ident, keyword: &str) {
        let (text, is_enable) = (self.text(name.span), keyword == "enable");
        let takes = |extension: &Extension| extension.directive() == Some(keyword);
        match text.parse::<Extension>() {
            // wgpu wants this directive as well as the device's feature.
            _ if is_enable && text == "wgpu_f64" => {
                self.require(Extension::Float64, name.span).unwrap_or_default();
            }
            Ok(extension) if takes(&extension) => {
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
                self.report(match known {
                    Ok(extension) => problem.help(match extension.directive() {
                        None => ask_the_host(extension),
                        Some(other) if extension.needs_enable() => {
                            format!("turn it on with `{other} {text};`")
                        }
                        Some(_) => {
                            format!("it needs no `enable`; document it with `requires {text};`")
                        }
                    }),
                    Err(_) if let Some(advice) = foreign::unsupported_extension(text) => {
                        advice.add_to(problem, name.span)
                    }
                    Err(_) => problem.did_you_mean(
                        text,
                        Extensions::all().iter().filter(takes).map(Extension::name),
                    ),
                });
            }
        }
    }

    pub fn has(&self, extension: Extension) -> bool {
        self.program.extensions.contains(extension)
    }

    /// Checks that the code at `span` may use `extension`. Only the first use is reported.
    #[inline]
    pub fn require(&mut self, extension: Extension, span: Span) -> Resolved<()> {
        if self.has(extension) { Ok(()) } else { self.missing_extension(extension, span) }
    }

    #[cold]
    fn missing_extension(&mut self, extension: Extension, span: Span) -> Resolved<()> {
        self.turn_on(extension);
        if !self.options.allowed_extensions.contains(extension) {
            return Err(self.report(not_allowed(extension, span)));
        }
        let message = format!("`{}` needs the `{}` extension", self.quote(span), extension.name());
        let problem = Problem::error(ErrorCode::ExtensionNotEnabled, span, message);
        let Some(keyword) = extension.directive() else {
            return Err(self.report(problem.help(ask_the_host(extension))));
        };
        let directive = format!("{keyword} {};", extension.name());
        let problem = problem
            .help(format!("add `{directive}` at the top of the module"))
            .insert(0, directive + "\n");
        self.tolerate(problem)
    }
}

fn ask_the_host(extension: Extension) -> String {
    let flag = format!("`--enable {}`", extension.name());
    match extension {
        Extension::Multiview => {
            format!("the host turns it on, as with {flag}, and so does `enable view_instancing;`")
        }
        _ => format!("only the host can turn it on, as with {flag}"),
    }
}

fn not_allowed(extension: Extension, span: Span) -> Problem {
    Problem::error(
        ErrorCode::ExtensionNotAllowed,
        span,
        format!("the host does not allow the `{}` extension", extension.name()),
    )
}
