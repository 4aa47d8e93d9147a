//! Constants, and specialization constants as overrides.

use foldhash::HashSet;
use spirv::{BuiltIn, Decoration, Op, StorageClass, Word};

use super::Reader;
use super::body::{Body, Callees, helpers};
use super::module::Item;
use super::outline::{Outline, SpirvFunction};
use crate::budget::Work;
use crate::import::binary::{Instruction, enumerant, split};
use crate::import::refusal::{Result, lacks, mistyped};
use crate::import::wgsl::{GlobalKind, Phase, WgslExpr, WgslGlobal, WgslType};
use crate::limits;
use crate::types::Scalar;

/// The constants that size an array which WGSL lets no override size: any but a workgroup variable.
pub fn sizing_constants(outline: &Outline<'_>) -> HashSet<Word> {
    let (mut held, mut sizing) = (HashSet::<Word>::default(), HashSet::default());
    let code = outline.functions.values().flat_map(SpirvFunction::instructions);
    held.extend(code.filter(|it| it.op == Op::Load).filter_map(|load| load.operands.first()));
    for instruction in outline.declarations.iter().rev() {
        match (instruction.op, instruction.operands) {
            (Op::TypePointer, &[_, class, pointee]) if class != StorageClass::Workgroup as Word => {
                held.insert(pointee);
            }
            (Op::TypeStruct | Op::TypeRuntimeArray | Op::TypeFunction, [_, parts @ ..]) => {
                held.extend(parts)
            }
            (Op::TypeArray, &[id, element, length]) => {
                sizing.extend(held.contains(&id).then_some(length));
                held.insert(element);
            }
            (Op::SpecConstantComposite, [_, id, parts @ ..]) if sizing.contains(id) => {
                sizing.extend(parts)
            }
            (Op::SpecConstantOp, [_, id, op, operands @ ..]) if sizing.contains(id) => {
                let ids = if *op == Op::CompositeExtract as Word { 1 } else { operands.len() };
                sizing.extend(operands.iter().take(ids));
            }
            _ => {}
        }
    }
    sizing
}

impl Reader<'_> {
    pub(super) fn declare_constant(
        &mut self,
        instruction: &Instruction<'_>,
        fixed: &HashSet<Word>,
    ) -> Result<()> {
        if !instruction.op.is_constant() && instruction.op != Op::Undef {
            return Err(lacks(format_args!("`Op{:?}`", instruction.op)));
        }
        let ([ty, id], operands) = instruction.split()?;
        if self.module.types.is_narrow(ty) {
            self.module.narrow_values.insert(id);
        }
        let value =
            self.constant(instruction.op, ty, operands, fixed.contains(&id)).and_then(|value| {
                limits::EXPRESSION_NESTING.check(4 * value.depth as usize, None)?;
                if value.ty == self.module.types.value(ty)? {
                    self.name_constant(instruction.op, id, value, fixed)
                } else {
                    Err(mistyped())
                }
            });
        if self.module.annotations().get(id, Decoration::BuiltIn)
            == Some(BuiltIn::WorkgroupSize as Word)
        {
            self.module.workgroup_size = Some(id);
        }
        self.module.items.insert(id, value.map(Item::Value));
        Ok(())
    }

    fn constant(
        &self,
        op: Op,
        result: Word,
        operands: &[Word],
        is_fixed: bool,
    ) -> Result<WgslExpr> {
        let (ty, is_narrow) =
            (&self.module.types.value(result)?, self.module.types.is_narrow(result));
        let mut callees = Callees::default();
        let mut body = Body::new(&self.module, &mut callees, self.budget);
        match op {
            Op::ConstantTrue | Op::SpecConstantTrue => Ok(WgslExpr::bool(true)),
            Op::ConstantFalse | Op::SpecConstantFalse => Ok(WgslExpr::bool(false)),
            Op::ConstantNull | Op::Undef => Ok(WgslExpr::zero(ty)),
            Op::SpecConstant | Op::SpecConstantOp if is_narrow => {
                Err(lacks("overrides that are 16-bit integers"))
            }
            Op::Constant if is_narrow => {
                split(operands).map(|([word], _)| WgslExpr::u32(word & 0xffff))
            }
            Op::Constant | Op::SpecConstant => literal(ty, operands),
            Op::ConstantComposite | Op::SpecConstantComposite => {
                body.pure_expression(Op::CompositeConstruct, result, operands)
            }
            Op::SpecConstantOp => {
                let ([op], operands) = split(operands)?;
                let op = enumerant(Op::from_u32, op)?;
                let known = |&id| self.module.constant(id).ok()?.integer();
                let known: Option<Vec<_>> = operands.iter().map(known).collect();
                match (known.filter(|_| is_fixed).and_then(|known| fold(op, &known)), ty) {
                    (Some(value), &WgslType::Scalar(scalar)) if !scalar.is_float() => {
                        Ok(WgslExpr::int(scalar, value))
                    }
                    _ => body.pure_expression(op, result, operands),
                }
            }
            _ => Err(lacks(format_args!("`Op{op:?}`"))),
        }
    }

    /// Declares what needs a declaration: an override, or a table that uses should not repeat.
    fn name_constant(
        &mut self,
        op: Op,
        id: Word,
        value: WgslExpr,
        fixed: &HashSet<Word>,
    ) -> Result<WgslExpr> {
        let is_leaf = matches!(op, Op::SpecConstant | Op::SpecConstantTrue | Op::SpecConstantFalse);
        let spec_id = self.module.annotations().get(id, Decoration::SpecId).filter(|_| is_leaf);
        let name = self.module.name(id).or(spec_id.map(|number| format!("constant_{number}")));
        let is_scalar = matches!(value.ty, WgslType::Scalar(_));
        let (kind, hint) = match (spec_id, value.phase) {
            (Some(number), _) if fixed.contains(&id) => {
                self.inform(format_args!(
                    "the specialization constant {number} sizes an array, so it keeps its default value"
                ));
                return Ok(value);
            }
            (Some(_), Phase::Runtime) => return Err(lacks("overrides that are infinite or NaN")),
            (Some(number), _) if number > u16::MAX.into() => {
                return Err(lacks("override ids above 65535"));
            }
            (Some(_), _) => (GlobalKind::Override { id: spec_id }, ""),
            (None, Phase::Override) if is_scalar && !value.operands.is_empty() => {
                (GlobalKind::Override { id: None }, "derived")
            }
            (None, Phase::Const) if value.ty.scalar().is_none() && !value.operands.is_empty() => {
                (GlobalKind::Const, "table")
            }
            (None, _) => return Ok(value),
        };
        self.budget.spend(Work::Declaration, 1, None);
        let global = WgslGlobal::new(name.unwrap_or(hint.to_owned()), value.ty.clone(), kind);
        Ok(self.program.declare(WgslGlobal { value: Some(value), ..global }))
    }
}

