//! Prints expressions, with only the parentheses that WGSL's grammar needs.

use wgslc_syntax::BinaryOp;

use super::ImportPrinter;
use crate::budget::Work;
use crate::import::wgsl::{Kind, WgslExpr, WgslType};
use crate::types::Scalar;

impl ImportPrinter<'_> {
    pub(super) fn expr(&self, expr: &WgslExpr) -> String {
        if self.budget.is_exhausted() {
            return String::new();
        }
        let operand = |at: usize| &expr.operands[at];
        let text = match &expr.kind {
            &Kind::Literal(bits) => literal(expr, bits),
            Kind::Global(index) => self.spellings.globals[index].clone(),
            &Kind::Local(index) => self.locals[index].clone(),
            Kind::Unary(op) => format!("{}{}", op.spelling(), self.primary(operand(0))),
            Kind::AddressOf => format!("&{}", self.primary(operand(0))),
            Kind::Deref => format!("*{}", self.primary(operand(0))),
            &Kind::Binary(op) => {
                let side = |at| self.enclosed(operand(at), !may_hold(op, operand(at), at == 0));
                format!("{} {} {}", side(0), op.spelling(), side(1))
            }
            Kind::Swizzle(components) => {
                let letters = components.iter().map(|&at| ['x', 'y', 'z', 'w'][at as usize]);
                format!("{}.{}", self.primary(operand(0)), letters.collect::<String>())
            }
            Kind::Member(_) => format!("{}.{}", self.primary(operand(0)), self.member(expr)),
            Kind::Field(name) => format!("{}.{name}", self.primary(operand(0))),
            Kind::Index => format!("{}[{}]", self.primary(operand(0)), self.expr(operand(1))),
            Kind::Construct | Kind::Convert => self.call(&self.ty(&expr.ty), expr),
            Kind::Bitcast => self.call(&format!("bitcast<{}>", self.ty(&expr.ty)), expr),
            Kind::Builtin(builtin) => self.call(builtin.into_str(), expr),
            Kind::Helper(helper) => {
                let index = self.inventory.helpers.get_index_of(helper).unwrap_or_default();
                self.call(&self.spellings.helpers[index], expr)
            }
            &Kind::Call(index) => self.call(&self.spellings.functions[index], expr),
        };
        self.budget.spend(Work::Unit, text.len(), None);
        text
    }

    /// The name of the member that `expr` selects.
    pub(super) fn member(&self, expr: &WgslExpr) -> &str {
        match (&expr.kind, &expr.operands[0].ty) {
            (&Kind::Member(at), WgslType::Struct(it)) => {
                &self.spellings.structs[&it.index].1[at as usize]
            }
            _ => "value",
        }
    }

    /// As the operand of a prefix or a suffix.
    pub(super) fn primary(&self, expr: &WgslExpr) -> String {
        let is_compound = match expr.kind {
            Kind::Unary(_) | Kind::Binary(_) | Kind::AddressOf | Kind::Deref => true,
            _ => expr.number().is_some_and(f64::is_sign_negative),
        };
        self.enclosed(expr, is_compound)
    }

    fn enclosed(&self, expr: &WgslExpr, needs_parentheses: bool) -> String {
        let text = self.expr(expr);
        if needs_parentheses { format!("({text})") } else { text }
    }

    fn call(&self, callee: &str, call: &WgslExpr) -> String {
        // In `f(a < b, c > d)`, the `<` would open a template list.
        let may_open_template = |argument: &WgslExpr| match argument.kind {
            Kind::Binary(op) => op == BinaryOp::Less || op.short_circuits(),
            _ => false,
        };
        let arguments: Vec<_> = (call.operands.iter().zip(1..))
            .map(|(it, count)| {
                self.enclosed(it, count < call.operands.len() && may_open_template(it))
            })
            .collect();
        if call.kind == Kind::Construct && !call.ty.is_scalar_or_vector() {
            format!("{callee}{}", self.list(&arguments, callee.len()))
        } else {
            format!("{callee}({})", arguments.join(", "))
        }
    }
}

/// Whether `operand` may stand beside `outer` without parentheses.
fn may_hold(outer: BinaryOp, operand: &WgslExpr, is_left: bool) -> bool {
    use BinaryOp::*;
    let Kind::Binary(inner) = operand.kind else { return true };
    let multiplies = matches!(inner, Multiply | Divide | Remainder);
    match outer {
        Multiply | Divide | Remainder => is_left && multiplies,
        Add | Subtract => multiplies || is_left && inner.is_arithmetic(),
        And | Or | Xor => is_left && inner == outer,
        ShiftLeft | ShiftRight => false,
        Equal | NotEqual | Less | LessEqual | Greater | GreaterEqual => inner.is_arithmetic(),
        LogicalAnd | LogicalOr => inner.is_comparison() || is_left && inner == outer,
    }
}

/// An `i32` or `f32` needs no suffix: tidying lets no operation have only literals as operands.
fn literal(expr: &WgslExpr, bits: u64) -> String {
    let (signed, float) = (bits as i64, f64::from_bits(bits));
    match expr.ty.scalar() {
        Some(Scalar::Bool) => (bits != 0).to_string(),
        Some(Scalar::U32) if bits >= 1 << 24 => format!("{bits:#x}u"),
        Some(Scalar::U32) => format!("{bits}u"),
        Some(Scalar::U64) => format!("{bits}lu"),
        Some(Scalar::I64) if signed == i64::MIN => format!("i64({} - 1)", signed + 1),
        Some(Scalar::I64) => format!("{signed}li"),
        Some(Scalar::F16) => format!("{float:?}h"),
        Some(Scalar::F64) => format!("{float:?}lf"),
        Some(Scalar::F32) => {
            // WGSL reads it as an `f64` first, so the shortest digits may round twice, or overflow.
            let short = format!("{:?}", float as f32);
            let is_exact = |read: f64| read as f32 == float as f32 && read.abs() <= f32::MAX.into();
            if short.parse().is_ok_and(is_exact) { short } else { format!("{float:?}") }
        }
        _ => signed.to_string(),
    }
}
