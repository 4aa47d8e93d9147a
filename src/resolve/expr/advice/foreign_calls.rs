//! Functions of GLSL and HLSL that WGSL writes as operators.

use wgslc_syntax::tree;

use super::suggest;
use crate::base::BinaryOp;
use crate::resolve::expr::ExprResolver;
use crate::resolve::expr::call::CallSite;
use crate::resolve::expr::operand::Operand;
use crate::resolve::expr::operator::operand_types;
use crate::types::Scalar;

impl ExprResolver<'_> {
    /// Gives the error at a callee that is not declared the fix that its `operands` allow.
    #[cold]
    pub(in crate::resolve::expr) fn advise_on_unknown_call(
        &mut self,
        site: CallSite,
        operands: &[Operand],
    ) {
        if self.module.is_saturated() || !site.template.is_empty() {
            return;
        }
        let Some((mut fixed, is_operation)) = self.in_wgsl(site, operands) else { return };
        let parent = self.parent_of(site.syntax).map(|id| self.tree.exprs[id].kind);
        if is_operation && !matches!(parent, None | Some(tree::ExprKind::Call(..))) {
            fixed = format!("({fixed})");
        }
        let span = self.tree.span(site.syntax);
        self.module.amend(site.name, |mut problem| {
            problem.0.edits.clear();
            suggest(problem, "in WGSL, this is", span, fixed)
        });
    }

    /// The call in WGSL, and whether that needs parentheses to be an operand.
    fn in_wgsl(&self, site: CallSite, operands: &[Operand]) -> Option<(String, bool)> {
        let name = self.module.text(site.name);
        let bitcast = |only: Operand, scalar| {
            let (ty, text) =
                (self.module.spell(only.ty().with_scalar(scalar)), self.text_of(only.syntax()));
            let has_words = only.ty().is_vector() && only.ty().bit_width() == 32;
            has_words.then(|| (format!("bitcast<{ty}>({text})"), false))
        };
        let (left, right) = match *operands {
            [left, right] => (left, right),
            [only] if only.ty().is_numeric() => {
                let text = self.atom_text(only.syntax());
                return match name {
                    "not" if only.ty().has(Scalar::Bool) => Some((format!("!{text}"), true)),
                    "rcp" if only.ty().is_float() => Some((format!("1.0 / {text}"), true)),
                    "asfloat" | "uintBitsToFloat" | "intBitsToFloat" => bitcast(only, Scalar::F32),
                    "asuint" | "floatBitsToUint" => bitcast(only, Scalar::U32),
                    "asint" | "floatBitsToInt" => bitcast(only, Scalar::I32),
                    _ => None,
                };
            }
            _ => return None,
        };
        let [x, y] = [left, right].map(|operand| self.atom_text(operand.syntax()));
        let op = match name {
            "mod" | "fmod" => BinaryOp::Remainder,
            "lessThan" => BinaryOp::Less,
            "lessThanEqual" => BinaryOp::LessEqual,
            "greaterThan" => BinaryOp::Greater,
            "greaterThanEqual" => BinaryOp::GreaterEqual,
            "equal" => BinaryOp::Equal,
            "notEqual" => BinaryOp::NotEqual,
            _ => return None,
        };
        let [ty, _] = operand_types(op, left.ty(), right.ty())?;
        if name != "mod" || ty.is_unsigned_integer() {
            // Without parentheses, `f(a < b, c > d)` would have a template list.
            let text = format!("{x} {} {y}", op.spelling());
            return Some(if op.is_comparison() {
                (format!("({text})"), false)
            } else {
                (text, true)
            });
        }
        // Unlike `%`, this has the sign of `y`.
        (ty.is_float() && self.may_repeat(left.syntax()) && self.may_repeat(right.syntax()))
            .then(|| (format!("{x} - {y} * floor({x} / {y})"), true))
    }
}
