//! Reads SPIR-V, after refusing what naga would misread in silence or allocate without bound for.

use foldhash::{HashMap, HashSet};
use naga::Module;
use naga::front::spv::{Frontend, Options};
use spirv::{BuiltIn, Decoration, MAGIC_NUMBER, Op, Word};

use super::{refusal, refusal_of};
use crate::diagnostics::Problem;

const HEADER_WORDS: usize = 5;
/// To replace one element of an array value, naga spells out all the others.
const LONGEST_EDITED_ARRAY: Word = 1 << 12;
const WORKGROUP_SIZE: Word = BuiltIn::WorkgroupSize as Word;

pub fn read(bytes: &[u8]) -> Result<Module, Vec<Problem>> {
    let words = to_words(bytes).map_err(|problem| vec![problem])?;
    screen(&words).map_err(|problem| vec![problem])?;
    // Our SPIR-V leaves Y as WGSL has it, so a module that goes there and back draws the same.
    let options = Options { adjust_coordinate_space: false, ..Options::default() };
    let module = Frontend::new(words.into_iter(), &options).parse();
    module.map_err(|error| vec![refusal_of(naga::Span::UNDEFINED, &error)])
}

fn to_words(bytes: &[u8]) -> Result<Vec<Word>, Problem> {
    let (whole, tail) = bytes.as_chunks();
    let orders: [fn([u8; 4]) -> Word; 2] = [Word::from_le_bytes, Word::from_be_bytes];
    let decode = orders
        .into_iter()
        .find(|decode| whole.first().is_some_and(|&first| decode(first) == MAGIC_NUMBER))
        .ok_or_else(|| refusal(None, "it does not start with SPIR-V's magic number"))?;
    if whole.len() < HEADER_WORDS || !tail.is_empty() {
        return Err(refusal(None, "it is cut short"));
    }
    Ok(whole.iter().copied().map(decode).collect())
}

fn screen(words: &[Word]) -> Result<(), Problem> {
    let mut facts = Facts::default();
    let (mut start, mut last) = (HEADER_WORDS, None);
    while let Some(first) = words.get(start) {
        let end = start + (first >> 16) as usize;
        let place = || format!("the instruction at byte {}", start * size_of::<Word>());
        last = Op::from_u32(first & 0xffff);
        let (Some(op), Some(operands)) = (last, words.get(start + 1..end)) else {
            return Err(refusal(None, format!("{} is damaged or cut short", place())));
        };
        if let Err((what, help)) = facts.learn(op, operands) {
            return Err(refusal(None, format!("{} {what}", place())).help(help));
        }
        start = end;
    }
    if last != Some(Op::FunctionEnd) {
        return Err(refusal(None, "it is cut short: it does not end with a function"));
    }
    Ok(())
}

/// What earlier instructions said of each id.
#[derive(Default)]
struct Facts {
    constants: HashMap<Word, Word>,
    /// The length of the longest array in each type.
    longest_arrays: HashMap<Word, Word>,
    combined_samplers: HashSet<Word>,
    workgroup_size: Option<Word>,
}

impl Facts {
    /// An error says what the instruction does, and what to do about it.
    fn learn(&mut self, op: Op, operands: &[Word]) -> Result<(), (&'static str, &'static str)> {
        let longest = |ty: &Word| self.longest_arrays.get(ty).copied().unwrap_or(0);
        let is = |word: Word, decoration| word == decoration as Word;
        match (op, operands) {
            (Op::Constant | Op::SpecConstant, &[_, id, value, ..]) => {
                self.constants.insert(id, value);
            }
            (Op::TypeArray, &[id, element, length, ..]) => {
                let length = self.constants.get(&length).copied().unwrap_or(Word::MAX);
                self.longest_arrays.insert(id, length.max(longest(&element)));
            }
            (Op::TypeStruct, [id, members @ ..]) => {
                self.longest_arrays.insert(*id, members.iter().map(longest).max().unwrap_or(0));
            }
            (Op::CompositeInsert, [ty, ..]) if longest(ty) > LONGEST_EDITED_ARRAY => {
                return Err(("edits a very long array by value", "keep the array in a variable"));
            }
            (Op::TypeSampledImage, &[id, ..]) => {
                self.combined_samplers.insert(id);
            }
            (Op::TypePointer, [_, _, ty]) if self.combined_samplers.contains(ty) => {
                return Err((
                    "declares a combined image sampler, which WGSL lacks",
                    "split it with `spirv-opt --split-combined-image-sampler`",
                ));
            }
            (Op::Decorate, &[id, decoration, WORKGROUP_SIZE])
                if is(decoration, Decoration::BuiltIn) =>
            {
                self.workgroup_size = Some(id);
            }
            (Op::SpecConstantComposite, &[_, id, ..]) if self.workgroup_size == Some(id) => {
                return Err(("specializes the workgroup size", "give the size as numbers"));
            }
            (Op::MemberDecorate, &[_, _, decoration]) if is(decoration, Decoration::RowMajor) => {
                return Err((
                    "lays a matrix out by rows, which WGSL cannot",
                    "store it by columns",
                ));
            }
            (Op::Decorate, &[_, decoration, 1..=3]) if is(decoration, Decoration::Component) => {
                return Err(("shares a location, which WGSL cannot", "give each value its own"));
            }
            _ => {}
        }
        Ok(())
    }
}
