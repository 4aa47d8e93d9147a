//! The builtins and matrix products of `f64`.
//!
//! Direct3D has only arithmetic, `abs`, `min`, `max` and `fma` for a `double`. HLSL quietly
//! computes its other functions in `float`.
//!
//! ```wgsl
//! mix(x, y, z)
//! // becomes, in a helper function,
//! x * (1 - z) + y * z
//! ```

use super::double_bits::{exponent, fraction, ldexp, sqrt, trunc};
use crate::ast::{ExprId, ExprKind, Form, Shader};
use crate::builtins::Builtin::{self, *};
use crate::transform::toolkit::{ExprRule, ExprRules, Node, Term, apply_rules, select};
use crate::types::{Scalar, Type};

pub fn polyfill_doubles(shader: &mut Shader) {
    shader.needs(Form::SEQUENCED).precedes(Form::TARGET_BUILTINS);
    apply_rules(shader, &mut Doubles);
}

struct Doubles;

impl ExprRules for Doubles {
    fn rule(&self, node: Node) -> Option<ExprRule<Self>> {
        let is_double = |&id: &ExprId| node.at(id).ty.has(Scalar::F64);
        Some(match node.kind {
            ExprKind::Binary(op, left, right)
                if is_double(&left)
                    && Type::is_matrix_product(op, node.at(left).ty, node.at(right).ty) =>
            {
                |_, term| Some(call_product(term))
            }
            ExprKind::Builtin(builtin, args)
                if node.exprs[args].first().is_some_and(is_double)
                    && polyfill(builtin).is_some() =>
            {
                |_, call| call_polyfill(call)
            }
            _ => return None,
        })
    }
}

fn call_product(term: Term) -> Term {
    let (b, [left, right]) = (term.b, term.operands());
    b.call_helper("multiply", [("left", left), ("right", right)], term.ty, |[left, right]| {
        b.return_(product(left, right, term.ty));
    })
}

fn call_polyfill(call: Term) -> Option<Term> {
    let (b, (builtin, args)) = (call.b, call.as_builtin());
    let (polyfill, args) = (polyfill(builtin)?, b.terms(args).collect::<Vec<_>>());
    let parameters: Vec<_> =
        ["x", "y", "z"].into_iter().zip(args.iter().map(|arg| arg.ty)).collect();
    let helper = b.helper(builtin.into_str(), 0, &parameters, call.ty, |values| {
        b.return_(polyfill(values, call.ty));
    });
    Some(b.call(helper, &args))
}

/// From arguments that are leaves, and the type of the result.
type DoublePolyfill = for<'b> fn(&[Term<'b>], Type) -> Term<'b>;

fn polyfill(builtin: Builtin) -> Option<DoublePolyfill> {
    Some(match builtin {
        Ceil => |x, _| -floor(-x[0]),
        Clamp => |x, _| x[0].max(x[1]).min(x[2]),
        Cross => |x, _| {
            let turned = |v: usize, lanes: [u8; 3]| x[v].swizzle(&lanes);
            turned(0, [1, 2, 0]) * turned(1, [2, 0, 1])
                - turned(0, [2, 0, 1]) * turned(1, [1, 2, 0])
        },
        Determinant => |x, _| minor(x[0], &[0, 1, 2, 3][..x[0].ty.width() as usize]),
        Distance => |x, _| length((x[0] - x[1]).pin("difference")),
        Dot => |x, _| dot(x[0], x[1]),
        FaceForward => |x, _| select(-x[0], x[0], dot(x[1], x[2]).lt(0)),
        Floor => |x, _| floor(x[0]),
        Fract => |x, _| x[0] - floor(x[0]),
        Frexp => |x, result| x[0].b.construct(result, &[fraction(x[0]), exponent(x[0])]),
        InverseSqrt => |x, _| x[0].like(1) / sqrt(x[0]),
        Ldexp => |x, _| ldexp(x[0], x[1]),
        Length => |x, _| length(x[0]),
        Mix => |x, _| x[0] * (x[2].like(1) - x[2]) + x[1] * x[2],
        Modf => |x, result| {
            let whole = trunc(x[0]).pin("whole");
            whole.b.construct(result, &[x[0] - whole, whole])
        },
        Normalize => |x, _| x[0] / length(x[0]),
        Reflect => |x, _| x[0] - x[1] * (dot(x[0], x[1]) * 2),
        Refract => |x, _| refract(x[0], x[1], x[2]),
        Round => |x, _| round(x[0]),
        Saturate => |x, _| x[0].max(0).min(1),
        Sign => |x, _| sign(x[0]),
        Smoothstep => |x, _| {
            let t = ((x[2] - x[0]) / (x[1] - x[0])).max(0).min(1).pin("t");
            t * t * (t.like(3) - t * 2)
        },
        Sqrt => |x, _| sqrt(x[0]),
        Step => |x, _| select(x[0].like(1), 0, x[1].lt(x[0])),
        Trunc => |x, _| trunc(x[0]),
        _ => return None,
    })
}

