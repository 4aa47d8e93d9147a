//! Translates a lowered entry point into one routine of scalars.
//!
//! Each call is inlined as it is met. A vector, a matrix or a small composite is so many values,
//! and so is a variable of one. What is large, or indexed at run time, lies in arrays of scalars.

mod buffers;
mod calls;
mod expressions;
mod held;
mod interface;
mod intrinsics;
mod memory;
mod numeric;
mod operators;
mod ray_queries;
mod shapes;
mod statements;
mod textures;
mod uses;

use smallvec::SmallVec;

use self::calls::CallFrame;
use self::held::Held;
use self::memory::MemoryPlace;
use self::shapes::ScalarShapes;
use self::uses::VariableUses;
use super::operations::{DxilOp, Opcode};
use super::program::{DxilProgram, ScalarArray};
use super::resources::ResourceRange;
use crate::ast::{Exprs, Shader};
use crate::backends::dxil::scalars::Primitive;
use crate::backends::hlsl::Conventions;
use crate::backends::ssa::{JumpLabel, Purity, RoutineBuilder, ValueId};
use crate::base::{Arena, Id, Span};
use crate::budget::Work;
use crate::diagnostics::Problem;
use crate::types::{EarlyDepthTest, Scalar, Type, Types, Value};

/// The scalars of a value, in order: a matrix goes column by column.
type Lanes = SmallVec<[ValueId; 4]>;

struct Translator<'a> {
    shader: &'a Shader,
    minor_version: u32,
    shapes: ScalarShapes<'a>,
    uses: VariableUses,
    ssa: RoutineBuilder<DxilOp>,
    ranges: Arena<ResourceRange>,
    arrays: Arena<ScalarArray>,
    /// The constants that have been made into tables.
    tables: foldhash::HashMap<Value, Id<MemoryPlace>>,

    /// What [`Held`] points into.
    scalars: Arena<ValueId>,
    places: Arena<MemoryPlace>,
    globals: Vec<Held>,
    /// Of each call that is being inlined, the innermost last.
    locals: Vec<Held>,
    frame: CallFrame<'a>,
    /// Where a `break` and a `continue` go, the innermost last.
    breaks: Vec<JumpLabel>,
    continues: Vec<JumpLabel>,

    /// How deeply blocks and expressions are nested here, through all the calls.
    depth: u32,
    /// How much of [`RoutineBuilder::work`] the budget has been charged for.
    paid: (usize, usize),
    /// Once there is one, or the budget is exhausted, statements are skipped.
    problem: Option<Problem>,
}

pub fn translate(
    shader: &Shader,
    minor_version: u32,
    host: Conventions,
) -> Result<DxilProgram<'_>, Problem> {
    let entry = &shader.entry_points[0];
    let nodes: usize = shader.functions.items().iter().map(|it| it.exprs.nodes.len()).sum();
    let mut translator = Translator {
        shader,
        minor_version,
        shapes: ScalarShapes::new(&shader.types),
        uses: VariableUses::of(shader),
        ssa: RoutineBuilder::with_capacity(32 + nodes),
        ranges: Arena::default(),
        arrays: Arena::default(),
        tables: Default::default(),
        scalars: Arena::with_capacity(32 + nodes),
        places: Arena::default(),
        globals: Vec::with_capacity(shader.globals.len()),
        locals: Vec::new(),
        frame: CallFrame::new(shader, entry.function),
        breaks: Vec::new(),
        continues: Vec::new(),
        depth: 0,
        paid: (0, 0),
        problem: None,
    };
    translator.declare_globals(host);
    let [inputs, outputs] = translator.entry_point(entry, host)?;
    translator.pay(entry.name.span());
    shader.budget.check()?;
    let Translator { ssa, ranges, arrays, problem, .. } = translator;
    problem.map_or(Ok(()), Err)?;
    Ok(DxilProgram {
        name: shader.name_in_output(entry),
        stage: entry.stage,
        minor_version,
        workgroup_size: entry.workgroup_size,
        subgroup_size: entry.subgroup_size,
        is_precise: interface::has_invariant_output(shader, entry),
        tests_depth_early: entry.early_depth_test == Some(EarlyDepthTest::Force),
        reads_view: false,
        inputs,
        outputs,
        ranges,
        arrays,
        routine: ssa.return_(),
    })
}

