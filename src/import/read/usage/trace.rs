//! Follows each pointer and handle from its variable to its uses, through all calls.

use foldhash::HashMap;
use spirv::{Dim, GlslStd450Op, MemorySemantics, Op, StorageClass, Word};

use super::{Conduct, MemoryPart, MemoryUsage, PartUses};
use crate::budget::{Budget, Work};
use crate::import::binary::Instruction;
use crate::import::read::families::{compares, is_atomic, is_between, is_wide, needs_lane};
use crate::import::read::interface::Implicit;
use crate::import::read::module::ModuleReader;
use crate::import::read::outline::SpirvFunction;
use crate::import::read::types::Shape;
use crate::import::refusal::{Result, damaged, lacks};
use crate::import::wgsl::Effects;

/// Where a pointer or handle comes from.
#[derive(Clone, Copy)]
struct Origin {
    part: MemoryPart,
    /// For a sampled image that is made of two handles.
    sampler: Option<MemoryPart>,
    ty: Word,
    class: StorageClass,
}

impl MemoryUsage {
    pub fn of(module: &ModuleReader<'_>, budget: &Budget) -> Result<Self> {
        let mut tracer = Tracer {
            module,
            budget,
            usage: Self::default(),
            origins: HashMap::default(),
            conduct: Conduct::default(),
        };
        for instruction in module.outline.declarations.iter().filter(|it| it.op == Op::Variable) {
            let [ty, id] = instruction.first()?;
            tracer.add_root(id, ty);
        }
        for (id, function) in callees_first(module)? {
            tracer.function(id, function)?;
        }
        Ok(tracer.usage)
    }
}

/// The functions that entry points reach, each after all that it calls.
fn callees_first<'m, 'a>(
    module: &'m ModuleReader<'a>,
) -> Result<Vec<(Word, &'m SpirvFunction<'a>)>> {
    let (mut order, mut is_done) = (Vec::new(), HashMap::default());
    let mut stack: Vec<_> =
        module.outline.entry_points.iter().map(|it| (it.function, false)).collect();
    while let Some((id, is_leaving)) = stack.pop() {
        let function = module.function(id)?;
        match is_done.get(&id) {
            _ if is_leaving => {
                is_done.insert(id, true);
                order.push((id, function));
            }
            Some(true) => {}
            Some(false) => return Err(lacks("recursion")),
            None => {
                is_done.insert(id, false);
                stack.push((id, true));
                for call in function.instructions().filter(|it| it.op == Op::FunctionCall) {
                    stack.push((call.first::<3>()?[2], false));
                }
            }
        }
    }
    Ok(order)
}

struct Tracer<'m, 'a> {
    module: &'m ModuleReader<'a>,
    budget: &'m Budget,
    usage: MemoryUsage,
    origins: HashMap<Word, Origin>,
    /// Of the current function.
    conduct: Conduct,
}

impl Tracer<'_, '_> {
    fn add_root(&mut self, id: Word, ty: Word) {
        let types = &self.module.types;
        let (class, ty) = types.pointee(ty).unwrap_or((StorageClass::UniformConstant, ty));
        let part = self.usage.add_part(types.innermost(ty), None);
        self.usage.roots.insert(id, part);
        self.origins.insert(id, Origin { part, sampler: None, ty, class });
    }

    fn function(&mut self, id: Word, function: &SpirvFunction<'_>) -> Result<()> {
        function.parameters.iter().for_each(|&[ty, id]| self.add_root(id, ty));
        for block in function.blocks.values() {
            for instruction in
                block.instructions.iter().chain(&block.merge).chain([&block.terminator])
            {
                self.instruction(instruction).map_err(|refusal| refusal.at(instruction))?;
            }
        }
        self.usage.functions.insert(id, std::mem::take(&mut self.conduct));
        Ok(())
    }

