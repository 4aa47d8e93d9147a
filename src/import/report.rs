//! Makes diagnostics of refusals and remarks, with the source line if the module records it.

use std::sync::Arc;

use foldhash::HashMap;
use spirv::{NonsemanticShaderDebuginfo100Op as DebugOp, Op, Word};

use super::binary::{Instruction, Site, text};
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
        if let Some((file, line)) = lines.at(site) {
            let [name, whole] =
                [&lines.strings, &lines.texts].map(|it| it.get(&file).map_or("", String::as_str));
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

/// What `OpLine` and `DebugLine` say. A file is known by the id of its name.
#[derive(Default)]
struct Lines {
    strings: HashMap<Word, String>,
    texts: HashMap<Word, String>,
    /// From each byte on, the file and the line.
    changes: Vec<(usize, Option<(Word, Word)>)>,
}

impl Lines {
    fn of(module: &[Instruction<'_>]) -> Self {
        let mut lines = Self::default();
        // The values of constants, and the files of `DebugSource`s.
        let mut words = HashMap::default();
        let (mut debug_set, mut last_file) = (None, 0);
        for instruction in module {
            let mut change = |place| lines.changes.push((instruction.site.byte, place));
            match (instruction.op, instruction.operands) {
                (Op::String, [id, rest @ ..]) => _ = lines.strings.insert(*id, text(rest).0),
                (Op::Source, [_, _, file, rest @ ..]) => {
                    last_file = *file;
                    lines.texts.insert(*file, text(rest).0);
                }
                (Op::SourceContinued, rest) => {
                    *lines.texts.entry(last_file).or_default() += &text(rest).0
                }
                (Op::Line, &[file, line, ..]) => change(Some((file, line))),
                (Op::NoLine | Op::FunctionEnd, _) => change(None),
                (Op::Constant, &[_, id, value]) => _ = words.insert(id, value),
                (Op::ExtInstImport, [id, name @ ..])
                    if text(name).0.starts_with("NonSemantic.Shader.DebugInfo.") =>
                {
                    debug_set = Some(*id);
                }
                (Op::ExtInst, &[_, id, set, op, ref rest @ ..]) if Some(set) == debug_set => {
                    match (DebugOp::from_u32(op), rest) {
                        (Some(DebugOp::DebugSource), &[file, ref written @ ..]) => {
                            words.insert(id, file);
                            let written = written.first().and_then(|id| lines.strings.remove(id));
                            lines.texts.extend(written.map(|written| (file, written)));
                        }
                        (Some(DebugOp::DebugLine), [source, line, ..]) => {
                            change(words.get(source).copied().zip(words.get(line).copied()));
                        }
                        (Some(DebugOp::DebugNoLine), _) => change(None),
                        _ => {}
                    }
                }
                _ => {}
            }
        }
        lines.texts.values_mut().for_each(drop_preamble);
        lines
    }

    fn at(&self, site: Site) -> Option<(Word, Word)> {
        let after = self.changes.partition_point(|&(byte, _)| byte <= site.byte);
        self.changes[after.checked_sub(1)?].1
    }
}

/// For SPIR-V 1.0, glslang records its options ahead of the source.
fn drop_preamble(text: &mut String) {
    if text.starts_with("// OpModuleProcessed")
        && let Some((_, written)) = text.split_once("#line 1\n")
    {
        *text = written.to_owned();
    }
}
