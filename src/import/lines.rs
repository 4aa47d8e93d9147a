//! The source lines that a module records.

use foldhash::HashMap;
use spirv::{NonsemanticShaderDebuginfo100Op as DebugOp, Op, Word};

use super::binary::{Instruction, Site, text};

/// What `OpLine` and `DebugLine` say. A file is known by the id of its name.
#[derive(Default)]
pub struct Lines {
    strings: HashMap<Word, String>,
    texts: HashMap<Word, String>,
    /// From each byte on, the file and the line.
    changes: Vec<(usize, Option<(Word, Word)>)>,
}

impl Lines {
    pub fn of(module: &[Instruction<'_>]) -> Self {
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

    /// The name and the text of the file that an instruction is from, and its line there.
    pub fn at(&self, site: Site) -> Option<(&str, &str, Word)> {
        let after = self.changes.partition_point(|&(byte, _)| byte <= site.byte);
        let (file, line) = self.changes[after.checked_sub(1)?].1?;
        let [name, whole] =
            [&self.strings, &self.texts].map(|it| it.get(&file).map_or("", String::as_str));
        Some((name, whole, line))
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
