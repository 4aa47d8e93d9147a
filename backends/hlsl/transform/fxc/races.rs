//! Hides from FXC the stores that it would take for a data race.
//!
//! It refuses a store if all invocations of a workgroup seem to write values of their own to one
//! address (errors X3694 and X3695). Any value from memory counts as an invocation's own, and the
//! store need never run. FXC does not look inside a loop, so each store that is not plainly
//! harmless gets one of a single turn.
//!
//! ```wgsl
//! total = items[0];
//! // becomes
//! let value = items[0];
//! loop { total = value; break; }
//! ```

use crate::ast::*;
use crate::builtins::Builtin;
use crate::transform::toolkit::{Builder, Rewrite, Term, rewrite};

/// Runs while buffers and stage inputs are as WGSL has them.
pub fn hide_races(shader: &mut Shader) {
    let crowded = shader.entry_points.iter().filter(|entry| entry.workgroup_size != [1; 3]);
    let mut is_shared = vec![false; shader.functions.len()];
    for id in shader.call_order(crowded.map(|entry| entry.function)) {
        is_shared[id.index()] = true;
    }
    rewrite(shader, &mut Races { is_shared, is_distinct: Vec::new(), is_hidden: false });
}

struct Races {
    /// By function: whether several invocations of a workgroup run it.
    is_shared: Vec<bool>,
    /// By local: whether [`Self::is_distinct`] holds for its value.
    is_distinct: Vec<bool>,
    /// Whether FXC overlooks the statements that are being visited.
    is_hidden: bool,
}

impl Rewrite for Races {
    const VISITS_EXPRESSIONS: bool = false;

    fn applies_to(&mut self, id: FunctionId, function: &Function) -> bool {
        self.is_shared[id.index()] && function.has_effects
    }

    fn begin(&mut self, b: &Builder) {
        let function = b.function();
        self.is_distinct = vec![false; function.locals.len()];
        for Parameter { local, io } in &function.parameters {
            self.is_distinct[local.index()] = numbers_invocations(*io);
        }
    }

    fn parts(&mut self, b: &Builder, kind: &mut StmtKind) {
        let was_hidden = self.is_hidden;
        self.is_hidden |= match kind {
            StmtKind::Let(local, value) => {
                self.is_distinct[local.index()] = self.is_distinct(b.term(*value));
                false
            }
            StmtKind::If { arms, .. } => self.picks_one(b.term(arms[0].condition)),
            _ => false,
        };
        b.rewrite_parts(kind, self);
        self.is_hidden = was_hidden;
    }

    fn stmt(&mut self, b: &Builder, mut stmt: Stmt) {
        match &mut stmt.kind {
            _ if self.is_hidden => return b.keep(stmt),
            StmtKind::Assign { place, op, value }
                if self.may_race(b.term(*place))
                    && (op.is_some() || b.term(*value).constant().is_none()) =>
            {
                *value = b.term(*value).without_effects().id;
            }
            StmtKind::Evaluate(call)
                if let ExprKind::Builtin(Builtin::TextureStore, args) = b.term(*call).kind()
                    && !self.is_distinct(b.operands::<2>(args)[1]) => {}
            _ => return b.keep(stmt),
        }
        let body = b.block(|| {
            b.keep(stmt);
            b.emit(StmtKind::Break);
        });
        b.emit(StmtKind::Loop(Box::new(Loop { body, attribute: "[loop] ", ..Loop::default() })));
    }
}

impl Races {
    fn may_race(&self, place: Term) -> bool {
        let b = place.b;
        let mut steps = std::iter::successors(Some(place), |it| Some(b.term(it.kind().base()?)));
        let is_own = |step: Term| match step.kind() {
            ExprKind::Index(_, index) => self.is_distinct(b.term(index)),
            _ => false,
        };
        matches!(place.space(), AddressSpace::Workgroup | AddressSpace::Storage)
            && !steps.any(is_own)
    }

    /// Whether this is a test such as `local_index == 0`.
    fn picks_one(&self, condition: Term) -> bool {
        let (b, ExprKind::Binary(BinaryOp::Equal, left, right)) = (condition.b, condition.kind())
        else {
            return false;
        };
        self.is_distinct(b.term(left)) && b.term(right).constant().is_some_and(Value::is_zero)
    }

    /// Whether FXC surely sees that an integer, or each in a vector, differs among invocations.
    fn is_distinct(&self, term: Term) -> bool {
        let b = term.b;
        let is_distinct = |id| self.is_distinct(b.term(id));
        let is_nonzero = |id| match b.term(id).constant() {
            Some(value) => b.shader().constants.lanes(value).all(|lane| !lane.is_zero()),
            None => false,
        };
        match term.kind() {
            _ if !term.ty.is_integer() => false,
            ExprKind::Local(local) => self.is_distinct.get(local.index()) == Some(&true),
            ExprKind::Member(base, position) => {
                let is_input = |local| b.function().parameters.iter().any(|it| it.local == local);
                matches!(b.term(base).kind(), ExprKind::Local(local) if is_input(local))
                    && numbers_invocations(b.types().members(b.term(base).ty)[position as usize].io)
            }
            ExprKind::Swizzle(value, _) | ExprKind::Convert(value) | ExprKind::Bitcast(value) => {
                is_distinct(value)
            }
            ExprKind::Binary(BinaryOp::Add, left, right) => is_distinct(left) || is_distinct(right),
            ExprKind::Binary(BinaryOp::Multiply, left, right) => {
                is_nonzero(right) && is_distinct(left) || is_nonzero(left) && is_distinct(right)
            }
            // A bounds check, against a count or the length of a buffer.
            ExprKind::Builtin(Builtin::Min, args) => {
                let [index, last] = b.operands(args);
                (is_nonzero(last.id) || is_last_index(last)) && self.is_distinct(index)
            }
            _ => false,
        }
    }
}

fn numbers_invocations(io: Io) -> bool {
    use BuiltinValue::*;
    matches!(io.builtin, Some(GlobalInvocationId | GlobalInvocationIndex | LocalInvocationIndex))
}

fn is_last_index(term: Term) -> bool {
    matches!(term.kind(), ExprKind::Binary(BinaryOp::Subtract, length, _)
        if matches!(term.b.term(length).kind(), ExprKind::Builtin(Builtin::ArrayLength, _)))
}