    fn instruction(&mut self, instruction: &Instruction<'_>) -> Result<()> {
        use Op::*;
        match (instruction.op, instruction.operands) {
            (Variable, &[ty, id, ..]) => self.add_root(id, ty),
            (AccessChain | InBoundsAccessChain, &[_, id, base, ref indices @ ..]) => {
                let origin =
                    indices.iter().fold(self.origin(base), |it, &index| self.step(it?, index));
                self.origins.extend(origin.map(|origin| (id, origin)));
            }
            (Load | CopyObject | Image | ImageTexelPointer, &[ty, id, source, ..]) => {
                match self.origin(source) {
                    _ if self.module.types.value(ty).is_ok() => self.access(source, PartUses::READ),
                    origin => self.origins.extend(origin.map(|origin| (id, origin))),
                }
            }
            (SampledImage, &[_, id, image, sampler]) => {
                let sampler = self.origin(sampler).map(|origin| origin.part);
                let origin = self.origin(image).map(|image| (id, Origin { sampler, ..image }));
                self.origins.extend(origin);
            }
            (Store | ImageWrite, &[target, ..]) => self.access(target, PartUses::WRITE),
            (CopyMemory, &[target, source, ..]) => {
                self.access(target, PartUses::WRITE);
                self.access(source, PartUses::READ);
            }
            (ImageRead, &[_, _, image, ..]) => {
                self.access(image, PartUses::READ);
                if self.origins.get(&image).is_some_and(|it| self.is_attachment(it.ty)) {
                    self.conduct.variables.insert(Implicit::FragCoord.id());
                }
            }
            (ExtInst, &[_, _, _, op, _, output])
                if [GlslStd450Op::Modf, GlslStd450Op::Frexp].iter().any(|&it| it as Word == op) =>
            {
                self.access(output, PartUses::WRITE);
            }
            (AtomicStore, &[pointer, ..]) => self.access(pointer, PartUses::ATOMIC),
            (op, &[_, _, pointer, ..]) if is_atomic(op) => {
                self.access(pointer, PartUses::ATOMIC);
            }
            (op, &[_, _, image, ..])
                if is_between(op, ImageSampleImplicitLod, ImageDrefGather) && op != ImageFetch =>
            {
                self.access(image, if compares(op) { PartUses::COMPARE } else { PartUses::SAMPLE });
                self.conduct.effects |= Effects::CONVERGES;
            }
            (op, _) if is_between(op, DPdx, FwidthCoarse) => {
                self.conduct.effects |= Effects::CONVERGES
            }
            (op, _) if is_between(op, GroupNonUniformElect, GroupNonUniformQuadSwap) => {
                self.conduct.effects |= Effects::CONVERGES;
                self.usage.needs_true_kill = true;
                if needs_lane(op) {
                    self.conduct
                        .variables
                        .extend([Implicit::Lane.id(), Implicit::SubgroupSize.id()]);
                }
            }
            (ControlBarrier, &[_, scope, semantics]) | (MemoryBarrier, &[scope, semantics]) => {
                self.barrier(scope, semantics)?;
            }
            (Kill | TerminateInvocation | DemoteToHelperInvocation, _) => {
                self.conduct.effects |= Effects::ACTS;
                self.conduct.kills |= instruction.op != DemoteToHelperInvocation;
                self.conduct.is_observable = true;
            }
            (LoopMerge, _) => self.usage.needs_true_kill = true,
            (FunctionCall, &[_, _, callee, ref arguments @ ..]) => self.call(callee, arguments)?,
            _ => {}
        }
        Ok(())
    }

    fn is_attachment(&self, ty: Word) -> bool {
        let shape = self.module.types.shape(ty);
        matches!(shape, Ok(Shape::Image(it)) if it.dim == Dim::DimSubpassData)
    }

    fn origin(&mut self, id: Word) -> Option<Origin> {
        let origin = *self.origins.get(&id)?;
        if self.module.interface_variables.contains_key(&id) {
            self.conduct.variables.insert(id);
        }
        Some(origin)
    }

