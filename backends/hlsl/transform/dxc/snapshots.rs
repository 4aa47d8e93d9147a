//! Copies an array or a structure out of a variable through one that is written twice.
//!
//! DXC replaces what only one copy writes, such as a `let` or a parameter, with the source of that
//! copy. Often it does so although the source changes afterwards, which gives the later value.
//!
//! ```wgsl
//! let before = state;
//! // becomes
//! var copy: State;
//! copy = state;
//! let before = copy;
//! ```

use crate::ast::{Expr, ExprId, ExprKind, Exprs, Form, Function, Global, Shader, StmtKind};
use crate::transform::toolkit::{Builder, Rewriter, Term, rewrite_where};
use crate::types::{AddressSpace, Type};

/// Taking stage outputs and buffer stores apart makes copies that need no such care.
pub fn keep_snapshots(shader: &mut Shader) {
    shader.needs(Form::OPENED).precedes(Form::TARGET_BUFFERS | Form::TARGET_STAGE_IO);
    let is_aggregate = |it: &Global| it.space == AddressSpace::Private && !it.ty.is_numeric();
    let has_private = shader.globals.items().iter().any(is_aggregate);
    rewrite_where(shader, &mut Snapshots, |_, shader, id| {
        let function = &shader.functions[id];
        (has_private || function.locals.items().iter().any(|local| !local.ty.is_numeric()))
            && has_snapshot(shader, function)
    });
}

/// A `return` of a function's own variable is usual enough to be worth telling apart here.
fn has_snapshot(shader: &Shader, Function { exprs, body, .. }: &Function) -> bool {
    let last = body.last().filter(|last| is_harmless(exprs, &last.kind));
    let harmless = last.and_then(|last| last.kind.value());
    (exprs.nodes.iter())
        .any(|(id, expr)| copies_variable(shader, exprs, expr) && Some(id) != harmless)
}

fn copies_variable(shader: &Shader, exprs: &Exprs, expr: &Expr) -> bool {
    use AddressSpace::{Function, Private};
    !expr.ty.is_numeric()
        && matches!(expr.kind, ExprKind::Load(place)
            if matches!(shader.space_of(exprs, place).0, Function | Private))
}

/// The target of an assignment has been written before, and nothing follows a `return`.
fn is_harmless(exprs: &Exprs, kind: &StmtKind) -> bool {
    match *kind {
        StmtKind::Assign { value, .. } => matches!(exprs[value].kind, ExprKind::Load(_)),
        StmtKind::Return(Some(value)) => loads_own_variable(exprs, value),
        _ => false,
    }
}

fn loads_own_variable(exprs: &Exprs, value: ExprId) -> bool {
    matches!(exprs[value].kind, ExprKind::Load(place)
        if matches!(exprs[exprs.root(place)].kind, ExprKind::Variable(_)))
}

struct Snapshots;

impl Rewriter for Snapshots {
    fn parts(&mut self, b: &Builder, kind: &mut StmtKind) {
        if !is_harmless(&b.function().exprs, kind) {
            return b.walk_parts(kind, self);
        }
        if let StmtKind::Assign { place, .. } = kind {
            *place = self.root(b.term(*place)).id;
        }
        kind.value().into_iter().for_each(|load| self.within(b.term(load)));
    }

    fn root<'b>(&mut self, term: Term<'b>) -> Term<'b> {
        let is_exposed = term.holds(|node| copies_variable(node.shader, node.exprs, node.expr));
        if is_exposed { self.protect(term) } else { term }
    }
}

impl Snapshots {
    fn protect<'b>(&mut self, term: Term<'b>) -> Term<'b> {
        let b = term.b;
        self.within(term);
        if !term.inspect(|node| copies_variable(node.shader, node.exprs, node.expr)) {
            return term;
        }
        let copy = b.var("copy", term.ty, None);
        b.assign(copy, term);
        copy.load()
    }

    /// An argument needs no copy if the call can neither change it nor hand it back.
    fn within(&mut self, term: Term) {
        let b = term.b;
        let (is_brief, is_pure) = match term.kind() {
            ExprKind::Call(_, args) => {
                let has_pointer = b.terms(args).any(|arg| b.types().as_pointer(arg.ty).is_some());
                let has_small_result = term.ty.is_numeric() || term.ty == Type::VOID;
                (has_small_result && !has_pointer, !term.has_effects())
            }
            _ => (false, false),
        };
        term.map_operands(|operand| {
            if is_brief && (is_pure || loads_own_variable(&b.function().exprs, operand.id)) {
                self.within(operand);
                return operand;
            }
            self.protect(operand)
        });
    }
}
