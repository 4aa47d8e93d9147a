//! A routine as text, for people to read.
//!
//! ```text
//! b1:
//!   %1: i32 = phi b0 0, b2 %3
//!   %2: i1 = ult %1, 4
//!   branch %2, b2, b3
//! ```

use std::fmt::{self, Display, Formatter};

use super::Primitive;
use crate::backends::dxil::operations::DxilOp;
use crate::backends::ssa::{BlockId, Operator, Purity, Routine, ValueId};

impl Display for Routine<DxilOp> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let mut numbers = vec![0; self.value_count()];
        let results = self.all_instructions().filter(|&id| self[id].ty != Primitive::Void);
        results.zip(0..).for_each(|(id, number)| numbers[id.index()] = number);
        let text = RoutineText { routine: self, numbers };
        for block in self.blocks.ids() {
            writeln!(f, "b{}:", block.index())?;
            self.instructions(block).try_for_each(|id| match self[id].purity {
                Purity::Steers => text.terminator(f, block, id),
                _ => text.instruction(f, block, id),
            })?;
        }
        Ok(())
    }
}

struct RoutineText<'a> {
    routine: &'a Routine<DxilOp>,
    /// By value, its place among the results that are left.
    numbers: Vec<u32>,
}

impl RoutineText<'_> {
    fn instruction(&self, f: &mut Formatter, block: BlockId, id: ValueId) -> fmt::Result {
        let definition = self.routine[id];
        match definition.ty {
            Primitive::Void => write!(f, "  ")?,
            Primitive::Opaque => write!(f, "  {} = ", self.value(id))?,
            ty => write!(f, "  {}: {} = ", self.value(id), ty.into_str())?,
        }
        match definition.operator {
            Operator::Phi => f.write_str("phi"),
            Operator::Target(op) => op.fmt(f),
            Operator::Constant(_) | Operator::Undefined | Operator::Alias | Operator::Removed => {
                unreachable!("this is no instruction")
            }
        }?;
        for (position, &operand) in self.routine.operands(id).iter().enumerate() {
            f.write_str(if position == 0 { " " } else { ", " })?;
            if let Operator::Phi = definition.operator {
                write!(f, "b{} ", self.routine.predecessors(block)[position].index())?;
            }
            self.value(operand).fmt(f)?;
        }
        writeln!(f)
    }

    fn terminator(&self, f: &mut Formatter, block: BlockId, id: ValueId) -> fmt::Result {
        let to = |position: usize| self.routine.successors(block)[position].index();
        match (self.routine[id].operator, self.routine.operands(id)) {
            (Operator::Target(DxilOp::Jump), _) => writeln!(f, "  jump b{}", to(0)),
            (Operator::Target(DxilOp::Branch), &[condition]) => {
                writeln!(f, "  branch {}, b{}, b{}", self.value(condition), to(0), to(1))
            }
            (Operator::Target(DxilOp::Switch), &[selector, ref cases @ ..]) => {
                write!(f, "  switch {}", self.value(selector))?;
                for (position, &case) in cases.iter().enumerate() {
                    write!(f, ", {} b{}", self.value(case), to(position + 1))?;
                }
                writeln!(f, ", default b{}", to(0))
            }
            _ => self.instruction(f, block, id),
        }
    }

    fn value(&self, id: ValueId) -> impl Display {
        fmt::from_fn(move |f| match (self.routine.number(id), self.routine[id].operator) {
            (Some(number), _) => number.fmt(f),
            (None, Operator::Undefined) => f.write_str("_"),
            (None, _) => write!(f, "%{}", self.numbers[id.index()]),
        })
    }
}

impl Display for super::Number {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self.ty {
            Primitive::I1 => write!(f, "{}", self.bits != 0),
            Primitive::F64 => write!(f, "{:?}", self.float()),
            ty if ty.is_float() => write!(f, "{:?}", self.float() as f32),
            _ => write!(f, "{}", self.signed()),
        }
    }
}

impl Display for DxilOp {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match *self {
            Self::Arithmetic(op) => f.write_str(op.into()),
            Self::Compare(predicate) => f.write_str(predicate.into()),
            Self::Cast(cast) => f.write_str(cast.into()),
            Self::Select => f.write_str("select"),
            Self::Extract(index) => write!(f, "extract.{index}"),
            Self::Call(opcode, overload) if opcode.class().2.is_some() && overload.bits() > 0 => {
                write!(f, "{opcode:?}.{}", overload.into_str())
            }
            Self::Call(opcode, _) => f.write_str(opcode.into()),
            Self::Handle { range, is_uniform: true } => write!(f, "handle r{},", range.index()),
            Self::Handle { range, .. } => write!(f, "non_uniform_handle r{},", range.index()),
            Self::Element(array) => write!(f, "element m{},", array.index()),
            Self::Load => f.write_str("load"),
            Self::Store => f.write_str("store"),
            Self::Atomic(op) => write!(f, "atomic_{}", <&str>::from(op)),
            Self::CompareExchange => f.write_str("compare_exchange"),
            Self::Return => f.write_str("return"),
            Self::Jump => f.write_str("jump"),
            Self::Branch => f.write_str("branch"),
            Self::Switch => f.write_str("switch"),
        }
    }
}
