//! Builds the routine of one function, block by block.

use foldhash::HashMap;
use spirv::{Decoration, Op, Word};

use super::DecoratedOp;
use super::code::{BlockCode, FunctionCode};
use super::fold::{InstructionFolder, ValueList};
use super::ids::{IdTable, PartPath};
use super::memory::MemorySurvey;
use super::purity::purity;
use crate::backends::spirv::binary::MAX_INSTRUCTION_WORDS;
use crate::backends::spirv::grammar::{DecodedInstruction, NO_ID};
use crate::backends::ssa::{JumpLabel, LoopHead, Routine, RoutineBuilder, ValueId};
use crate::budget::{Budget, Work};
use crate::options::Workarounds;

/// Each edge costs as much as there are variables, so they are limited to keep the work linear.
const COPIES_PER_INSTRUCTION: usize = 16;

/// A phi has two words for each edge, after three of its own.
const MOST_EDGES_TO_PHI: usize = (MAX_INSTRUCTION_WORDS - 3) / 2;

/// It has a block for each of the function's, in the same order.
pub struct RebuiltFunction<'m> {
    pub routine: Routine<DecoratedOp>,
    /// By value.
    pub origins: Vec<ValueOrigin<'m>>,
}

/// What a value keeps of the instruction that it was made for.
#[derive(Clone, Copy)]
pub struct ValueOrigin<'m> {
    /// The result's id, which names and decorations refer to. A step on the way to it has none.
    pub id: Word,
    /// The operands of the `OpLine` in force.
    pub line: Option<&'m [Word]>,
}

struct FunctionReader<'a, 'm> {
    folder: InstructionFolder<'a, 'm>,
    function: Word,
    memory: &'a MemorySurvey,
    /// For each variable that is held as a value, its place among the builder's.
    promoted: HashMap<Word, usize>,
    /// By the id that it was printed with.
    values: HashMap<Word, ValueId>,
    origins: Vec<ValueOrigin<'m>>,
    line: Option<&'m [Word]>,
    /// For each label, how many branches lead there.
    branches: HashMap<Word, usize>,
    ahead: HashMap<Word, JumpLabel>,
    /// The loops around the open block, each with the label of its header, the innermost last.
    loops: Vec<(Word, LoopHead)>,
}

pub fn read<'m>(
    function: &FunctionCode<'m>,
    memory: &MemorySurvey,
    ids: &mut IdTable<'m>,
    workarounds: Workarounds,
    budget: &Budget,
) -> RebuiltFunction<'m> {
    let length = function.instructions().count();
    let ssa = RoutineBuilder::with_capacity(length);
    let mut reader = FunctionReader {
        folder: InstructionFolder { ssa, ids, workarounds, assembled: HashMap::default() },
        function: function.id,
        memory,
        promoted: HashMap::default(),
        values: HashMap::with_capacity_and_hasher(length, Default::default()),
        origins: Vec::with_capacity(length),
        line: None,
        branches: HashMap::default(),
        ahead: HashMap::default(),
        loops: Vec::new(),
    };
    for target in function.blocks.iter().flat_map(BlockCode::targets) {
        *reader.branches.entry(target).or_default() += 1;
    }
    reader.promote_variables(function, length);
    function.blocks.iter().for_each(|block| reader.block(block));

    let (values, handles) = reader.folder.ssa.work();
    budget.spend(Work::Declaration, values, None);
    budget.spend(Work::Step, handles, None);
    RebuiltFunction { routine: reader.folder.ssa.finish(), origins: reader.origins }
}

