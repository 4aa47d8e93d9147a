//! Calls and returns.
//!
//! SPIR-V has one type where WGSL has several, as for a texture that may or may not hold depths. So a
//! function is translated once for each list of argument types that its calls have.

use foldhash::HashSet;
use foldhash::fast::RandomState;
use indexmap::IndexSet;
use spirv::{Op, Word};

use super::place::PlaceView;
use super::{Body, Place, untranslatable};
use crate::budget::{Budget, Work};
use crate::import::binary::{Instruction, split};
use crate::import::read::module::{Item, ModuleReader};
use crate::import::refusal::{Result, damaged, lacks, mistyped};
use crate::import::wgsl::{Effects, Kind, WgslExpr, WgslFunction, WgslStmt, WgslType};
use crate::types::{Access, AddressSpace};

/// How an argument is passed.
#[derive(Clone, PartialEq, Eq, Hash)]
enum ArgumentPassing {
    Value(WgslType),
    /// What a pointer points to, for a callee that only reads it. glslang passes all by pointer.
    Copy(WgslType),
    Pointer {
        ty: WgslType,
        view: PlaceView,
        space: AddressSpace,
        access: Access,
    },
    Handle {
        texture: Option<WgslType>,
        sampler: Option<WgslType>,
    },
}

/// The functions that are called, each with how it is passed its parameters and then its inputs.
#[derive(Default)]
pub struct Callees {
    wanted: IndexSet<(Word, Vec<ArgumentPassing>), RandomState>,
    translated: usize,
    /// The index of the first among the program's functions.
    first: usize,
}

impl Callees {
    pub fn after(entry_points: usize) -> Self {
        Self { first: entry_points, ..Self::default() }
    }

    pub fn translate_next(
        &mut self,
        module: &ModuleReader<'_>,
        budget: &Budget,
    ) -> Result<Option<WgslFunction>> {
        let Some((id, passings)) = self.wanted.get_index(self.translated).cloned() else {
            return Ok(None);
        };
        self.translated += 1;
        budget.spend(Work::Function, 1, None);
        let mut body = Body::new(module, self, budget);
        for (parameter, passing) in parameters(module, id)?.zip(passings) {
            let item = body.parameter(module.name(parameter), passing);
            body.define_item(parameter, item);
        }
        let result = module.types.value(module.function(id)?.result)?;
        body.function.result = (result != WgslType::Void).then(|| (result, String::new()));
        let name = module.name(id).unwrap_or_else(|| "subroutine".to_owned());
        Ok(Some(WgslFunction { name, ..body.translate(id)? }))
    }
}

/// The function's own parameters, and then the inputs that it needs.
fn parameters(module: &ModuleReader<'_>, id: Word) -> Result<impl Iterator<Item = Word>> {
    let own = module.function(id)?.parameters.iter().map(|&[_, id]| id);
    Ok(own.chain(module.conduct(id)?.variables.iter().copied().filter(|&id| module.is_input(id))))
}

impl Body<'_, '_> {
    fn parameter(&mut self, name: Option<String>, passing: ArgumentPassing) -> Item {
        let mut add = |name, ty| self.function.add_parameter(name, ty, String::new());
        match passing {
            ArgumentPassing::Value(ty) => Item::Value(add(name, ty)),
            ArgumentPassing::Copy(ty) => {
                Item::Pointer(Place::plain(add(name, ty), AddressSpace::Input))
            }
            ArgumentPassing::Pointer { ty, view, space, access } => {
                let expr =
                    add(name, WgslType::Pointer(space, ty.clone().into(), access)).pointee(ty);
                Item::Pointer(Place { expr, view, space, access })
            }
            ArgumentPassing::Handle { texture, sampler } => {
                let suffix = if texture.is_some() { "_sampler" } else { "" };
                let sampler_name = name.as_ref().map(|name| format!("{name}{suffix}"));
                let texture = texture.map(|ty| add(name, ty));
                Item::Handle { texture, sampler: sampler.map(|ty| add(sampler_name, ty)) }
            }
        }
    }

