//! Gives each operation the result that WGSL defines, where a target leaves it undefined or lacks
//! the operation.
//!
//! The rules are local, so they share one walk, and a function that holds nothing for them is not
//! walked. What a rule builds is not rewritten again: it uses only what every target defines.

mod arithmetic;
mod bit_count;
mod bit_field;
mod conversion;
mod index;
mod numeric;
mod packing;
#[cfg(test)]
mod tests;
mod texture;
mod uniform_load;
mod wrapping;

use std::mem;

use super::EntryValue;
use super::toolkit::{Builder, Rewrite, Term, rewrite_chosen};
use crate::analysis::range::{FiniteLoops, Range, RangeAnalyzer, Ranges};
use crate::ast::*;
use crate::builtins::{Builtin, Family};
use crate::options::Safety;

/// What a target needs, beyond the rules that all of them do.
pub struct Rules {
    /// The builtins to compute from others. `dot` and `sign` stand for their integer overloads,
    /// `length` and `distance` for their scalar ones.
    pub polyfills: &'static [Builtin],
    /// Whether the target lacks a `%` of floats whose result has the dividend's sign.
    pub expand_float_remainder: bool,
    /// Whether a bit field must start inside its integer, even if it is empty.
    pub keep_bit_offsets_inside: bool,
    /// For a target whose optimiser miscompiles division: a zero that it cannot see through.
    pub unknown_zero: Option<EntryValue>,
}

impl Rules {
    /// For a target that needs nothing more.
    pub const PLAIN: Self = Self {
        polyfills: &[],
        expand_float_remainder: false,
        keep_bit_offsets_inside: false,
        unknown_zero: None,
    };

    fn lacks(&self, builtin: Builtin) -> bool {
        self.polyfills.contains(&builtin)
    }
}

/// Runs while buffers and stage inputs are still as WGSL has them. No rule adds a loop, so what
/// range analysis has learnt about loops on the way still holds, and is returned.
pub fn rewrite_expressions(shader: &mut Shader, rules: &Rules, safety: &Safety) -> FiniteLoops {
    let mut cx = Context {
        rules,
        checks_bounds: safety.bounds_checks,
        guards_arithmetic: safety.arithmetic_guards,
        ranges: Ranges::default(),
        finite_loops: FiniteLoops::default(),
        concerned: Vec::new(),
    };
    let analyzer = RangeAnalyzer::new(shader).doubting_division(rules.unknown_zero.is_some());
    rewrite_chosen(shader, &mut cx, |cx, shader, id| {
        let need = cx.need_of_function(shader, id);
        cx.ranges = match need {
            Need::Nothing | Need::Walk => Ranges::default(),
            Need::Ranges => analyzer.ranges(shader, id),
        };
        cx.finite_loops.record(id, &mut cx.ranges);
        need != Need::Nothing
    });
    cx.finite_loops
}

/// What the rules consult.
struct Context<'a> {
    rules: &'a Rules,
    checks_bounds: bool,
    guards_arithmetic: bool,
    ranges: Ranges,
    finite_loops: FiniteLoops,
    /// Scratch space: the nodes of one expression that a rule may apply to, operands first.
    concerned: Vec<ExprId>,
}

/// What it takes to apply the rules to a piece of code.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Need {
    Nothing,
    Walk,
    /// A walk, with range analysis to spare it some guards.
    Ranges,
}

fn walk_if(applies: bool) -> Need {
    if applies { Need::Walk } else { Need::Nothing }
}

