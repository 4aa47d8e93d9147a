//! Names and decorations. A decoration is used, or only permits or informs, or is refused.

use foldhash::HashMap;
use spirv::{Decoration, Op, Word};

use crate::import::binary::{Instruction, enumerant, split, text};
use crate::import::refusal::{Result, lacks};

/// A name is repeated at each use, so a longer one is cut.
pub const LONGEST_NAME: usize = 128;

/// An id, or a member of the structure that has it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Decorated(pub Word, pub Option<u32>);

impl From<Word> for Decorated {
    fn from(id: Word) -> Self {
        Self(id, None)
    }
}

#[derive(Default)]
pub struct Annotations<'a> {
    names: HashMap<Decorated, String>,
    /// At most one of each kind, with its operands.
    decorations: HashMap<Decorated, Vec<(Decoration, &'a [Word])>>,
}

impl<'a> Annotations<'a> {
    pub fn name(&mut self, instruction: Instruction<'a>) -> Result<()> {
        let (target, rest) = target(instruction, instruction.op == Op::MemberName)?;
        let name = text(rest).0;
        let name = source_name(&name);
        if !name.is_empty() {
            self.names.insert(target, name.chars().take(LONGEST_NAME).collect());
        }
        Ok(())
    }

    pub fn decorate(&mut self, instruction: Instruction<'a>) -> Result<()> {
        match instruction.op {
            Op::DecorationGroup => {}
            Op::GroupDecorate => {
                let ([group], ids) = instruction.split()?;
                ids.iter().for_each(|&id| self.copy(group, id.into()));
            }
            Op::GroupMemberDecorate => {
                let ([group], pairs) = instruction.split()?;
                for &[id, member] in pairs.as_chunks().0 {
                    self.copy(group, Decorated(id, Some(member)));
                }
            }
            op => {
                let of_member = !matches!(op, Op::Decorate | Op::DecorateId | Op::DecorateString);
                let (target, rest) = target(instruction, of_member)?;
                let ([decoration], operands) = split(rest)?;
                let decoration = enumerant(Decoration::from_u32, decoration)?;
                if matters(decoration)? {
                    self.add(target, decoration, operands);
                }
            }
        }
        Ok(())
    }

    fn add(&mut self, target: Decorated, decoration: Decoration, operands: &'a [Word]) {
        if !self.has(target, decoration) {
            self.decorations.entry(target).or_default().push((decoration, operands));
        }
    }

    fn copy(&mut self, group: Word, target: Decorated) {
        for (decoration, operands) in
            self.decorations.get(&group.into()).cloned().unwrap_or_default()
        {
            self.add(target, decoration, operands);
        }
    }

    pub fn name_of(&self, target: impl Into<Decorated>) -> Option<&str> {
        self.names.get(&target.into()).map(String::as_str)
    }

    pub fn has(&self, target: impl Into<Decorated>, decoration: Decoration) -> bool {
        self.operands(target.into(), decoration).is_some()
    }

    /// The first operand of a decoration.
    pub fn get(&self, target: impl Into<Decorated>, decoration: Decoration) -> Option<Word> {
        self.operands(target.into(), decoration)?.first().copied()
    }

    fn operands(&self, target: Decorated, wanted: Decoration) -> Option<&'a [Word]> {
        let all = self.decorations.get(&target)?;
        all.iter().find(|&&(decoration, _)| decoration == wanted).map(|&(_, operands)| operands)
    }
}

fn target(instruction: Instruction<'_>, of_member: bool) -> Result<(Decorated, &[Word])> {
    if of_member {
        instruction.split().map(|([id, member], rest)| (Decorated(id, Some(member)), rest))
    } else {
        instruction.split().map(|([id], rest)| (id.into(), rest))
    }
}

/// Takes off what glslang, DXC and Slang add to a name. Their own temporaries are left with none.
fn source_name(name: &str) -> &str {
    let name = name.split('(').next().unwrap_or_default();
    if matches!(name, "param" | "indexable") || name.starts_with("param.var.") {
        return "";
    }
    let prefixes = ["in.var.", "out.var.", "type.", "src.", "entryPointParam_"];
    prefixes.iter().find_map(|prefix| name.strip_prefix(prefix)).unwrap_or(name)
}

/// Whether the reader acts on a decoration.
fn matters(decoration: Decoration) -> Result<bool> {
    use Decoration::*;
    match decoration {
        SpecId | BufferBlock | RowMajor | ArrayStride | MatrixStride | Offset => Ok(true),
        BuiltIn | Location | Component | Index | Invariant | NoContraction => Ok(true),
        NoPerspective | Flat | Centroid | Sample => Ok(true),
        DescriptorSet | Binding | Aliased | Coherent | Volatile | NonWritable | NonReadable => {
            Ok(true)
        }
        // The defaults, and what follows from the rest of the module.
        Block | ColMajor | NonUniform | InputAttachmentIndex => Ok(false),
        // Promises and permissions, of which a translation need not take advantage.
        RelaxedPrecision | Restrict | RestrictPointer | AliasedPointer | Uniform | UniformId => {
            Ok(false)
        }
        NoSignedWrap | NoUnsignedWrap | Alignment => Ok(false),
        // For reflection only.
        UserSemantic | UserTypeGOOGLE | CounterBuffer => Ok(false),

        _ => Err(lacks(format_args!("`{decoration:?}` decoration"))),
    }
}
