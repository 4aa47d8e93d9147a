//! WGSL evaluates what it can before the shader runs, and refuses overflow, division by zero and
//! the like, even in code that never runs. SPIR-V does not, so such an operand gets a `let`.
//!
//! ```wgsl
//! if n > 0 { y = x / n; }              if n > 0 { let value = n; y = x / value; }
//! ```

use wgslc_syntax::{BinaryOp, UnaryOp};

use crate::builtins::Builtin;
use crate::import::wgsl::{Kind, Phase, Role, WgslBlock, WgslExpr, WgslFunction, WgslStmt};
use crate::types::Scalar;

/// WGSL checks constant lanes against the largest subgroup.
const LANES: f64 = 128.0;

pub fn keep_for_run_time(function: &mut WgslFunction) {
    let mut body = std::mem::take(&mut function.body);
    block(function, &mut body);
    function.body = body;
}

fn block(function: &mut WgslFunction, stmts: &mut WgslBlock) {
    for mut stmt in std::mem::take(stmts) {
        let (exprs, blocks) = stmt.parts_mut();
        exprs.into_iter().for_each(|expr| *expr = rewrite(function, expr, stmts));
        blocks.into_iter().for_each(|inner| block(function, inner));
        stmts.push(stmt);
    }
}

fn rewrite(function: &mut WgslFunction, expr: &WgslExpr, before: &mut WgslBlock) -> WgslExpr {
    let expr = expr.map(|operand| rewrite(function, operand, before));
    let Some(index) = operand_at_risk(&expr) else { return expr };
    let value = expr.operands[index].clone();
    let place = function.add_local(None, value.ty.clone(), Role::Temporary);
    before.push(WgslStmt::Assign { place: place.clone(), value });
    let mut operands = expr.operands.clone();
    operands[index] = place;
    WgslExpr::with_effects(expr.kind.clone(), expr.ty.clone(), operands, expr.effects)
}

/// An operand that WGSL would know early, and might refuse.
fn operand_at_risk(expr: &WgslExpr) -> Option<usize> {
    let unless = |index: usize, is_safe: &dyn Fn(f64) -> bool| {
        let operand = expr.operands.get(index)?;
        let is_safe = operand.numbers().is_some_and(|all| all.into_iter().all(is_safe));
        (operand.phase != Phase::Runtime && !is_safe).then_some(index)
    };
    let unless_pair = |index: usize, is_safe: &dyn Fn(f64, f64) -> bool| {
        let [first, second] = expr.operands.get(index..index + 2)? else { return None };
        let numbers = first.numbers().zip(second.numbers());
        let is_safe = numbers.is_some_and(|(a, b)| a.iter().zip(b).all(|(&a, b)| is_safe(a, b)));
        (first.phase.max(second.phase) != Phase::Runtime && !is_safe).then_some(index)
    };
    let bits = expr.ty.scalar().map_or(0.0, |scalar| f64::from(scalar.size() * 8));
    let fits = |offset, count| offset + count <= bits;
    match expr.kind {
        Kind::Index => {
            let count = expr.operands[0].ty.count().map_or(f64::INFINITY, f64::from);
            unless(1, &|index| (0.0..count).contains(&index))
        }
        _ if expr.phase != Phase::Runtime => (!cannot_fail(expr)).then_some(0),
        Kind::Binary(BinaryOp::Divide | BinaryOp::Remainder) if expr.ty.is_integer() => {
            unless(1, &|divisor| divisor != 0.0)
        }
        Kind::Binary(op) if op.is_shift() => unless(1, &|count| count < bits),
        Kind::Builtin(Builtin::Clamp) => unless_pair(1, &|low, high| low <= high),
        Kind::Builtin(Builtin::Smoothstep) => unless_pair(0, &|low, high| low != high),
        Kind::Builtin(Builtin::ExtractBits) => unless_pair(1, &fits),
        Kind::Builtin(Builtin::InsertBits) => unless_pair(2, &fits),
        // The least limit is that of `f16`.
        Kind::Builtin(Builtin::Ldexp) => unless(1, &|exponent| exponent <= 16.0),
        Kind::Builtin(
            Builtin::SubgroupShuffle
            | Builtin::SubgroupShuffleUp
            | Builtin::SubgroupShuffleDown
            | Builtin::SubgroupShuffleXor,
        ) => unless(1, &|lane| (0.0..LANES).contains(&lane)),
        _ => None,
    }
}

/// Whether WGSL gives an early expression the value that it would have at run time. Operators on
/// literals alone never count, since those are abstract and so have more bits.
fn cannot_fail(expr: &WgslExpr) -> bool {
    use BinaryOp::*;
    match expr.kind {
        _ if expr.operands.is_empty() => true,
        Kind::Construct | Kind::Swizzle(_) | Kind::Member(_) => true,
        Kind::Builtin(Builtin::Transpose) => true,
        _ if expr.phase == Phase::Const => false,
        Kind::Unary(op) => op != UnaryOp::Negate || !expr.ty.is_integer(),
        Kind::Binary(Add | Subtract | Multiply) => expr.ty.is_integer(),
        Kind::Binary(op) => !op.is_arithmetic() && !op.is_shift(),
        Kind::Convert => expr.ty.scalar() != Some(Scalar::F16) && expr.operands[0].ty.is_integer(),
        _ => false,
    }
}