impl Context<'_> {
    fn range(&self, term: Term) -> Range {
        self.ranges.get(&term.b.shader(), &term.b.function().exprs, term.id)
    }

    /// Whether an integer, or any of its components, can be `number`.
    fn may_be(&self, term: Term, number: i64) -> bool {
        match term.constant() {
            Some(value) => {
                term.b.shader().constants.lanes(value).any(|lane| lane.as_int() == number)
            }
            None => self.range(term).contains(number),
        }
    }

    /// Whether a signed integer, or any of its components, can be the lowest of its type.
    fn may_be_lowest(&self, term: Term) -> bool {
        self.may_be(term, Range::of_type(term.ty).low)
    }

    fn need_of_function(&self, shader: &Shader, id: FunctionId) -> Need {
        let Function { exprs, body, constructs, .. } = &shader.functions[id];
        let mut need = Need::Nothing;
        for expr in exprs.nodes.items() {
            need = need.max(self.need_of_expr(shader, exprs, expr));
            if need == Need::Ranges {
                return need;
            }
        }
        if constructs.contains(Constructs::COMPOUND_ASSIGNMENT) {
            walk_stmts(body, &mut |stmt| {
                if let StmtKind::Assign { place, op: Some(op), value } = stmt.kind {
                    need = need.max(arithmetic::need(self, op, exprs[place].ty, exprs[value]));
                }
            });
        }
        need
    }

    /// A rule is only tried on the nodes that this picks for it.
    #[inline(always)]
    fn need_of_expr(&self, shader: &Shader, exprs: &Exprs, expr: &Expr) -> Need {
        match expr.kind {
            ExprKind::Index(base, index) if self.checks_bounds => {
                index::need(&shader.types, exprs[base].ty, exprs.constant(index))
            }
            ExprKind::Binary(op, _, right) => arithmetic::need(self, op, expr.ty, exprs[right]),
            ExprKind::Unary(UnaryOp::Negate, _) if wrapping::applies(self, expr.ty) => Need::Ranges,
            ExprKind::Convert(value) if self.guards_arithmetic => {
                walk_if(conversion::saturates(exprs[value].ty, expr.ty))
            }
            ExprKind::Builtin(builtin, args) => {
                self.need_of_builtin(shader, exprs, builtin, args, expr.ty)
            }
            _ => Need::Nothing,
        }
    }

    #[inline(never)]
    fn need_of_builtin(
        &self,
        shader: &Shader,
        exprs: &Exprs,
        builtin: Builtin,
        args: ExprList,
        ty: Type,
    ) -> Need {
        match builtin {
            Builtin::Clamp | Builtin::Smoothstep
                if numeric::is_defined(shader, exprs, builtin, &exprs[args]) =>
            {
                Need::Nothing
            }
            Builtin::Clamp | Builtin::ExtractBits | Builtin::InsertBits if ty.is_integer() => {
                Need::Ranges
            }
            Builtin::CountLeadingZeros
            | Builtin::CountOneBits
            | Builtin::CountTrailingZeros
            | Builtin::FirstLeadingBit
            | Builtin::FirstTrailingBit
            | Builtin::ReverseBits
                if ty.is_wide() =>
            {
                Need::Walk
            }
            Builtin::BufferView | Builtin::BufferArrayView if self.rules.unknown_zero.is_some() => {
                Need::Ranges
            }
            Builtin::Abs if wrapping::applies(self, ty) => Need::Ranges,
            Builtin::Abs | Builtin::Dot | Builtin::Sign => walk_if(ty.is_integer()),
            Builtin::All | Builtin::Any => walk_if(exprs[exprs[args][0]].ty.is_scalar()),
            _ if builtin.row().family == Family::Texture
                && self.checks_bounds
                && texture::may_sample_layer(&shader.types, exprs, args) =>
            {
                Need::Ranges
            }
            Builtin::TextureDimensions | Builtin::TextureLoad => walk_if(self.checks_bounds),
            Builtin::Clamp
            | Builtin::Smoothstep
            | Builtin::TextureSampleBias
            | Builtin::TextureSampleBaseClampToEdge
            | Builtin::WorkgroupUniformLoad => Need::Walk,
            _ if builtin.writes_texel() => walk_if(self.checks_bounds),
            _ => walk_if(self.rules.lacks(builtin)),
        }
    }

    fn replacement<'b>(&self, term: Term<'b>) -> Option<Term<'b>> {
        let b = term.b;
        match term.kind() {
            ExprKind::Index(base, index) => index::clamp(self, b.term(base), b.term(index)),
            ExprKind::Binary(op, left, right) => {
                arithmetic::binary(self, op, b.term(left), b.term(right))
            }
            ExprKind::Unary(UnaryOp::Negate, value) => wrapping::negate(self, b.term(value)),
            ExprKind::Convert(value) => conversion::saturate(b.term(value), term.ty),
            ExprKind::Builtin(builtin, args) => self.builtin(term, builtin, args),
            _ => None,
        }
    }

    fn builtin<'b>(&self, call: Term<'b>, builtin: Builtin, args: ExprList) -> Option<Term<'b>> {
        use Builtin::*;
        let (b, is_texture) = (call.b, builtin.row().family == Family::Texture);
        if is_texture && self.checks_bounds {
            texture::limit_sampled_layer(self, call);
        }
        match builtin {
            TextureDimensions | TextureLoad | TextureSampleBias | TextureSampleBaseClampToEdge => {
                texture::clamp_arguments(self, call)
            }
            _ if is_texture || builtin.writes_texel() => None,
            BufferView | BufferArrayView => {
                arithmetic::hide_view_extent(self, call);
                None
            }
            WorkgroupUniformLoad => Some(uniform_load::expand(b.operands(args), call.ty)),
            ExtractBits => bit_field::extract(self, b.operands(args)),
            InsertBits => bit_field::insert(self, b.operands(args)),
            CountLeadingZeros | CountTrailingZeros | CountOneBits | FirstLeadingBit
            | FirstTrailingBit | ReverseBits => {
                bit_count::polyfill(self.rules, builtin, b.operands(args))
            }
            _ => numeric::rewrite(self, call, builtin, args)
                .or_else(|| packing::polyfill(self, call, builtin, args)),
        }
    }
}

impl Rewrite for Context<'_> {
    /// Few nodes concern any rule, so a quick look finds them, and they are replaced in place.
    /// That also keeps each one's range, for the rule of its parent.
    fn root<'b>(&mut self, root: Term<'b>) -> Term<'b> {
        let (b, mut concerned) = (root.b, mem::take(&mut self.concerned));
        {
            let (shader, exprs) = (b.shader(), &b.function().exprs);
            let mut is_concerned =
                |expr: &Expr| self.need_of_expr(&shader, exprs, expr) != Need::Nothing;
            exprs.gather(root.id, &mut concerned, &mut is_concerned);
        }
        for term in concerned.drain(..).map(|id| b.term(id)) {
            self.replacement(term).into_iter().for_each(|new| term.replace_with(new));
        }
        self.concerned = concerned;
        root
    }

    fn may_replace(&self, _: &Builder, kind: &StmtKind) -> bool {
        matches!(kind, StmtKind::Assign { op: Some(_), .. } | StmtKind::Evaluate(_))
    }

    fn stmt(&mut self, b: &Builder, stmt: Stmt) {
        match stmt.kind {
            StmtKind::Assign { place, op: Some(op), value } => {
                arithmetic::compound_assignment(self, b.term(place), op, b.term(value));
            }
            StmtKind::Evaluate(call) => match b.term(call).kind() {
                ExprKind::Builtin(builtin, _)
                    if self.checks_bounds
                        && builtin.writes_texel()
                        && let Some(is_inside) = texture::store_condition(b.term(call)) =>
                {
                    b.if_(is_inside, || b.keep(stmt));
                }
                // All that is left of a `workgroupUniformLoad` whose result is unused.
                ExprKind::Local(_) => {}
                _ => b.keep(stmt),
            },
            _ => b.keep(stmt),
        }
    }
}
