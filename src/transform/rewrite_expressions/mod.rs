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

use super::EntryValue;
use super::toolkit::{Builder, ExprRule, ExprRules, Node, Rewriter, Term, rewrite_where};
use crate::analysis::range::{Range, RangeAnalyzer, Ranges, mark_finite_loops};
use crate::ast::{
    Constructs, ExprKind, ExprList, Form, Function, FunctionId, Shader, Stmt, StmtKind, walk_stmts,
};
use crate::base::UnaryOp;
use crate::builtins::{Builtin, Family};
use crate::options::{Safety, Workaround};

/// What a target needs, beyond the rules that all of them do.
pub struct TargetNeeds {
    /// The builtins to compute from others. `dot` and `sign` stand for their integer overloads,
    /// `length` and `distance` for their scalar ones.
    pub polyfills: &'static [Builtin],
    /// Whether the target lacks a `%` of floats whose result has the dividend's sign.
    pub expand_float_remainder: bool,
    /// For a target whose optimiser miscompiles division: a zero that it cannot see through.
    pub unknown_zero: Option<EntryValue>,
}

impl TargetNeeds {
    /// For a target that needs nothing more.
    pub const PLAIN: Self =
        Self { polyfills: &[], expand_float_remainder: false, unknown_zero: None };

    fn lacks(&self, builtin: Builtin) -> bool {
        self.polyfills.contains(&builtin)
    }
}

pub fn rewrite_expressions(shader: &mut Shader, rules: &TargetNeeds, safety: &Safety) {
    shader
        .needs(Form::OPENED - Form::GUARDED)
        .precedes(Form::NO_BUFFER_VIEWS | Form::TARGET_STAGE_IO)
        .establishes(Form::GUARDED);
    let unknown_zero =
        rules.unknown_zero.filter(|_| shader.works_around(Workaround::IntegerDivision));
    let mut cx = Guarding {
        rules,
        unknown_zero,
        checks_bounds: safety.bounds_checks,
        guards_arithmetic: safety.arithmetic_guards,
        ranges: Ranges::default(),
    };
    let analyzer = RangeAnalyzer::new(shader).doubting_division(unknown_zero.is_some());
    rewrite_where(shader, &mut cx, |cx, shader, id| {
        let need = cx.need_of_function(shader, id);
        cx.ranges = match need {
            None | Some(Need::Walk) => Ranges::default(),
            Some(Need::Ranges) => analyzer.ranges(shader, id),
        };
        // This spares the loop guards an analysis of their own.
        mark_finite_loops(&mut shader.functions[id].body, &cx.ranges);
        need.is_some()
    });
}

/// What the rules consult.
struct Guarding<'a> {
    rules: &'a TargetNeeds,
    /// That of the rules, if division needs it on this device.
    unknown_zero: Option<EntryValue>,
    checks_bounds: bool,
    guards_arithmetic: bool,
    ranges: Ranges,
}

/// What it takes to apply a rule.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Need {
    Walk,
    /// A walk, with range analysis to spare it some guards.
    Ranges,
}

/// A rule, and what it needs.
type Choice<'a> = Option<(Need, ExprRule<Guarding<'a>>)>;

fn plain<'a>(rule: ExprRule<Guarding<'a>>) -> Choice<'a> {
    Some((Need::Walk, rule))
}

fn ranged<'a>(rule: ExprRule<Guarding<'a>>) -> Choice<'a> {
    Some((Need::Ranges, rule))
}

impl<'a> Guarding<'a> {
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

    fn need_of_function(&self, shader: &Shader, id: FunctionId) -> Option<Need> {
        let Function { exprs, body, constructs, .. } = &shader.functions[id];
        let mut need = None;
        for node in shader.nodes(id) {
            need = need.max(self.choose(node).map(|(need, _)| need));
            if need == Some(Need::Ranges) {
                return need;
            }
        }
        if constructs.contains(Constructs::COMPOUND_ASSIGNMENT) {
            walk_stmts(body, &mut |stmt| {
                if let StmtKind::Assign { place, op: Some(op), value } = stmt.kind {
                    let choice = arithmetic::choose(self, op, exprs[place].ty, &exprs[value]);
                    need = need.max(choice.map(|(need, _)| need));
                }
            });
        }
        need
    }