    pub(super) fn call(&mut self, operands: &[Word]) -> Result<WgslExpr> {
        let (module, ([callee], given)) = (self.module, split(operands)?);
        let (source, conduct) = (module.function(callee)?, module.conduct(callee)?);
        if given.len() != source.parameters.len() {
            return Err(damaged("a call has the wrong number of arguments"));
        }
        self.budget.spend(Work::Declaration, given.len() + conduct.variables.len(), None);
        let (mut passings, mut arguments, mut effects) = (Vec::new(), Vec::new(), conduct.effects);
        let (mut copied, mut lent) = (HashSet::default(), HashSet::default());
        for (index, parameter) in parameters(module, callee)?.enumerate() {
            let is_written = module.usage.is_written(parameter);
            passings.push(match self.item(given.get(index).copied().unwrap_or(parameter))? {
                Item::Value(value) => {
                    arguments.push(value.clone());
                    ArgumentPassing::Value(value.ty.clone())
                }
                Item::Pointer(place) if place.is_own() && !is_written => {
                    copied.insert(variable(&place.expr));
                    arguments.push(place.expr.clone());
                    ArgumentPassing::Copy(place.expr.ty.clone())
                }
                Item::Pointer(Place { expr, view, space, access }) if view.has_address() => {
                    effects |= if is_written { Effects::ACTS } else { Effects::READS };
                    lent.extend(variable(&expr).map(Some));
                    arguments.push(expr.clone().address(space, access));
                    ArgumentPassing::Pointer { ty: expr.ty.clone(), view, space, access }
                }
                Item::Handle { texture, sampler } => {
                    let [texture_type, sampler_type] =
                        [&texture, &sampler].map(|it| Some(it.as_ref()?.ty.clone()));
                    arguments.extend(texture.into_iter().chain(sampler));
                    effects |= if is_written { Effects::ACTS } else { Effects::empty() };
                    ArgumentPassing::Handle { texture: texture_type, sampler: sampler_type }
                }
                _ => return Err(lacks("pointers to such a place as arguments")),
            });
        }
        if !copied.is_disjoint(&lent) {
            return Err(lacks(
                "calls that are given two pointers to a variable, and write through one",
            ));
        }
        let index = self.callees.first + self.callees.wanted.insert_full((callee, passings)).0;
        let call = WgslExpr::with_effects(
            Kind::Call(index),
            module.types.value(source.result)?,
            arguments,
            effects,
        );
        let Some(killed) = module.killed.clone().filter(|_| conduct.kills && !self.is_continuing)
        else {
            return Ok(call);
        };
        let result = if call.ty == WgslType::Void {
            self.emit(WgslStmt::Evaluate(call));
            WgslExpr::zero(&WgslType::Void)
        } else {
            self.bind(call)
        };
        self.emit(WgslStmt::when(killed, vec![self.abandon()]));
        Ok(result)
    }

    /// An instruction that ends a block and leads to no other.
    pub(super) fn end(&mut self, last: &Instruction<'_>) -> Result<()> {
        match last.op {
            Op::Return => self.emit(WgslStmt::Return(self.result.clone())),
            Op::ReturnValue => {
                let [value] = self.values(last.operands)?;
                if self.function.result.as_ref().is_none_or(|(ty, _)| *ty != value.ty) {
                    return Err(mistyped());
                }
                self.emit(WgslStmt::Return(Some(value)));
            }
            Op::Kill | Op::TerminateInvocation => {
                self.emit(WgslStmt::Discard);
                // After `discard`, WGSL goes on without effects, which only a loop or a subgroup shows.
                if self.module.usage.needs_true_kill {
                    self.module
                        .killed
                        .iter()
                        .for_each(|killed| self.assign(killed, WgslExpr::bool(true)));
                    self.emit(self.abandon());
                }
            }
            Op::Unreachable => {}
            op => return Err(untranslatable(op)),
        }
        Ok(())
    }

    fn abandon(&self) -> WgslStmt {
        WgslStmt::Return(self.function.result.as_ref().map(|(ty, _)| WgslExpr::zero(ty)))
    }
}

/// The local that holds a place, or that points to it.
fn variable(place: &WgslExpr) -> Option<usize> {
    let root = place.root();
    if root.kind == Kind::Deref { root.operands[0].local() } else { root.local() }
}