impl<'m> FunctionReader<'_, 'm> {
    fn promote_variables(&mut self, function: &FunctionCode, length: usize) {
        if self.branches.values().any(|&count| count > MOST_EDGES_TO_PHI) {
            return;
        }
        let edges: usize = self.branches.values().sum();
        let variables = self.memory.promotable_in(function, self.folder.ids);
        for variable in variables.into_iter().take(COPIES_PER_INSTRUCTION * length / edges.max(1)) {
            let ids = &mut *self.folder.ids;
            let initializer = ids[variable].operands.get(1).copied();
            let initial = initializer.unwrap_or_else(|| ids.zero(ids.pointee(variable)));
            let initial = self.folder.outside(initial);
            self.promoted.insert(variable, self.folder.ssa.variables.len());
            self.folder.ssa.variables.push(initial);
        }
    }

    fn block(&mut self, block: &BlockCode<'m>) {
        let ssa = &mut self.folder.ssa;
        match self.ahead.remove(&block.label) {
            Some(_) if block.is_loop_header() => self.loops.push((block.label, ssa.enter_loop())),
            Some(label) => ssa.enter(label),
            // The first block is open from the start.
            None => {}
        }
        ssa.forget_aliases();
        self.line = None;
        self.note_origins(None);
        block.body.iter().for_each(|&instruction| self.instruction(instruction));
        self.terminate(block);
    }

    /// A join that no branch leads to is given an edge from its header, so that whatever it uses
    /// is defined before the construct.
    fn terminate(&mut self, block: &BlockCode) {
        let mut targets = block.targets();
        targets.extend(block.joins().iter().copied().filter(|it| !self.branches.contains_key(it)));
        let (operands, ssa) = (self.operands(block.terminator), &mut self.folder.ssa);
        let edges = ssa.terminate(block.terminator.op.into(), &operands, targets.len());
        for (edge, target) in edges.ids().zip(targets) {
            match self.loops.pop_if(|(header, _)| *header == target) {
                Some((_, head)) => ssa.close_loop(head, Some(edge)),
                None => ssa.lead(edge, self.ahead.entry(target).or_default()),
            }
        }
        self.note_origins(None);
    }

    fn instruction(&mut self, instruction: DecodedInstruction<'m>) {
        let DecodedInstruction { op, id, operands, .. } = instruction;
        let value = match op {
            Op::Line => return self.line = Some(operands),
            Op::Variable | Op::AccessChain if self.promoted_place(id).is_some() => return,
            Op::Store if let Some((variable, path)) = self.promoted_place(operands[0]) => {
                let (old, part) = (self.folder.ssa.variables[variable], self.value(operands[1]));
                self.folder.ssa.variables[variable] = self.folder.insert(old, &path, part);
                return self.note_origins(None);
            }
            Op::Load if let Some((variable, path)) = self.promoted_place(operands[0]) => {
                let part = self.folder.extract(self.folder.ssa.variables[variable], &path);
                self.in_place_of(id, part)
            }
            _ => self.fold_or_add(instruction),
        };
        self.values.insert(id, value);
        self.note_origins(Some((value, id)));
    }

    fn fold_or_add(&mut self, instruction: DecodedInstruction) -> ValueId {
        let DecodedInstruction { op, ty, id, .. } = instruction;
        let operands = self.operands(instruction);
        if let Some(folded) = self.folder.fold(op, ty, &operands) {
            return self.in_place_of(id, folded);
        }
        let op =
            DecoratedOp { op, is_non_uniform: self.folder.ids.has(id, Decoration::NonUniform) };
        let purity = purity(instruction, self.function, self.memory, self.folder.ids);
        self.folder.ssa.target(op, purity, ty, &operands)
    }

    /// `value`, or a copy of it if `id` has a decoration, which needs a result of its own.
    fn in_place_of(&mut self, id: Word, value: ValueId) -> ValueId {
        if !self.folder.ids.has(id, Decoration::NonUniform) {
            return value;
        }
        let copy = DecoratedOp { op: Op::CopyObject, is_non_uniform: true };
        self.folder.ssa.pure(copy, self.folder.ty(value), &[value])
    }

    /// Notes the line of each value that has just been added, and the id of the `result` if it is one.
    fn note_origins(&mut self, result: Option<(ValueId, Word)>) {
        let (noted, count) = (self.origins.len(), self.folder.ssa.routine.value_count());
        self.origins.resize(count, ValueOrigin { id: NO_ID, line: self.line });
        if let Some((value, id)) = result.filter(|(value, _)| value.index() >= noted) {
            self.origins[value.index()].id = id;
        }
    }

    fn promoted_place(&self, pointer: Word) -> Option<(usize, PartPath)> {
        let ids = &self.folder.ids;
        Some((*self.promoted.get(&ids.variable_of(pointer)?)?, ids.path_of(pointer)?))
    }

    fn operands(&mut self, instruction: DecodedInstruction) -> ValueList {
        let operand =
            |(word, is_id)| if is_id { self.value(word) } else { self.folder.literal(word) };
        instruction.classified_operands().map(operand).collect()
    }

    fn value(&mut self, id: Word) -> ValueId {
        match self.values.get(&id) {
            Some(&value) => self.folder.ssa.routine.without_aliases(value),
            None => self.folder.outside(id),
        }
    }
}
