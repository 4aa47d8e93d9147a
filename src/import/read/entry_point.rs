//! Entry points and their execution modes.

use std::collections::BTreeSet;

use spirv::{ExecutionMode, ExecutionModel, Op, StorageClass};

use super::Reader;
use super::annotations::LONGEST_NAME;
use super::body::{Body, Callees, Place};
use super::interface::{Outputs, StageInputs};
use super::module::{Item, ModuleReader};
use super::outline::SpirvEntryPoint;
use crate::budget::Work;
use crate::import::binary::{Instruction, enumerant, split};
use crate::import::refusal::{Result, damaged, lacks, mistyped};
use crate::import::wgsl::{Phase, Role, WgslExpr, WgslFunction};
use crate::types::{AddressSpace, Scalar, Stage};

#[derive(Default)]
struct Modes {
    workgroup_size: Vec<WgslExpr>,
    /// The promise that a written depth keeps.
    depth: Option<&'static str>,
    tests_early: bool,
}

impl Reader<'_> {
    /// The host calls an entry point by its name, so nothing else may take that.
    pub(super) fn name_entry_points(&mut self) -> Result<Vec<String>> {
        let mut names = Vec::new();
        for entry in &self.module.outline.entry_points {
            stage(entry.model).map_err(|refusal| refusal.at(&entry.instruction))?;
            let written: String = entry.name.chars().take(8 * LONGEST_NAME).collect();
            let name = self.program.names.claim(&written);
            if name != entry.name {
                self.inform(format_args!(
                    "the entry point `{}` becomes `{name}`",
                    written.escape_debug()
                ));
            }
            names.push(name);
        }
        Ok(names)
    }

    pub(super) fn entry_point(
        &mut self,
        entry: &SpirvEntryPoint<'_>,
        name: String,
        callees: &mut Callees,
    ) -> Result<WgslFunction> {
        let (module, stage) = (&self.module, stage(entry.model)?);
        let conduct = module.conduct(entry.function)?;
        let mut modes = Modes::default();
        for mode in module.outline.modes.get(&entry.function).into_iter().flatten() {
            self.budget.spend(Work::Declaration, 1, None);
            modes.add(module, mode).map_err(|refusal| refusal.at(mode))?;
        }

        let mut body = Body::new(module, callees, self.budget);
        let listed =
            entry.interface.iter().filter(|id| module.interface_variables.contains_key(id));
        let variables: BTreeSet<_> = listed.chain(&conduct.variables).copied().collect();
        let mut inputs = StageInputs::new(module, stage);
        let mut outputs = Outputs::new(module, stage, modes.depth);
        for id in variables {
            self.budget.spend(Work::Function, 1, None);
            let is_used = conduct.variables.contains(&id);
            let Some(&variable) =
                module.interface_variables.get(&id).filter(|_| !module.is_input(id))
            else {
                inputs.add(id, is_used)?;
                continue;
            };
            let is_output = variable.class == StorageClass::Output;
            // WGSL takes what is in a `private` variable to differ between invocations.
            let is_local =
                !conduct.shared.contains(&id) && (is_output || is_used && module.usage.has_barrier);
            if is_local {
                let item = module.own_variable(id, variable.ty, |name, ty| {
                    let local = body.function.add_local(name, ty, Role::Variable);
                    Place::plain(local, AddressSpace::Function)
                })?;
                body.define_item(id, item);
            }
            if let Some(initializer) = variable.initializer.filter(|_| is_output || is_used) {
                let value = body.value(initializer)?;
                if is_local || is_output || value.phase == Phase::Runtime {
                    let item = body.item(id)?;
                    initialize(&mut body, &item, value)?;
                }
            }
            if is_output {
                outputs.add(id, variable.ty, &body.item(id)?, is_used)?;
            }
        }
        // Where the order of the tests cannot show, the WGSL stays standard.
        let tests_early = modes.tests_early && (conduct.is_observable || outputs.affect_tests());
        inputs.declare(&mut body, &mut self.program)?;
        outputs.declare(&mut body, &mut self.program)?;

        let workgroup_size =
            if stage == Stage::Compute { modes.workgroup_size(module)? } else { Vec::new() };
        Ok(WgslFunction {
            name,
            stage: Some(stage),
            workgroup_size,
            tests_early,
            ..body.translate(entry.function)?
        })
    }
}

fn initialize(body: &mut Body<'_, '_>, item: &Item, value: WgslExpr) -> Result<()> {
    match item {
        Item::Block(members) => (0..).zip(&**members).try_for_each(|(index, member)| {
            initialize(body, member, value.part(index).ok_or_else(mistyped)?)
        }),
        // Zero is no size of points, but stands for one that the code has yet to set.
        Item::PointSize if value.number() == Some(0.0) => Ok(()),
        _ => body.store_through(item, value),
    }
}

fn stage(model: ExecutionModel) -> Result<Stage> {
    match model {
        ExecutionModel::Vertex => Ok(Stage::Vertex),
        ExecutionModel::Fragment => Ok(Stage::Fragment),
        ExecutionModel::GLCompute => Ok(Stage::Compute),
        _ => Err(lacks(format_args!("`{model:?}` stage"))),
    }
}

impl Modes {
    fn add(&mut self, module: &ModuleReader<'_>, instruction: &Instruction<'_>) -> Result<()> {
        let ([_, mode], operands) = instruction.split()?;
        match enumerant(ExecutionMode::from_u32, mode)? {
            // What WGSL does anyway, and a promise that it need not know.
            ExecutionMode::OriginUpperLeft | ExecutionMode::DepthReplacing => {}
            ExecutionMode::DepthUnchanged => {}
            ExecutionMode::DepthGreater => self.depth = Some("greater"),
            ExecutionMode::DepthLess => self.depth = Some("less"),
            ExecutionMode::EarlyFragmentTests => self.tests_early = true,
            ExecutionMode::LocalSize | ExecutionMode::LocalSizeId => {
                let are_ids = instruction.op == Op::ExecutionModeId;
                let size =
                    |word| if are_ids { module.constant(word) } else { Ok(WgslExpr::u32(word)) };
                self.workgroup_size =
                    split::<3>(operands)?.0.into_iter().map(size).collect::<Result<_>>()?;
            }
            mode => return Err(lacks(format_args!("`{mode:?}` mode"))),
        }
        Ok(())
    }

    fn workgroup_size(self, module: &ModuleReader<'_>) -> Result<Vec<WgslExpr>> {
        let constant = module.workgroup_size.map(|id| module.constant(id)).transpose()?;
        let mut sizes = constant.map_or(self.workgroup_size, |constant| constant.components());
        while sizes.len() > 1 && sizes.pop_if(|size| size.integer() == Some(1)).is_some() {}
        if sizes.is_empty() {
            return Err(damaged("a compute shader has no workgroup size"));
        }
        // A literal that is printed without a suffix goes with any override.
        let scalar =
            |size: &WgslExpr| if size.integer().is_some() { Scalar::I32 } else { Scalar::U32 };
        Ok(sizes.iter().map(|size| size.clone().convert(scalar(size))).collect())
    }
}
