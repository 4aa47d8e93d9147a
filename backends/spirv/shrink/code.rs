//! A printed function, cut into its blocks.

use smallvec::SmallVec;
use spirv::{Op, Word};

use crate::backends::spirv::grammar::{DecodedInstruction, NO_ID};

pub struct FunctionCode<'a> {
    pub id: Word,
    /// All that precedes its first block.
    pub head: &'a [DecodedInstruction<'a>],
    /// In the order of the source, so only the edge back to a loop's header leads to an earlier one.
    pub blocks: Vec<BlockCode<'a>>,
}

pub struct BlockCode<'a> {
    pub label: Word,
    pub body: &'a [DecodedInstruction<'a>],
    pub terminator: DecodedInstruction<'a>,
}

impl<'a> FunctionCode<'a> {
    /// `instructions` end with `OpFunctionEnd`.
    pub fn new(instructions: &'a [DecodedInstruction<'a>]) -> Self {
        let mut pieces =
            instructions[..instructions.len() - 1].chunk_by(|_, next| next.op != Op::Label);
        let head = pieces.next().unwrap_or_default();
        let id = head.iter().find(|it| it.op == Op::Function).map_or(NO_ID, |it| it.id);
        let blocks = pieces.map(|piece| match *piece {
            [label, ref body @ .., terminator] => BlockCode { label: label.id, body, terminator },
            _ => unreachable!("each block has a terminator"),
        });
        Self { id, head, blocks: blocks.collect() }
    }

    pub fn instructions(&self) -> impl Iterator<Item = &DecodedInstruction<'a>> {
        self.blocks.iter().flat_map(|block| block.body.iter().chain([&block.terminator]))
    }
}

impl BlockCode<'_> {
    pub fn is_loop_header(&self) -> bool {
        self.body.last().is_some_and(|merge| merge.op == Op::LoopMerge)
    }

    /// If it starts a construct, the merge block, and for a loop then the continue target.
    pub fn joins(&self) -> &[Word] {
        match self.body.last() {
            Some(merge) if merge.op == Op::SelectionMerge => &merge.operands[..1],
            Some(merge) if merge.op == Op::LoopMerge => &merge.operands[..2],
            _ => &[],
        }
    }

    /// The labels that it branches to.
    pub fn targets(&self) -> SmallVec<[Word; 2]> {
        let operands = self.terminator.operands;
        match self.terminator.op {
            Op::Branch => operands.into(),
            Op::BranchConditional => operands[1..].into(),
            Op::Switch => operands.iter().skip(1).step_by(2).copied().collect(),
            _ => SmallVec::new(),
        }
    }
}