impl<'a> Translator<'a> {
    fn exprs(&self) -> &'a Exprs {
        &self.frame.function.exprs
    }

    fn types(&self) -> &'a Types {
        &self.shader.types
    }

    /// Charges for the code that has been made since the last time.
    fn pay(&mut self, span: Option<Span>) {
        let (values, handles) = self.ssa.work();
        let due = (
            values,
            handles + self.scalars.len() + size_of::<MemoryPlace>() / 4 * self.places.len(),
        );
        let paid = std::mem::replace(&mut self.paid, due);
        self.shader.budget.spend(Work::Declaration, due.0 - paid.0, span);
        self.shader.budget.spend(Work::Step, due.1 - paid.1, span);
    }

    fn has_stopped(&self) -> bool {
        self.problem.is_some() || self.shader.budget.is_exhausted()
    }

    /// A pure operation that is overloaded for its first operand, and gives that type.
    fn compute(&mut self, opcode: Opcode, operands: &[ValueId]) -> ValueId {
        let number = |&operand: &ValueId| self.ssa.routine.number(operand);
        if operands.iter().all(|operand| number(operand).is_some())
            && let numbers = SmallVec::<[_; 8]>::from_iter(operands.iter().filter_map(number))
            && let Some(result) = opcode.fold(&numbers)
        {
            return self.ssa.constant(result);
        }
        let ty = self.ssa.ty(operands[0]);
        self.ssa.target(DxilOp::Call(opcode, ty), Purity::Pure, ty, operands)
    }

    /// An operation that has an effect and no result.
    fn perform(&mut self, opcode: Opcode, overload: Primitive, operands: &[ValueId]) {
        self.ssa.target(DxilOp::Call(opcode, overload), Purity::Writes, Primitive::Void, operands);
    }

    /// Operations take their modes and masks as bytes.
    fn byte(&mut self, value: u32) -> ValueId {
        self.ssa.integer(Primitive::I8, value.into())
    }

    /// `values`, and then undefined ones of type `ty` up to `count`.
    fn padded(&mut self, values: &[ValueId], count: usize, ty: Primitive) -> Lanes {
        let mut lanes = Lanes::from_slice(values);
        if values.len() < count {
            lanes.resize(count, self.ssa.undefined(ty));
        }
        lanes
    }

    /// The first results of an operation, as the scalar or vector `ty`.
    fn extract_all(&mut self, results: ValueId, ty: Type) -> Lanes {
        collect((0..ty.width()).map(|lane| self.ssa.extract(results, lane, primitive(ty))))
    }
}

/// For the few scalars that most values have, this is quicker than `extend_from_slice`.
#[inline]
fn append(lanes: &mut Lanes, more: &[ValueId]) {
    match more.len() {
        ..=4 => more.iter().for_each(|&lane| lanes.push(lane)),
        _ => lanes.extend_from_slice(more),
    }
}

/// So is this, than `collect`.
#[inline]
fn collect(values: impl Iterator<Item = ValueId>) -> Lanes {
    let mut lanes = Lanes::new();
    values.for_each(|value| lanes.push(value));
    lanes
}

/// The type of the components of a scalar, vector or matrix.
fn primitive(ty: Type) -> Primitive {
    match ty.scalar() {
        Some(Scalar::Bool) => Primitive::I1,
        Some(Scalar::I16 | Scalar::U16) => Primitive::I16,
        Some(Scalar::I32 | Scalar::U32) => Primitive::I32,
        Some(Scalar::I64 | Scalar::U64) => Primitive::I64,
        Some(Scalar::F16) => Primitive::F16,
        Some(Scalar::F32) => Primitive::F32,
        Some(Scalar::F64) => Primitive::F64,
        None | Some(Scalar::AbstractInt | Scalar::AbstractFloat) => {
            unreachable!("only a concrete scalar is a value")
        }
    }
}
