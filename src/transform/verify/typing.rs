//! Whether one expression's type follows from its operands'.

use super::Verifier;
use crate::ast::{Expr, ExprId, ExprKind, Function};
use crate::base::BinaryOp;
use crate::builtins::{self, Builtin};
use crate::types::{Contents, Scalar, Type};

impl Verifier<'_> {
    pub(super) fn is_well_typed(&self, Expr { kind, ty, .. }: Expr) -> bool {
        let Function { locals, exprs, .. } = self.function;
        let types = &self.shader.types;
        let of = |id: ExprId| exprs[id].ty;
        let pointee = |pointer| types.as_pointer(pointer).map(|pointer| pointer.store);
        match kind {
            ExprKind::Constant(value) => value.ty == ty && !types.holds(ty, Contents::ABSTRACT),
            ExprKind::Local(id) | ExprKind::Variable(id) => locals[id].ty == ty,
            ExprKind::Global(id) => self.shader.globals[id].ty == ty,
            ExprKind::Deref(pointer) => pointee(of(pointer)) == Some(ty),
            ExprKind::AddressOf(place) => pointee(ty) == Some(of(place)),
            ExprKind::Load(only) | ExprKind::Unary(_, only) => of(only) == ty,
            ExprKind::Member(base, index) => {
                types.members(of(base)).get(index as usize).is_some_and(|member| member.ty == ty)
            }
            ExprKind::Index(base, index) => {
                matches!(of(index), Type::I32 | Type::U32)
                    && types.elements(of(base)).is_some_and(|(element, _)| element == ty)
            }
            ExprKind::Swizzle(base, swizzle) => {
                of(base).is_vector()
                    && of(base).with_width(swizzle.width()) == ty
                    && swizzle.lanes().iter().all(|&lane| u32::from(lane) < of(base).width())
            }
            ExprKind::Binary(op, left, right) => is_well_typed_binary(op, of(left), of(right), ty),
            ExprKind::Splat(scalar) => ty.is_vector() && ty.component() == of(scalar),
            ExprKind::Bitcast(value) => types.info(of(value)).size == types.info(ty).size,
            ExprKind::Construct(parts) if ty.is_vector() => {
                exprs[parts].iter().all(|&part| of(part).scalar() == ty.scalar())
                    && exprs[parts].iter().map(|&part| of(part).width()).sum::<u32>() == ty.width()
            }
            ExprKind::Construct(parts) => {
                let expected = (0..types.part_count(ty)).map(|index| types.part(ty, index));
                exprs[parts].iter().copied().map(of).eq(expected)
            }
            ExprKind::Call(id, args) => {
                let callee = &self.shader.functions[id];
                let expected = callee.parameters.iter().map(|each| callee.locals[each.local].ty);
                callee.result == ty && exprs[args].iter().copied().map(of).eq(expected)
            }
            ExprKind::Intrinsic(intrinsic, args) => {
                intrinsic.accepts(types, exprs, &exprs[args], ty)
            }
            ExprKind::Convert(value) => match (of(value).scalar(), ty.scalar()) {
                (Some(_), Some(scalar)) => of(value).with_scalar(scalar) == ty,
                // A pointer into a buffer may be seen as one to a smaller buffer.
                _ => pointee(of(value)).is_some() && pointee(ty).is_some(),
            },
            ExprKind::Builtin(builtin, args) => self.is_well_typed_call(builtin, &exprs[args], ty),
            ExprKind::Override(id) => self.shader.kept_overrides[id.index()].ty == ty,
            ExprKind::Function(_) => true,
        }
    }

    fn is_well_typed_call(&self, builtin: Builtin, args: &[ExprId], result: Type) -> bool {
        if !builtin.row().has_signatures() {
            return true;
        }
        let args: Vec<_> = args.iter().map(|&arg| self.function.exprs[arg].ty).collect();
        builtins::resolve(&mut self.types.borrow_mut(), builtin, &args, false)
            .is_some_and(|found| found.result == result && found.parameters.starts_with(&args))
    }
}

fn is_well_typed_binary(op: BinaryOp, left: Type, right: Type, result: Type) -> bool {
    let operands_agree = match op {
        _ if !left.is_numeric() => false,
        _ if op.is_shift() => right == left.with_scalar(Scalar::U32),
        BinaryOp::Multiply if left.is_float() => left.scalar() == right.scalar(),
        _ => left == right,
    };
    operands_agree && Type::of_binary(op, left, right) == result
}
