//! Translates the body of a function. Each result gets a temporary, which tidying later removes.

mod arithmetic;
mod atomics;
mod barriers;
mod calls;
mod composites;
mod extended;
mod flow;
pub mod helpers;
mod images;
mod memory;
mod narrow;
mod place;
mod sampling;
mod subgroups;
mod switch;

use foldhash::HashMap;
use spirv::{Decoration, Op, Word};

pub use self::calls::Callees;
pub use self::place::Place;
use super::families::{is_atomic, is_between};
use super::module::{Item, ModuleReader};
use crate::budget::{Budget, Work};
use crate::builtins::Builtin;
use crate::import::binary::{Instruction, split};
use crate::import::refusal::{Refusal, Result, lacks, mistyped};
use crate::import::wgsl::{
    Kind, Phase, Role, WgslBlock, WgslExpr, WgslFunction, WgslStmt, WgslType,
};
use crate::types::Scalar;

/// A constant with more nodes gets a temporary, rather than being repeated at each use.
const MOST_REPEATED_NODES: u32 = 24;

pub struct Body<'m, 'a> {
    module: &'m ModuleReader<'a>,
    callees: &'m mut Callees,
    budget: &'m Budget,
    pub function: WgslFunction,
    /// What an entry point returns.
    pub result: Option<WgslExpr>,
    items: HashMap<Word, Result<Item>>,
    /// The constructor that each temporary holds, through which its parts can be had directly.
    constructors: HashMap<usize, WgslExpr>,
    /// The block that is being written.
    out: WgslBlock,
    /// Whether that is in a `continuing`, which cannot return.
    is_continuing: bool,
}

impl<'m, 'a> Body<'m, 'a> {
    pub fn new(module: &'m ModuleReader<'a>, callees: &'m mut Callees, budget: &'m Budget) -> Self {
        let (function, result, items, constructors, out, is_continuing) = Default::default();
        Self { module, callees, budget, function, result, items, constructors, out, is_continuing }
    }

    pub fn translate(mut self, id: Word) -> Result<WgslFunction> {
        let source = self.module.function(id)?;
        flow::structure(&mut self, source)?;
        let rank = source.blocks[0].terminator.site.byte;
        Ok(WgslFunction { rank, body: self.out, ..self.function })
    }

    /// Translates an operation on constants.
    pub fn pure_expression(&mut self, op: Op, ty: Word, operands: &[Word]) -> Result<WgslExpr> {
        let value = self.compute_any(op, ty, operands)?;
        if self.out.is_empty() {
            Ok(value)
        } else {
            Err(lacks(format_args!("such `Op{op:?}` of overrides")))
        }
    }

