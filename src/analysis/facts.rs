//! What the resolver notes for the rules that look across functions.
//!
//! The facts cover the function as written, unreachable and folded code included.

use std::ops::Range;

use smallvec::SmallVec;

use crate::ast::{Function, FunctionId, GlobalId, LocalId, OverrideId, Program};
use crate::base::Span;
use crate::diagnostics::Severity;
use crate::options::Rule;
use crate::types::{Access, Name, Stages, Type};

/// The severity of each [`Rule`]; `None` is off.
pub type Severities = [Option<Severity>; Rule::ALL.len()];

/// The severities that filters put in force throughout the source.
#[derive(Default)]
pub struct SeverityMap {
    /// Those of the module's directives.
    pub initial: Severities,
    /// From which offset each applies, in order.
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
        self.changes[..following].last().map_or(self.initial, |change| change.1)[rule as usize]
    }

    /// What the last change put in force.
    pub fn latest(&self) -> Severities {
        self.changes.last().map_or(self.initial, |change| change.1)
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
    /// Whether some invocations that start the caller may not make the call.
    pub is_conditional: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct PointerArgument {
    /// The index in [`Facts::calls`].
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

/// Each list has the facts of one function after those of another.
#[derive(Default)]
pub struct Facts {
    pub calls: Vec<DirectCall>,
    /// In the order of their calls.
    pub pointer_arguments: Vec<PointerArgument>,
    pub globals: Vec<(GlobalId, Span)>,
    pub overrides: Vec<OverrideId>,
    /// Accesses to writable memory that outlives the function, if any function takes a pointer.
    pub accesses: Vec<(MemoryRoot, Access, Span)>,
    /// For each function, the first for each set of stages.
    pub restrictions: Vec<Restriction>,
    /// Whether a builtin needs uniform operands, or needs uniform control flow and is conditional.
    pub may_diverge: bool,
    /// Where the facts of the function that is being resolved start.
    start: FactCounts,
    /// By function.
    extents: SmallVec<[Range<FactCounts>; 2]>,
}

/// The lengths of the lists of [`Facts`] at some moment.
#[derive(Clone, Copy, Default)]
struct FactCounts {
    calls: u32,
    pointer_arguments: u32,
    globals: u32,
    overrides: u32,
    accesses: u32,
    restrictions: u32,
}

/// Gives [`Facts`] a method for each list, which returns the part of one function.
macro_rules! parts {
    ($($method:ident: $list:ident of $item:ty;)*) => {$(
        #[inline]
        pub fn $method(&self, function: FunctionId) -> &[$item] {
            let Range { start, end } = &self.extents[function.index()];
            &self.$list[start.$list as usize..end.$list as usize]
        }
    )*};
}

impl Facts {
    parts! {
        calls_of: calls of DirectCall;
        pointer_arguments_of: pointer_arguments of PointerArgument;
        globals_of: globals of (GlobalId, Span);
        overrides_of: overrides of OverrideId;
        accesses_of: accesses of (MemoryRoot, Access, Span);
        restrictions_of: restrictions of Restriction;
    }

    pub fn callees_of(&self, function: FunctionId) -> impl Iterator<Item = FunctionId> {
        self.calls_of(function).iter().map(|call| call.callee)
    }

    #[inline]
    fn counts(&self) -> FactCounts {
        FactCounts {
            calls: self.calls.len() as u32,
            pointer_arguments: self.pointer_arguments.len() as u32,
            globals: self.globals.len() as u32,
            overrides: self.overrides.len() as u32,
            accesses: self.accesses.len() as u32,
            restrictions: self.restrictions.len() as u32,
        }
    }

    /// Starts on the signature of the next function. What has been noted since the last one ended
    /// belongs to none: the uses of other declarations are read off their types and initializers.
    pub fn start_signature(&mut self) {
        self.start = self.counts();
    }

    pub fn end_signature(&mut self) {
        self.extents.push(self.start..self.counts());
    }

    /// Starts on the body of `function`, after a copy of what its signature has.
    pub fn start_body(&mut self, function: FunctionId) {
        fn repeat<T: Copy>(list: &mut Vec<T>, start: u32, end: u32) {
            (start..end).for_each(|at| list.push(list[at as usize]));
        }
        self.start = self.counts();
        let Range { start, end } = self.extents[function.index()];
        repeat(&mut self.calls, start.calls, end.calls);
        repeat(&mut self.globals, start.globals, end.globals);
        repeat(&mut self.overrides, start.overrides, end.overrides);
        repeat(&mut self.restrictions, start.restrictions, end.restrictions);
    }

    pub fn end_body(&mut self, function: FunctionId) {
        self.extents[function.index()] = self.start..self.counts();
    }

    pub fn call(&mut self, callee: FunctionId, span: Span, is_conditional: bool) {
        self.calls.push(DirectCall { callee, span, is_conditional });
    }

    #[inline]
    pub fn use_global(&mut self, global: GlobalId, span: Span) {
        let has_own = self.globals.len() > self.start.globals as usize;
        if !has_own || self.globals.last().is_none_or(|&(last, _)| last != global) {
            self.globals.push((global, span));
        }
    }

    /// Notes that `what` exists only in `stages`.
    pub fn restrict(&mut self, stages: Stages, span: Span, what: &'static str) {
        let own = &self.restrictions[self.start.restrictions as usize..];
        if stages != Stages::ALL && own.iter().all(|known| known.stages != stages) {
            self.restrictions.push(Restriction { stages, span, what });
        }
    }
}