fn floor(value: Term) -> Term {
    let value = value.pin("value");
    let whole = trunc(value).pin("whole");
    select(whole, whole - 1, value.lt(whole))
}

fn sign(value: Term) -> Term {
    select(select(value.like(0), 1, value.gt(0)), -1, value.lt(0))
}

/// A tie goes to the even neighbour.
fn round(value: Term) -> Term {
    let whole = trunc(value).pin("whole");
    let rest = (value - whole).apply(Abs).pin("rest");
    let is_odd = (trunc(whole * 0.5) * 2).ne(whole);
    select(whole, whole + sign(value), rest.gt(0.5) | (rest.eq(0.5) & is_odd))
}

fn sum<'b>(count: u32, term: impl Fn(u32) -> Term<'b>) -> Term<'b> {
    (1..count).fold(term(0), |sum, index| sum + term(index))
}

fn dot<'b>(left: Term<'b>, right: Term<'b>) -> Term<'b> {
    sum(left.ty.width(), |lane| left.copy().component(lane) * right.copy().component(lane))
}

fn length(value: Term) -> Term {
    if value.ty.is_scalar() { value.apply(Abs) } else { sqrt(dot(value, value)) }
}

fn refract<'b>(incident: Term<'b>, normal: Term<'b>, ratio: Term<'b>) -> Term<'b> {
    let (one, cosine) = (ratio.like(1), dot(normal, incident).pin("cosine"));
    let k = (one - ratio * ratio * (one - cosine * cosine)).pin("k");
    select(incident * ratio - normal * (ratio * cosine + sqrt(k.max(0))), 0, k.lt(0))
}

/// The determinant of these rows of as many of the last columns.
fn minor<'b>(matrix: Term<'b>, rows: &[u32]) -> Term<'b> {
    let entry = |row| matrix.part(matrix.ty.columns() - rows.len() as u32).part(row);
    if let [only] = *rows {
        return entry(only);
    }
    let term = |position: usize| {
        entry(rows[position]) * minor(matrix, &[&rows[..position], &rows[position + 1..]].concat())
    };
    (1..rows.len())
        .fold(term(0), |sum, at| if at % 2 == 0 { sum + term(at) } else { sum - term(at) })
}

fn product<'b>(left: Term<'b>, right: Term<'b>, result: Type) -> Term<'b> {
    let times = |column: Term<'b>| match left.ty.is_matrix() {
        true => sum(left.ty.columns(), |index| left.part(index) * column.copy().part(index)),
        false => dot(left, column),
    };
    if right.ty.is_vector() {
        return times(right);
    }
    let parts: Vec<_> = (0..right.ty.columns()).map(|index| times(right.part(index))).collect();
    left.b.construct(result, &parts)
}
