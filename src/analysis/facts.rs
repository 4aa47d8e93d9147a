//! What the resolver notes for the rules that look across functions.
//!
//! The facts cover the function as written, unreachable and folded code included.

use crate::ast::{Function, FunctionId, GlobalId, LocalId, OverrideId, Program};
use crate::base::Span;
use crate::diagnostics::Severity;
use crate::options::Rule;
use crate::types::{Access, Name, Stages, Type};

pub struct ModuleFacts {
    /// By function.
    pub functions: Vec<FunctionFacts>,
    pub severities: SeverityMap,
}

/// The severity of each [`Rule`]; `None` is off.
pub type Severities = [Option<Severity>; Rule::ALL.len()];

/// The severities that filters put in force throughout the source.
#[derive(Default)]
pub struct SeverityMap {
    /// From which offset each applies, in order. The first starts at 0.
    changes: Vec<(u32, Severities)>,
    /// Whether what naga accepts is only a warning.
    pub is_lenient: bool,
    /// The rules that are warnings for that reason alone.
    pub tolerated: Vec<Rule>,
}

impl SeverityMap {
    /// The severity of a failure of uniformity where no filter applies.
    pub fn unfiltered(&self) -> Severity {
        if self.is_lenient { Severity::Warning } else { Severity::Error }
    }

    pub fn at(&self, rule: Rule, span: Span) -> Option<Severity> {
        let following = self.changes.partition_point(|&(start, _)| start <= span.start);
        self.changes[following - 1].1[rule as usize]
    }

    /// What the last change put in force.
    pub fn latest(&self) -> Severities {
        self.changes[self.changes.len() - 1].1
    }

    pub fn change(&mut self, start: u32, severities: Severities) {
        self.changes.push((start, severities));
    }
}

/// The declaration through which a function reaches some memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MemoryRoot {
    Global(GlobalId),
    Parameter(LocalId),
    Variable(LocalId),
}

impl MemoryRoot {
    /// Whether the memory ends with the function.
    pub fn is_local(self) -> bool {
        matches!(self, Self::Variable(_))
    }

    /// The name and type that it is declared with.
    pub fn declaration(self, program: &Program, function: &Function) -> (Name, Type) {
        match self {
            Self::Global(id) => (program.globals[id].name, program.globals[id].ty),
            Self::Parameter(id) | Self::Variable(id) => {
                (function.locals[id].name, function.locals[id].ty)
            }
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct DirectCall {
    pub callee: FunctionId,
    pub span: Span,
}

#[derive(Clone, Copy, Debug)]
pub struct PointerArgument {
    /// The index in [`FunctionFacts::calls`].
    pub call: usize,
    pub position: usize,
    pub root: MemoryRoot,
    pub span: Span,
}

/// A builtin or a statement that not every stage has.
#[derive(Clone, Copy, Debug)]
pub struct Restriction {
    pub stages: Stages,
    pub span: Span,
    /// A name, or a phrase of several words.
    pub what: &'static str,
}

#[derive(Debug, Default)]
pub struct FunctionFacts {
    pub calls: Vec<DirectCall>,
    /// In the order of their calls.
    pub pointer_arguments: Vec<PointerArgument>,
    pub globals: Vec<(GlobalId, Span)>,
    pub overrides: Vec<OverrideId>,
    /// Accesses to writable memory that outlives the function, if any function takes a pointer.
    pub accesses: Vec<(MemoryRoot, Access, Span)>,
    /// The first for each set of stages.
    pub restrictions: Vec<Restriction>,
}

impl FunctionFacts {
    pub fn callees(&self) -> impl Iterator<Item = FunctionId> {
        self.calls.iter().map(|call| call.callee)
    }

    pub fn use_global(&mut self, global: GlobalId, span: Span) {
        if self.globals.last().is_none_or(|&(last, _)| last != global) {
            self.globals.push((global, span));
        }
    }

    /// Notes that `what` exists only in `stages`.
    pub fn restrict(&mut self, stages: Stages, span: Span, what: &'static str) {
        if stages != Stages::ALL && self.restrictions.iter().all(|known| known.stages != stages) {
            self.restrictions.push(Restriction { stages, span, what });
        }
    }
}
