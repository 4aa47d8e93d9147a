//! Puts stores to buffers, textures and workgroup memory in loops of one turn, which FXC leaves alone.
//!
//! Elsewhere it has three faults with them:
//!
//! - It merges stores that overlap, and can let the earlier one win.
//! - It moves what both arms of a branch store at one address past their later loads of it.
//! - It refuses a store if all invocations of a workgroup seem to write values of their own to one
//!   address (errors X3694 and X3695), even one that never runs.
//!
//! So only an entry point's one store to a variable stays as it is, if it is plainly no race.
//! The barriers that order buffers and textures get such loops too, since it can drop one that has
//! only stores on both sides.
//!
//! ```wgsl
//! total = total * 31 + value;
//! // becomes
//! for (var i = 0u; i < 1; i++) { total = total * 31 + value; }
//! ```

use crate::ast::{
    ExprId, ExprKind, Exprs, Form, Function, Parameter, Shader, Stmt, StmtKind, walk_stmts,
};
use crate::base::BinaryOp;
use crate::builtins::Builtin;
use crate::transform::toolkit::{Builder, Rewriter, Term, rewrite_where};
use crate::types::{AddressSpace, BuiltinValue, Io};

pub fn isolate_stores(shader: &mut Shader) {
    shader
        .needs(Form::OPENED | Form::PASSABLE_POINTERS)
        .precedes(Form::TARGET_BUFFERS | Form::TARGET_STAGE_IO);
    let mut store_counts = vec![0; shader.globals.len()];
    for Function { exprs, body, .. } in shader.functions.items() {
        walk_stmts(body, &mut |stmt| {
            let target = SharedStore::of(shader, exprs, &stmt.kind).map(|store| store.target);
            if let Some(global) = target.and_then(|target| exprs.originating_global(target)) {
                store_counts[global.index()] += 1;
            }
        });
    }
    let mut sizes = vec![None; shader.functions.len()];
    for entry in &shader.entry_points {
        sizes[entry.function.index()] = Some(entry.workgroup_size);
    }
    let mut rules = Isolation { store_counts, workgroup_size: None, distinct_locals: Vec::new() };
    rewrite_where(shader, &mut rules, |rules, shader, id| {
        rules.workgroup_size = sizes[id.index()];
        shader.functions[id].has_effects
    });
}

struct SharedStore {
    /// A place, or a texture.
    target: ExprId,
    /// For a texture.
    coordinates: Option<ExprId>,
}

impl SharedStore {
    fn of(shader: &Shader, exprs: &Exprs, kind: &StmtKind) -> Option<Self> {
        use AddressSpace::{Storage, Workgroup};
        match *kind {
            StmtKind::Assign { place, .. } => {
                matches!(shader.space_of(exprs, place).0, Storage | Workgroup)
                    .then_some(Self { target: place, coordinates: None })
            }
            StmtKind::Evaluate(call)
                if let ExprKind::Builtin(Builtin::TextureStore, args) = exprs[call].kind =>
            {
                Some(Self { target: exprs[args][0], coordinates: Some(exprs[args][1]) })
            }
            _ => None,
        }
    }
}

struct Isolation {
    /// By variable.
    store_counts: Vec<u32>,
    /// Of the open function, if it is an entry point.
    workgroup_size: Option<[u32; 3]>,
    /// By local: whether its value [is distinct](Self::is_distinct).
    distinct_locals: Vec<bool>,
}

impl Rewriter for Isolation {
    fn begin(&mut self, b: &Builder) {
        let function = b.function();
        self.distinct_locals = vec![false; function.locals.len()];
        for Parameter { local, io } in &function.parameters {
            self.distinct_locals[local.index()] = numbers_invocations(*io);
        }
    }

    fn stmt(&mut self, b: &Builder, mut stmt: Stmt) -> Option<Stmt> {
        if let StmtKind::Let(local, value) = stmt.kind {
            self.distinct_locals[local.index()] = self.is_distinct(b.term(value));
        }
        let store = SharedStore::of(&b.shader(), &b.function().exprs, &stmt.kind);
        if !is_device_barrier(b, &stmt) && store.is_none_or(|store| self.is_harmless(b, store)) {
            return Some(stmt);
        }
        if let StmtKind::Assign { value, .. } = &mut stmt.kind {
            *value = b.term(*value).without_effects().id;
        }
        let mut once = b.block(|| b.for_range(b.u32(0), b.u32(1), 1, |_| b.keep(stmt)));
        if let [Stmt { kind: StmtKind::Loop(parts), .. }] = &mut once[..] {
            parts.stays_rolled = true;
        }
        b.keep_all(once);
        None
    }
}

impl Isolation {
    fn is_harmless(&self, b: &Builder, SharedStore { target, coordinates }: SharedStore) -> bool {
        let global = b.function().exprs.originating_global(target);
        let is_only_store = global.is_some_and(|global| self.store_counts[global.index()] == 1);
        let steps = std::iter::successors(Some(target), |&step| b.term(step).kind().base());
        let indices = steps.filter_map(|step| match b.term(step).kind() {
            ExprKind::Index(_, index) => Some(index),
            _ => None,
        });
        let mut address = indices.chain(coordinates);
        is_only_store
            && self.workgroup_size.is_some_and(|size| {
                size == [1; 3] || address.any(|part| self.is_distinct(b.term(part)))
            })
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
            ExprKind::Local(local) => self.distinct_locals.get(local.index()) == Some(&true),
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

fn is_device_barrier(b: &Builder, stmt: &Stmt) -> bool {
    use Builtin::{StorageBarrier, TextureBarrier};
    let call = stmt.kind.value().map(|call| b.term(call).kind());
    matches!(call, Some(ExprKind::Builtin(StorageBarrier | TextureBarrier, _)))
}

fn numbers_invocations(io: Io) -> bool {
    use BuiltinValue::*;
    matches!(io.builtin, Some(GlobalInvocationId | GlobalInvocationIndex | LocalInvocationIndex))
}

fn is_last_index(term: Term) -> bool {
    matches!(term.kind(), ExprKind::Binary(BinaryOp::Subtract, length, _)
        if matches!(term.b.term(length).kind(), ExprKind::Builtin(Builtin::ArrayLength, _)))
}
