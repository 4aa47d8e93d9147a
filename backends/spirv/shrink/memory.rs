//! How the module uses each variable, and so which can become values and which never change.

use std::cmp::Reverse;

use foldhash::{HashMap, HashSet};
use spirv::{Op, StorageClass, Word};

use super::code::FunctionCode;
use super::ids::IdTable;
use crate::backends::spirv::grammar::DecodedInstruction;
use crate::base::Arrange;

/// Drivers copy a value whole to change a part of it, so anything larger is better off in memory.
const MOST_SCALARS: u32 = 64;

#[derive(Default)]
pub struct MemorySurvey {
    variables: HashMap<Word, VariableFacts>,
    /// The functions that are called, each with its caller if there is one call, outside any loop.
    callers: HashMap<Word, Option<Word>>,
    /// The functions that no invocation enters twice.
    run_once: HashSet<Word>,
}

#[derive(Default)]
struct VariableFacts {
    last_user: Option<Word>,
    has_several_users: bool,
    is_read: bool,
    is_written: bool,
    /// Whether it may be written by other code than an entry point's own.
    is_written_in_calls: bool,
    /// Whether it is indexed at run time, or used other than by loads and stores.
    needs_address: bool,
}

impl MemorySurvey {
    pub fn of(functions: &[FunctionCode], ids: &IdTable) -> Self {
        let mut survey = Self::default();
        functions.iter().for_each(|function| survey.note_calls(function));
        // A function with one caller is printed after it.
        for function in functions {
            let is_once =
                |caller: &Option<Word>| caller.is_some_and(|it| survey.run_once.contains(&it));
            if survey.callers.get(&function.id).is_none_or(is_once) {
                survey.run_once.insert(function.id);
            }
            function.instructions().for_each(|&it| survey.note_pointers(function.id, it, ids));
        }
        survey
    }

    fn note_calls(&mut self, function: &FunctionCode) {
        let mut end_of_loop = None;
        for block in &function.blocks {
            end_of_loop.take_if(|merge| *merge == block.label);
            if block.is_loop_header() {
                end_of_loop.get_or_insert(block.joins()[0]);
            }
            for call in block.body.iter().filter(|it| it.op == Op::FunctionCall) {
                let first = end_of_loop.is_none().then_some(function.id);
                self.callers.entry(call.operands[0]).and_modify(|it| *it = None).or_insert(first);
            }
        }
    }

    fn note_pointers(&mut self, function: Word, instruction: DecodedInstruction, ids: &IdTable) {
        let operands = instruction.classified_operands().filter(|&(_, is_id)| is_id);
        for variable in operands.filter_map(|(id, _)| ids.variable_of(id)) {
            let usage = self.variables.entry(variable).or_default();
            usage.has_several_users |=
                usage.last_user.replace(function).is_some_and(|it| it != function);
            match instruction.op {
                Op::Load | Op::ArrayLength => usage.is_read = true,
                Op::AccessChain => usage.needs_address |= ids.path_of(instruction.id).is_none(),
                Op::Store => {
                    usage.is_written = true;
                    usage.is_written_in_calls |= self.callers.contains_key(&function);
                }
                _ => {
                    (usage.needs_address, usage.is_written, usage.is_written_in_calls) =
                        (true, true, true)
                }
            }
        }
    }

    /// Whether nothing writes `variable` while `function` runs.
    pub fn is_fixed_during(&self, variable: Word, function: Word, ids: &IdTable) -> bool {
        let usage = &self.variables[&variable];
        let is_in_call = self.callers.contains_key(&function);
        let is_private = storage_class(variable, ids) == Some(StorageClass::Private);
        !usage.is_written || is_private && is_in_call && !usage.is_written_in_calls
    }

    /// The variables that `function` can hold as values, from the most used to the least.
    pub fn promotable_in(&self, function: &FunctionCode, ids: &IdTable) -> Vec<Word> {
        let accesses = function.instructions().filter(|it| matches!(it.op, Op::Load | Op::Store));
        let mut accessed: Vec<_> =
            accesses.filter_map(|it| ids.variable_of(it.operands[0])).collect();
        accessed.arrange();
        let mut runs: Vec<_> = accessed.chunk_by(Word::eq).collect();
        runs.retain(|run| self.is_promotable(run[0], function.id, ids));
        runs.arrange_by_key(|run| Reverse(run.len()));
        runs.iter().map(|run| run[0]).collect()
    }

    fn is_promotable(&self, variable: Word, function: Word, ids: &IdTable) -> bool {
        let usage = &self.variables[&variable];
        let starts_afresh = match storage_class(variable, ids) {
            Some(StorageClass::Function) => true,
            // It must carry nothing from one call to another.
            Some(StorageClass::Private) => {
                !(usage.is_read && usage.is_written)
                    || !usage.has_several_users && self.run_once.contains(&function)
            }
            _ => false,
        };
        let is_small = ids.scalar_count(ids.pointee(variable)).is_some_and(|it| it <= MOST_SCALARS);
        starts_afresh && is_small && !usage.needs_address
    }
}

fn storage_class(variable: Word, ids: &IdTable) -> Option<StorageClass> {
    StorageClass::from_u32(ids[variable].operands[0])
}