    /// The table of rules.
    #[inline(always)]
    fn choose(&self, node: Node) -> Choice<'a> {
        match node.kind {
            ExprKind::Index(base, index)
                if self.checks_bounds && !index::is_checked_by_device(node, base) =>
            {
                match node.exprs.constant(index) {
                    None => ranged(index::clamp),
                    Some(index)
                        if index::is_inside(&node.shader.types, node.at(base).ty, index) =>
                    {
                        None
                    }
                    Some(_) => plain(index::clamp),
                }
            }
            ExprKind::Binary(op, _, right) => {
                arithmetic::choose(self, op, node.ty, &node.exprs[right])
            }
            ExprKind::Unary(UnaryOp::Negate, _) if wrapping::applies(self, node.ty) => {
                ranged(wrapping::negate)
            }
            ExprKind::Convert(value)
                if self.guards_arithmetic
                    && node.ty.is_integer()
                    && node.at(value).ty.is_float() =>
            {
                plain(conversion::saturate)
            }
            ExprKind::Builtin(builtin, args) => self.choose_for_builtin(node, builtin, args),
            _ => None,
        }
    }

    #[inline(never)]
    fn choose_for_builtin(&self, call: Node, builtin: Builtin, args: ExprList) -> Choice<'a> {
        use Builtin::*;
        let (ty, lacks) = (call.ty, || self.rules.lacks(builtin));
        match builtin {
            Clamp | Smoothstep if numeric::is_defined(call, builtin, &call.exprs[args]) => None,
            Clamp if ty.is_integer() => ranged(numeric::clamp),
            Clamp => plain(numeric::clamp),
            Smoothstep => plain(numeric::smoothstep),
            Abs if wrapping::applies(self, ty) => ranged(wrapping::abs),
            Abs if ty.is_unsigned_integer() => plain(numeric::only_operand),
            All | Any if call.at(call.exprs[args][0]).ty.is_scalar() => {
                plain(numeric::only_operand)
            }
            Dot if ty.is_integer() => {
                plain(|cx, call| numeric::integer_dot(cx, call.operand(0), call.operand(1)))
            }
            Dot => None,
            Sign if !ty.is_integer() => None,
            ExtractBits => ranged(bit_field::extract),
            InsertBits => ranged(bit_field::insert),
            CountLeadingZeros | CountTrailingZeros | CountOneBits | FirstLeadingBit
            | FirstTrailingBit | ReverseBits
                if ty.is_wide() || lacks() =>
            {
                plain(bit_count::polyfill)
            }
            BufferView | BufferArrayView if self.unknown_zero.is_some() => {
                ranged(arithmetic::hide_view_extent)
            }
            WorkgroupUniformLoad => plain(uniform_load::expand),
            Pack4x8snorm | Pack4x8unorm | Unpack4x8snorm | Unpack4x8unorm
                if call.shader.works_around(Workaround::BytePacking) =>
            {
                plain(|cx, call| packing::polyfill(cx, call))
            }
            Unpack2x16snorm | Unpack2x16unorm
                if call.shader.works_around(Workaround::PairUnpacking) =>
            {
                plain(|cx, call| packing::polyfill(cx, call))
            }
            _ if builtin.row().family == Family::Texture => {
                texture::choose(self, call, builtin, args)
            }
            _ if lacks() => {
                plain(|cx, call| numeric::polyfill(call).or_else(|| packing::polyfill(cx, call)))
            }
            _ => None,
        }
    }
}

impl ExprRules for Guarding<'_> {
    #[inline(always)]
    fn rule(&self, node: Node) -> Option<ExprRule<Self>> {
        self.choose(node).map(|(_, rule)| rule)
    }
}

impl Rewriter for Guarding<'_> {
    fn root<'b>(&mut self, root: Term<'b>) -> Term<'b> {
        // So that each node keeps its range, for the rule of its parent.
        root.rewritten_in_place(self)
    }

    fn stmt(&mut self, b: &Builder, stmt: Stmt) -> Option<Stmt> {
        match stmt.kind {
            StmtKind::Assign { place, op: Some(op), value } => {
                return arithmetic::compound_assignment(self, b.term(place), op, b.term(value))
                    .is_none()
                    .then_some(stmt);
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
                _ => return Some(stmt),
            },
            _ => return Some(stmt),
        }
        None
    }
}