    fn step(&mut self, origin: Origin, index: Word) -> Option<Origin> {
        match *self.module.types.shape(origin.ty).ok()? {
            Shape::Array { element, .. } => Some(Origin { ty: element, ..origin }),
            Shape::Struct(ref members) => {
                let index = self.module.word(index).ok()?;
                let ty = *members.get(index as usize)?;
                Some(Origin { part: self.member(origin.part, index)?, ty, ..origin })
            }
            _ => Some(origin),
        }
    }

    fn member(&mut self, whole: MemoryPart, index: u32) -> Option<MemoryPart> {
        self.usage.member(whole, index).or_else(|| {
            let types = &self.module.types;
            let ty = *types.members(self.usage.parts[whole.0].ty).get(index as usize)?;
            self.budget.spend(Work::Declaration, 1, None);
            let part = self.usage.add_part(types.innermost(ty), Some(whole));
            self.usage.parts[whole.0].members.insert(index, part);
            Some(part)
        })
    }

    fn access(&mut self, id: Word, uses: PartUses) {
        use StorageClass::*;
        let Some(origin) = self.origin(id) else { return };
        [Some(origin.part), origin.sampler]
            .into_iter()
            .flatten()
            .for_each(|it| self.usage.mark(it, uses));
        let is_resource = matches!(origin.class, StorageBuffer | Uniform | UniformConstant);
        if uses.intersects(PartUses::WRITE | PartUses::ATOMIC) && origin.class != Function {
            self.conduct.effects |= Effects::ACTS;
            self.conduct.is_observable |= is_resource;
            self.usage.has_resource_atomics |= is_resource && uses.contains(PartUses::ATOMIC);
            self.usage.writes_images |= origin.class == UniformConstant;
        }
        if uses.contains(PartUses::READ) && !matches!(origin.class, Function | Input | PushConstant)
        {
            self.conduct.effects |= Effects::READS;
        }
    }

    fn barrier(&mut self, scope: Word, semantics: Word) -> Result<()> {
        let orders = MemorySemantics::from_bits_retain(self.module.word(semantics)?);
        let orders_resources =
            orders.intersects(MemorySemantics::UNIFORM_MEMORY | MemorySemantics::IMAGE_MEMORY);
        self.conduct.effects |= Effects::ACTS;
        self.usage.has_barrier = true;
        self.usage.has_resource_barrier |= orders_resources;
        self.usage.has_wide_barrier |= orders_resources && is_wide(self.module.word(scope)?);
        Ok(())
    }

    fn call(&mut self, callee: Word, arguments: &[Word]) -> Result<()> {
        let called =
            self.usage.functions.get(&callee).ok_or_else(|| damaged("a call has no callee"))?;
        self.budget.spend(Work::Node, called.variables.len(), None);
        self.conduct.variables.extend(&called.variables);
        self.conduct.shared.extend(&called.variables);
        self.conduct.effects |= called.effects;
        self.conduct.kills |= called.kills;
        self.conduct.is_observable |= called.is_observable;
        for (&[_, parameter], &argument) in
            self.module.function(callee)?.parameters.iter().zip(arguments)
        {
            if let (Some(from), Some(to)) = (self.usage.root(parameter), self.origin(argument)) {
                [Some(to.part), to.sampler]
                    .into_iter()
                    .flatten()
                    .for_each(|to| self.inherit(from, to));
            }
        }
        Ok(self.budget.check()?)
    }

    /// What is done to a parameter is done to its argument.
    fn inherit(&mut self, from: MemoryPart, to: MemoryPart) {
        self.budget.spend(Work::Node, 1, None);
        self.usage.mark(to, self.usage.parts[from.0].own);
        for (index, from) in self.usage.parts[from.0].members.clone() {
            if let Some(to) = self.member(to, index).filter(|_| !self.budget.is_exhausted()) {
                self.inherit(from, to);
            }
        }
    }
}