fn literal(ty: &WgslType, words: &[Word]) -> Result<WgslExpr> {
    let (&WgslType::Scalar(scalar), &([low] | [low, _])) = (ty, words) else {
        return Err(mistyped());
    };
    let bits = u64::from(low) | u64::from(words.get(1).copied().unwrap_or(0)) << 32;
    let value = match scalar {
        Scalar::F16 => half::f16::from_bits(low as u16).to_f64(),
        Scalar::F32 => f32::from_bits(low).into(),
        Scalar::F64 => f64::from_bits(bits),
        _ => return Ok(WgslExpr::int(scalar, bits.into())),
    };
    Ok(if value.is_finite() {
        WgslExpr::float(scalar, value)
    } else {
        helpers::from_bits(scalar, bits)
    })
}

/// The integer operations with which a source computes the length of an array.
fn fold(op: Op, operands: &[i128]) -> Option<i128> {
    match (op, operands) {
        (Op::IAdd, &[a, b]) => Some(a + b),
        (Op::ISub, &[a, b]) => Some(a - b),
        (Op::IMul, &[a, b]) => Some(a.wrapping_mul(b)),
        (Op::Select, &[condition, a, b]) => Some(if condition != 0 { a } else { b }),
        // For these, signedness makes no difference.
        (_, &[a @ 0..=0x7fff_ffff, b @ 0..=0x7fff_ffff]) => match op {
            Op::SDiv | Op::UDiv => a.checked_div(b),
            Op::SRem | Op::SMod | Op::UMod => a.checked_rem(b),
            Op::ShiftLeftLogical => (b < 32).then(|| a << b),
            Op::ShiftRightLogical | Op::ShiftRightArithmetic => (b < 32).then(|| a >> b),
            Op::BitwiseAnd | Op::LogicalAnd => Some(a & b),
            Op::BitwiseOr | Op::LogicalOr => Some(a | b),
            Op::IEqual => Some((a == b).into()),
            Op::INotEqual => Some((a != b).into()),
            Op::SLessThan | Op::ULessThan => Some((a < b).into()),
            Op::SGreaterThan | Op::UGreaterThan => Some((a > b).into()),
            _ => None,
        },
        _ => None,
    }
}