    /// The instructions of a block, without its phis and its last.
    fn instructions(&mut self, mut rest: &[Instruction<'_>]) -> Result<()> {
        while let [instruction, ..] = rest {
            self.budget.spend(Work::Declaration, 1 + instruction.operands.len() / 8, None);
            let taken = match instruction.op {
                Op::ControlBarrier | Op::MemoryBarrier => self.barriers(rest),
                _ => self.instruction(instruction).map(|()| 1),
            };
            let taken = taken.and_then(|taken| Ok(self.budget.check().map(|()| taken)?));
            rest = &rest[taken.map_err(|refusal| refusal.at(instruction))?..];
        }
        Ok(())
    }

    fn instruction(&mut self, instruction: &Instruction<'_>) -> Result<()> {
        let Instruction { op, operands, .. } = *instruction;
        match op {
            Op::Store => return self.store_instruction(operands),
            Op::CopyMemory => return self.copy_memory(operands),
            Op::AtomicStore => return self.atomic_store(operands),
            Op::ImageWrite => return self.image_write(operands),
            Op::DemoteToHelperInvocation => {
                self.emit(WgslStmt::Discard);
                return Ok(());
            }
            _ => {}
        }
        let Ok(([ty, id], operands)) = split(operands) else { return Err(untranslatable(op)) };
        let item = match op {
            Op::Variable => self.variable(id, ty, operands)?,
            Op::AccessChain | Op::InBoundsAccessChain => self.access_chain(operands)?,
            Op::Load => self.load_instruction(operands)?,
            Op::CopyObject => self.item(split::<1>(operands)?.0[0])?,
            Op::SampledImage | Op::Image | Op::ImageTexelPointer => {
                self.image_handle(op, operands)?
            }
            Op::FunctionCall => Item::Value(self.call(operands)?),
            _ if is_atomic(op) => match self.atomic(op, operands)? {
                Some(value) => Item::Value(value),
                None => {
                    self.refuse_uses(id, lacks("atomics on textures that return a value"));
                    return Ok(());
                }
            },
            _ if !self.module.types.is_of_values(ty) => return Err(untranslatable(op)),
            _ => {
                let value = self.compute_any(op, ty, operands)?;
                self.check_contraction(id, &value)?;
                Item::Value(value)
            }
        };
        self.define(id, ty, item)
    }

    /// Translates an instruction whose result is a value of type `ty`.
    fn compute(&mut self, op: Op, ty: &WgslType, operands: &[Word]) -> Result<WgslExpr> {
        match op {
            Op::Undef => Ok(WgslExpr::zero(ty)),
            Op::ExtInst => self.extended(ty, operands),
            Op::ArrayLength => self.array_length(operands),
            Op::CopyLogical => self.copy_logical(ty, operands),
            _ if is_between(op, Op::VectorExtractDynamic, Op::CompositeInsert) => {
                self.composite(op, ty, operands)
            }
            Op::ImageFetch | Op::ImageRead => self.image_load(op, ty, operands),
            _ if is_between(op, Op::ImageSampleImplicitLod, Op::ImageDrefGather) => {
                self.sample(op, ty, operands)
            }
            _ if is_between(op, Op::ImageQueryFormat, Op::ImageQuerySamples) => {
                self.image_query(op, ty, operands)
            }
            _ if is_between(op, Op::GroupNonUniformElect, Op::GroupNonUniformQuadSwap) => {
                self.subgroup(op, ty, operands)
            }
            _ => self.arithmetic(op, ty, operands),
        }
    }

    /// WGSL may fuse and reorder float arithmetic. DXC marks each `fma`, which stays one call.
    fn check_contraction(&self, id: Word, value: &WgslExpr) -> Result<()> {
        let may_change = value.ty.scalar().is_some_and(Scalar::is_float)
            && value.kind != Kind::Builtin(Builtin::Fma);
        if may_change && self.module.annotations().has(id, Decoration::NoContraction) {
            return Err(lacks("`NoContraction` decoration, which `precise` asks for"));
        }
        Ok(())
    }

    fn define(&mut self, id: Word, ty: Word, item: Item) -> Result<()> {
        let item = match item {
            Item::Value(value) if value.ty != self.module.types.value(ty)? => {
                return Err(mistyped());
            }
            Item::Value(value) if value.ty == WgslType::Void => {
                if value.acts() {
                    self.emit(WgslStmt::Evaluate(value));
                }
                return Ok(());
            }
            Item::Value(value) => Item::Value(match self.module.name(id) {
                Some(name) => self.copy(Some(name), value),
                None => self.bind(value),
            }),
            item => item,
        };
        self.define_item(id, item);
        Ok(())
    }

    pub fn define_item(&mut self, id: Word, item: Item) {
        self.items.insert(id, Ok(item));
    }

    pub fn refuse_uses(&mut self, id: Word, refusal: Refusal) {
        self.items.insert(id, Err(refusal));
    }

    pub fn item(&self, id: Word) -> Result<Item> {
        self.items.get(&id).cloned().unwrap_or_else(|| self.module.item(id))
    }

    pub fn value(&self, id: Word) -> Result<WgslExpr> {
        let Item::Value(value) = self.item(id)? else {
            return Err(lacks("such use of a pointer or handle"));
        };
        self.budget.spend(Work::Step, value.size as usize, None);
        self.budget.check()?;
        Ok(value)
    }

    /// The values of the first operands.
    fn values<const N: usize>(&self, operands: &[Word]) -> Result<[WgslExpr; N]> {
        let values = self.all_values(&split::<N>(operands)?.0)?;
        values.try_into().map_err(|_| mistyped())
    }

    fn all_values(&self, operands: &[Word]) -> Result<Vec<WgslExpr>> {
        operands.iter().map(|&id| self.value(id)).collect()
    }

    fn emit(&mut self, stmt: WgslStmt) {
        self.budget.spend(Work::Declaration, 1, None);
        self.budget.spend(Work::Node, stmt.parts().0.iter().map(|it| it.size as usize).sum(), None);
        self.out.push(stmt);
    }

    fn assign(&mut self, place: &WgslExpr, value: WgslExpr) {
        self.emit(WgslStmt::Assign { place: place.clone(), value });
    }

    /// The statements that `write` emits.
    fn nested(&mut self, write: impl FnOnce(&mut Self) -> Result<()>) -> Result<WgslBlock> {
        let outer = std::mem::take(&mut self.out);
        write(self)?;
        Ok(std::mem::replace(&mut self.out, outer))
    }

    fn temporary(&mut self, ty: &WgslType) -> WgslExpr {
        self.function.add_local(None, ty.clone(), Role::Temporary)
    }

    /// A new temporary that holds `value`.
    pub fn copy(&mut self, name: Option<String>, value: WgslExpr) -> WgslExpr {
        let local = self.function.add_local(name, value.ty.clone(), Role::Temporary);
        self.assign(&local, value);
        local
    }

    /// Evaluates `value` here, and returns an expression that can stand for it any number of times.
    fn bind(&mut self, value: WgslExpr) -> WgslExpr {
        if self.is_settled(&value) {
            return value;
        }
        if value.kind == Kind::Construct && value.operands.iter().all(|it| self.is_settled(it)) {
            self.constructors.insert(self.function.locals.len(), value.clone());
        }
        self.copy(None, value)
    }

    /// Whether `value` is short, and keeps its value as long as an SSA id would.
    fn is_settled(&self, value: &WgslExpr) -> bool {
        let root = value.root();
        let is_stable = match root.kind {
            Kind::Local(local) => self.function.locals[local].role != Role::Variable,
            Kind::Literal(_) | Kind::Global(_) | Kind::Construct => root.phase != Phase::Runtime,
            _ => false,
        };
        is_stable && value.has_fixed_path() && value.size <= MOST_REPEATED_NODES
    }
}

fn untranslatable(op: Op) -> Refusal {
    lacks(format_args!("counterpart of `Op{op:?}`"))
}
