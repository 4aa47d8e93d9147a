//! A routine as text, for people to read.
//!
//! ```text
//! b1:
//!   %1: i32 = phi b0 0, b2 %3
//!   %2: i1 = ult %1, 4
//!   branch %2, b2, b3
//! ```

use std::fmt::{self, Display, Formatter};

use super::{BlockId, Operator, Primitive, Routine, Terminator, ValueId};

impl<T: Copy + Display> Display for Routine<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let mut numbers = vec![0; self.value_count()];
        let results = self.all_instructions().filter(|&id| self[id].ty != Primitive::Void);
        results.zip(0..).for_each(|(id, number)| numbers[id.index()] = number);
        let text = RoutineText { routine: self, numbers };
        for block in self.blocks.ids() {
            writeln!(f, "b{}:", block.index())?;
            self.instructions(block).try_for_each(|id| text.instruction(f, block, id))?;
            text.terminator(f, block)?;
        }
        Ok(())
    }
}

struct RoutineText<'a, T> {
    routine: &'a Routine<T>,
    /// By value, its place among the results that are left.
    numbers: Vec<u32>,
}

impl<T: Copy + Display> RoutineText<'_, T> {
    fn instruction(&self, f: &mut Formatter, block: BlockId, id: ValueId) -> fmt::Result {
        let definition = self.routine[id];
        match definition.ty {
            Primitive::Void => write!(f, "  ")?,
            Primitive::Opaque => write!(f, "  {} = ", self.value(id))?,
            ty => write!(f, "  {}: {} = ", self.value(id), ty.into_str())?,
        }
        match definition.operator {
            Operator::Arithmetic(op) => f.write_str(op.into()),
            Operator::Compare(predicate) => f.write_str(predicate.into()),
            Operator::Cast(cast) => f.write_str(cast.into()),
            Operator::Select => f.write_str("select"),
            Operator::Extract(index) => write!(f, "extract.{index}"),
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

    fn terminator(&self, f: &mut Formatter, block: BlockId) -> fmt::Result {
        let to = |position: usize| self.routine.successors(block)[position].index();
        match self.routine.blocks[block].terminator {
            Terminator::Return => writeln!(f, "  return"),
            Terminator::Jump => writeln!(f, "  jump b{}", to(0)),
            Terminator::Branch(condition) => {
                writeln!(f, "  branch {}, b{}, b{}", self.value(condition), to(0), to(1))
            }
            Terminator::Switch(selector, cases) => {
                write!(f, "  switch {}", self.value(selector))?;
                for (position, &case) in self.routine.cases(cases).iter().enumerate() {
                    write!(f, ", {} b{}", self.value(case), to(position + 1))?;
                }
                writeln!(f, ", default b{}", to(0))
            }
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
