//! Range analysis: the values that each integer expression can have, and the loops that must end.
//!
//! It is one forward walk over a function whose effects are sequenced, with no iteration to a fixed
//! point: a loop forgets the variables that it writes, apart from its counters. Safety checks are
//! dropped on its word, so where it cannot be sure it answers with the whole type.

mod counters;
mod facts;
mod flow;
mod interval;
#[cfg(test)]
mod tests;
mod values;

use facts::KnownRanges;
pub use interval::{LengthBound, Range};
use smallvec::SmallVec;

use crate::ast::{
    Block, Constructs, Expr, ExprId, ExprKind, Exprs, Function, FunctionId, GlobalId, LocalId,
    Shader, StmtKind,
};
use crate::base::Arrange;
use crate::types::{Scalar, Type};

/// The range of each integer expression of a function.
#[derive(Default)]
pub struct Ranges {
    by_expr: Vec<Option<Range>>,
    /// Whether each loop has a counter that ends it, in the order that the loops close.
    finite_loops: Vec<bool>,
}

impl Ranges {
    /// For a variable that is the target of an assignment, this is the value that it had before.
    #[inline(always)]
    pub fn get(&self, shader: &Shader, exprs: &Exprs, id: ExprId) -> Range {
        match exprs[id] {
            Expr { kind: ExprKind::Constant(value), .. } => {
                Range::of_constant(&shader.constants, value)
            }
            _ if let Some(&Some(range)) = self.by_expr.get(id.index()) => range,
            Expr { ty, .. } => Range::of_type(ty),
        }
    }

    /// Gives an expression that is newer than the analysis the range of an older one.
    pub fn share(&mut self, old: ExprId, new: ExprId) {
        if let Some(&range) = self.by_expr.get(old.index()) {
            self.by_expr.resize(new.index(), None);
            self.by_expr.push(range);
        }
    }
}

/// Fills [`Loop::is_finite`] in the `body` that has just been analysed, before anything changes it.
pub fn mark_finite_loops(body: &mut Block, Ranges { finite_loops, .. }: &Ranges) {
    fn mark(block: &mut Block, verdicts: &mut std::slice::Iter<bool>) {
        for stmt in block {
            stmt.for_each_block_mut(|inner| mark(inner, verdicts));
            if let StmtKind::Loop(parts) = &mut stmt.kind {
                parts.is_finite = verdicts.next().copied();
            }
        }
    }

    if !finite_loops.is_empty() {
        mark(body, &mut finite_loops.iter());
    }
}

/// Analyses the functions of one shader, whose entry points must not change meanwhile.
pub struct RangeAnalyzer {
    /// Those of the entry points, sorted by function.
    workgroup_sizes: SmallVec<[(FunctionId, [u32; 3]); 1]>,
    doubts_division: bool,
}

impl RangeAnalyzer {
    pub fn new(shader: &Shader) -> Self {
        let sizes = shader.entry_points.iter().map(|entry| (entry.function, entry.workgroup_size));
        let mut workgroup_sizes: SmallVec<_> = sizes.collect();
        workgroup_sizes.arrange();
        Self { workgroup_sizes, doubts_division: false }
    }

    /// Whether to claim nothing for a division that [may go wrong](Range::is_hard_to_divide_by).
    pub fn doubting_division(self, doubts_division: bool) -> Self {
        Self { doubts_division, ..self }
    }

    pub fn ranges(&self, shader: &Shader, id: FunctionId) -> Ranges {
        self.run(shader, id, Goal::Ranges)
    }

    /// Only as much of [`Self::ranges`] as [`mark_finite_loops`] needs.
    pub fn loops(&self, shader: &Shader, id: FunctionId) -> Ranges {
        self.run(shader, id, Goal::Loops)
    }

    fn run(&self, shader: &Shader, id: FunctionId, goal: Goal) -> Ranges {
        let function = &shader.functions[id];
        let entry_point = self.workgroup_sizes.binary_search_by_key(&id, |&(entry, _)| entry);
        let mut analysis = RangeWalk {
            shader,
            function,
            goal,
            doubts_division: self.doubts_division,
            workgroup_size: entry_point.ok().map(|at| self.workgroup_sizes[at].1),
            escaping: escaping_variables(function),
            facts: KnownRanges::new(function.locals.len()),
            ranges: Ranges {
                by_expr: vec![None; function.exprs.nodes.len()],
                finite_loops: Vec::new(),
            },
        };
        analysis.declare_parameters();
        analysis.stmts(&function.body);
        analysis.ranges
    }
}

/// The buffer that holds the runtime-sized array `place`, unless a pointer hides which it is, or it
/// is one of a binding array, whose buffers each have their own length.
pub fn buffer_of(exprs: &Exprs, place: ExprId) -> Option<GlobalId> {
    match exprs[place].kind {
        ExprKind::Global(buffer) => Some(buffer),
        ExprKind::Member(structure, _) => buffer_of(exprs, structure),
        _ => None,
    }
}

/// Whether values of this type have ranges.
fn is_tracked(ty: Type) -> bool {
    ty.has(Scalar::I32) || ty.has(Scalar::U32)
}

#[derive(Clone, Copy, PartialEq)]
enum Goal {
    Ranges,
    /// Needs only the expressions that say something about a local.
    Loops,
}

struct RangeWalk<'a> {
    shader: &'a Shader,
    function: &'a Function,
    goal: Goal,
    doubts_division: bool,
    /// If the function is an entry point.
    workgroup_size: Option<[u32; 3]>,
    /// By local, or empty if the function takes no pointer: see [`Self::escapes`].
    escaping: Vec<bool>,
    facts: KnownRanges,
    ranges: Ranges,
}

impl RangeWalk<'_> {
    /// Whether a pointer could change the variable unseen.
    fn escapes(&self, local: LocalId) -> bool {
        self.escaping.get(local.index()) == Some(&true)
    }
}

fn escaping_variables(function: &Function) -> Vec<bool> {
    let Function { exprs, locals, constructs, .. } = function;
    let mut escapes = Vec::new();
    if constructs.intersects(Constructs::POINTER | Constructs::INTRINSIC) {
        let mut expose = |place: ExprId| {
            if let ExprKind::Variable(local) = exprs[exprs.root(place)].kind {
                escapes.resize(locals.len(), false);
                escapes[local.index()] = true;
            }
        };
        for expr in exprs.nodes.items() {
            match expr.kind {
                ExprKind::AddressOf(place) => expose(place),
                ExprKind::Intrinsic(_, args) => exprs[args].iter().copied().for_each(&mut expose),
                _ => {}
            }
        }
    }
    escapes
}
