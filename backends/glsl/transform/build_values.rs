//! Builds with statements the values that a constructor should not.
//!
//! ```wgsl
//! var history: array<f32, 100>;
//! // becomes
//! var history: array<f32, 100> = Uninitialized();
//! for (var i = 0u; i < 100; i++) { history[i] = 0; }
//! ```
//!
//! A GLSL constructor lists every part. So a structure with filler would need values for that too,
//! and the zero of a large array would be as long as the array. Such values are assigned member by
//! member, or in a loop; private variables get theirs at the start of the entry point.

use crate::ast::{ExprKind, Form, Shader, Stmt, StmtKind};
use crate::backends::glsl::layout::BlockLayout;
use crate::backends::text::UNINITIALIZED;
use crate::transform::toolkit::{
    Builder, ExprRule, ExprRules, Node, Rewriter, Term, edit, rewrite_where,
};
use crate::types::{AddressSpace, Type, Types, Value};

/// The most scalars in a zero that is written out.
const LARGEST_ZERO: u32 = 32;
/// The most in one that is part of a table, which is much quicker to read than a value that is built.
const LARGEST_ZERO_PART: u32 = 1024;
/// The most parts that are assigned one by one wherever a variable is declared.
const MOST_REPEATED_PARTS: u32 = 16;

/// Whether a constant can be written as nested constructors.
pub fn can_spell(types: &Types, layout: &BlockLayout, value: Value) -> bool {
    let is_long = || value.is_zero() && types.info(value.ty).scalars > LARGEST_ZERO;
    value.ty.is_numeric() || !layout.holds_filler(value.ty) && !is_long()
}

pub fn build_values(shader: &mut Shader, layout: &BlockLayout) {
    shader.needs(Form::SEQUENCED | Form::TARGET_BUILTINS);
    if shader.types.interned().all(|ty| can_spell(&shader.types, layout, Value::zero(ty))) {
        return;
    }
    let is_huge_zero =
        |part: Value| part.is_zero() && shader.types.info(part.ty).scalars > LARGEST_ZERO_PART;
    let holds_huge_zero = shader.constants.holders(is_huge_zero);
    let mut values = Values { layout, holds_huge_zero, has_operands: false };
    rewrite_where(shader, &mut values, |values, shader, id| {
        let mut locals = shader.functions[id].locals.items().iter();
        values.has_operands = shader.concerns(id, values);
        values.has_operands
            || locals.any(|local| !can_spell(&shader.types, layout, Value::zero(local.ty)))
    });

    let privates =
        shader.globals.iter().filter(|(_, global)| global.space == AddressSpace::Private);
    let late: Vec<_> = privates
        .map(|(id, global)| (id, global.initializer.unwrap_or(Value::zero(global.ty))))
        .filter(|&(_, value)| !values.can_spell(&shader.types, value))
        .collect();
    if late.is_empty() {
        return;
    }
    late.iter().for_each(|&(id, _)| shader.globals[id].initializer = None);
    let main = shader.entry_points[0].function;
    edit(shader, |b| {
        b.rebuild(main, |body| {
            late.iter().for_each(|&(id, value)| values.initialize(b.global(id), value));
            b.keep_all(body);
        });
    });
}

struct Values<'a> {
    layout: &'a BlockLayout,
    /// By [`Value::composite_index`].
    holds_huge_zero: Vec<bool>,
    /// Whether the open function may have such a value in an expression.
    has_operands: bool,
}

impl Values<'_> {
    fn can_spell(&self, types: &Types, value: Value) -> bool {
        let holds_huge_zero = value.composite_index().and_then(|at| self.holds_huge_zero.get(at));
        can_spell(types, self.layout, value) && holds_huge_zero != Some(&true)
    }

    fn constant<'b>(&self, b: &'b Builder, value: Value) -> Term<'b> {
        if self.can_spell(&b.types(), value) {
            return b.constant(value);
        }
        let variant = value.composite_index().map_or(0, |index| index as u64 + 1);
        let name = if value.is_zero() { "zero_value" } else { "constant_value" };
        let helper = b.helper(name, variant, &[], value.ty, |_| {
            let variable = uninitialized(b, value.ty);
            self.fill(variable, value);
            b.return_(variable.load());
        });
        b.call(helper, &[])
    }

    /// Gives a variable its first value. Many may have it, so a long list of parts is written once.
    fn initialize(&self, variable: Term, value: Value) {
        let b = variable.b;
        let is_loop = value.is_zero() && b.types().members(value.ty).is_empty();
        if is_loop || b.types().part_count(value.ty) <= MOST_REPEATED_PARTS {
            self.fill(variable, value);
        } else {
            b.assign(variable, self.constant(b, value));
        }
    }

    /// Assigns each part of a composite `value`.
    fn fill(&self, place: Term, value: Value) {
        let b = place.b;
        let count = b.types().part_count(value.ty);
        let part = |index| b.shader().constants.part(&b.types(), value, index);
        let is_array = b.types().members(value.ty).is_empty();
        if is_array && value.is_zero() {
            return b.for_range(b.u32(0), b.u32(count), 1, |index| {
                b.assign(place.index(index), self.constant(b, part(0)));
            });
        }
        (0..count).for_each(|index| b.assign(place.part(index), self.constant(b, part(index))));
    }
}

fn uninitialized(b: &Builder, ty: Type) -> Term<'_> {
    b.var("value", ty, Some(b.intrinsic(&UNINITIALIZED, &[], ty)))
}

/// A constructor's value, assigned member by member.
fn assemble(structure: Term) -> Option<Term> {
    let (b, ExprKind::Construct(members)) = (structure.b, structure.kind()) else { return None };
    let variable = uninitialized(b, structure.ty);
    (0..).zip(b.terms(members)).for_each(|(index, member)| b.assign(variable.part(index), member));
    Some(variable.load())
}

impl ExprRules for Values<'_> {
    fn rule(&self, node: Node) -> Option<ExprRule<Self>> {
        Some(match node.kind {
            _ if node.ty.is_numeric() => return None,
            ExprKind::Constant(value) if !self.can_spell(&node.shader.types, value) => {
                |this, term| Some(this.constant(term.b, term.constant()?))
            }
            ExprKind::Construct(_) if !self.layout.fillers(node.ty).is_empty() => {
                |_, it| assemble(it)
            }
            _ => return None,
        })
    }
}

impl Rewriter for Values<'_> {
    fn root<'b>(&mut self, term: Term<'b>) -> Term<'b> {
        if self.has_operands { term.rewritten(self) } else { term }
    }

    fn stmt(&mut self, b: &Builder, stmt: Stmt) -> Option<Stmt> {
        let StmtKind::Var(local, None) = stmt.kind else { return Some(stmt) };
        let variable = b.variable(local);
        if self.can_spell(&b.types(), Value::zero(variable.ty)) {
            return Some(stmt);
        }
        b.emit(StmtKind::Var(local, Some(b.intrinsic(&UNINITIALIZED, &[], variable.ty).id)));
        self.initialize(variable, Value::zero(variable.ty));
        None
    }
}
