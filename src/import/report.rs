//! Makes diagnostics of refusals and remarks, with the source line if the module records it.

use std::sync::Arc;

use foldhash::HashMap;
use spirv::Word;

use super::binary::Instruction;
use super::lines::Lines;
use super::refusal::Refusal;
use crate::base::Span;
use crate::diagnostics::{Diagnostics, Problem, Severity, Sources};

/// `name` is what the host calls the module.
pub fn report(
    name: &str,
    module: &[Instruction<'_>],
    items: &[(Severity, Refusal)],
) -> Diagnostics {
    let has_sites = items.iter().any(|(_, item)| item.site.is_some());
    let lines = if has_sites { Lines::of(module) } else { Lines::default() };
    let mut files = Files::default();
    let problems = items.iter().map(|(severity, item)| {
        let message = match severity {
            Severity::Error => format!("cannot import `{name}`: {}", item.message),
            _ => format!("in `{name}`, {}", item.message),
        };
        let mut problem = Problem::error(item.code, None, message).severity(*severity);
        problem.0.help = item.help.map(str::to_owned);
        let Some(site) = item.site else { return problem };
        let mut note = format!("the instruction is `Op{:?}`, at byte {}", site.op, site.byte);
        if let Some((name, whole, line)) = lines.at(site) {
            let name = name.replace(char::is_control, " ");
            problem.0.span = files.line(&name, whole, line);
            if problem.0.span.is_none() {
                note += &format!(", from {name}:{line}");
            }
        }
        problem.note(note)
    });
    Diagnostics::new(problems.collect::<Vec<_>>(), &Arc::new(files.sources))
}

/// What another compiler says of a source.
#[cfg(feature = "cli")]
pub struct Message<'a> {
    /// How serious it is.
    pub severity: Severity,
    /// The sentence.
    pub text: String,
    /// The name and the text of a file, and a line of it.
    pub place: Option<(&'a str, &'a str, u32)>,
}

/// For the command line, which runs glslang.
#[cfg(feature = "cli")]
pub fn diagnostics(messages: Vec<Message<'_>>) -> Diagnostics {
    let mut files = Files::default();
    let problems = messages.into_iter().map(|Message { severity, text, place }| {
        let span = place.and_then(|(name, whole, line)| files.line(name, whole, line));
        let text = match place {
            Some((name, _, line)) if span.is_none() => format!("{name}:{line}: {text}"),
            _ => text,
        };
        Problem::error(crate::diagnostics::ErrorCode::ForeignInput, span, text).severity(severity)
    });
    Diagnostics::new(problems.collect::<Vec<_>>(), &Arc::new(files.sources))
}

#[derive(Default)]
struct Files {
    sources: Sources,
    /// Where the text of each file starts in them.
    starts: HashMap<String, usize>,
}

impl Files {
    /// A line, counted from 1, without the spaces around it.
    fn line(&mut self, name: &str, whole: &str, line: Word) -> Option<Span> {
        let mut lines = whole.split_inclusive('\n');
        let before: usize = lines.by_ref().take(line.checked_sub(1)? as usize).map(str::len).sum();
        let written = lines.next()?.trim_end();
        let start = *self.starts.entry(name.to_owned()).or_insert_with(|| {
            self.sources.push(name, whole);
            self.sources.text().len() - whole.len()
        });
        let end = (start + before + written.len()) as u32;
        Some(Span::new(end - written.trim_start().len() as u32, end))
    }
}
