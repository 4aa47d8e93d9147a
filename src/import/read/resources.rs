//! Declares buffers, textures and samplers.

use foldhash::{HashMap, HashSet};
use spirv::{Decoration, Dim, StorageClass, Word};

use super::Reader;
use super::annotations::Decorated;
use super::body::Place;
use super::module::{Item, ModuleReader};
use super::types::Shape;
use super::usage::PartUses;
use crate::base::Binding;
use crate::import::SplitSampler;
use crate::import::refusal::{Refusal, Result, damaged, lacks};
use crate::import::wgsl::{GlobalKind, Length, WgslExpr, WgslGlobal, WgslType};
use crate::types::{Access, AddressSpace};

/// The bindings that the module's resources have.
#[derive(Default)]
pub struct TakenBindings {
    /// Of each group.
    highest: HashMap<u32, u32>,
    textures: HashSet<(u32, u32)>,
}

impl TakenBindings {
    pub fn note(&mut self, module: &ModuleReader<'_>, id: Word, ty: Word) {
        let Ok((group, binding)) = module.binding(id) else { return };
        let highest = self.highest.entry(group).or_default();
        *highest = binding.max(*highest);
        let shape = module
            .types
            .pointee(ty)
            .and_then(|(_, it)| module.types.shape(module.types.innermost(it)));
        if matches!(shape, Ok(Shape::Image(_))) {
            self.textures.insert((group, binding));
        }
    }

    /// A gap below the highest binding is likely another stage's, so it is left alone.
    fn take(&mut self, group: u32) -> Result<u32> {
        let highest = self.highest.entry(group).or_default();
        *highest = highest.checked_add(1).ok_or_else(|| lacks("free binding for a sampler"))?;
        Ok(*highest)
    }
}

impl ModuleReader<'_> {
    pub fn binding(&self, id: Word) -> Result<(u32, u32)> {
        let number = |decoration| self.annotations().get(id, decoration);
        let binding =
            number(Decoration::Binding).ok_or_else(|| damaged("a resource has no binding"))?;
        Ok((number(Decoration::DescriptorSet).unwrap_or(0), binding))
    }

    /// The type of each descriptor of a binding, and their number if it is an array.
    fn descriptors(&self, ty: Word) -> Result<(Word, Option<Length>)> {
        match *self.types.shape(ty)? {
            Shape::Array { element, .. } if self.types.innermost(element) != element => {
                Err(lacks("arrays of arrays of resources"))
            }
            Shape::Array { element, length } => Ok((element, Some(length))),
            _ => Ok((ty, None)),
        }
    }
}

impl Reader<'_> {
    pub(super) fn buffer(&mut self, id: Word, ty: Word, class: StorageClass) -> Result<Item> {
        let (annotations, binding) = (self.module.annotations(), Some(self.module.binding(id)?));
        let (block, count) = self.module.descriptors(ty)?;
        let attributes = match self.needed_sharing(id, block)? {
            Some(Decoration::Volatile) => "@coherent @volatile ",
            Some(_) => "@coherent ",
            None => "",
        };
        let is_uniform =
            class == StorageClass::Uniform && !annotations.has(block, Decoration::BufferBlock);
        let space = if is_uniform { AddressSpace::Uniform } else { AddressSpace::Storage };

        let is_locked = |target: Decorated| annotations.has(target, Decoration::NonWritable);
        let mut members = 0..self.module.types.members(block).len() as u32;
        let is_locked =
            is_locked(id.into()) || members.all(|index| is_locked(Decorated(block, Some(index))));
        // WGSL lets no vertex shader have a writable buffer, and no barrier depend on one.
        let is_wanted = self.module.outline.has_vertex_stage || self.module.usage.has_barrier;
        let only_reads =
            is_uniform || !self.module.usage.is_written(id) && (is_locked || is_wanted);
        let access = if only_reads { Access::Read } else { Access::ReadWrite };

        let stored = self.lay_out_variable(id, block, space)?;
        let ty = bound(stored.ty.clone(), count);
        let kind = GlobalKind::Variable { space, access, binding };
        let global = WgslGlobal::new(self.variable_name(id, block), ty, kind);
        let variable = self.program.declare(WgslGlobal { attributes, ..global });
        Ok(Item::Pointer(match count {
            Some(_) => Place::each_stored(variable, stored, space, access),
            None => Place::stored(variable, &stored, space, access),
        }))
    }

    /// The decoration of a variable, if it matters. Without one, WGSL shows a write to another
    /// invocation only through an atomic, or within a workgroup after a barrier.
    fn needed_sharing(&self, id: Word, ty: Word) -> Result<Option<Decoration>> {
        let (usage, uses) = (&self.module.usage, self.module.usage.of_variable(id));
        if self.module.annotations().has(id, Decoration::Aliased) && !uses.is_empty() {
            return Err(lacks("`Aliased` decoration"));
        }
        let sharing = self.module.sharing(id.into()).max(self.module.types.get(ty)?.sharing);
        let Some(decoration) = sharing.filter(|_| uses.contains(PartUses::READ | PartUses::WRITE))
        else {
            return Ok(None);
        };
        if usage.has_wide_barrier && usage.has_resource_atomics {
            let name = self.variable_name(id, ty).escape_debug().to_string();
            let refusal = Refusal::new(format_args!(
                "WGSL has no barrier that orders what other workgroups see of `{name}`, which is \
                 `{decoration:?}`"
            ));
            return Err(
                refusal.help("pass such values through atomics, or from one dispatch to the next")
            );
        }
        let stays_in_workgroup = decoration == Decoration::Coherent && usage.has_resource_barrier;
        Ok((!stays_in_workgroup).then_some(decoration))
    }

    pub(super) fn handle(&mut self, id: Word, ty: Word, taken: &mut TakenBindings) -> Result<Item> {
        let (element, count) = self.module.descriptors(ty)?;
        let (uses, (group, binding)) =
            (self.module.usage.of_variable(id), self.module.binding(id)?);
        if let Some(decoration) = self.needed_sharing(id, element)? {
            return Err(lacks(format_args!("`{decoration:?}` decoration for textures")));
        }
        let (image, has_sampler) = match *self.module.types.shape(element)? {
            Shape::Image(image) => (Some(image), false),
            Shape::SampledImage(image) => (Some(image), true),
            Shape::Sampler => (None, true),
            _ => return Err(lacks("uniform variables outside a block")),
        };
        let texture_type = image.map(|image| self.texture(id, image)).transpose()?;
        if has_sampler && uses.contains(PartUses::COMPARE | PartUses::SAMPLE) {
            return Err(lacks("samplers that serve both with and without a comparison"));
        }
        let sampler_type = WgslType::Sampler { compares: uses.contains(PartUses::COMPARE) };
        let name = self.variable_name(id, element);

        let (mut texture, mut sampler_name) = (None, name.clone());
        if let Some(ty) = texture_type {
            let (expr, name) =
                self.declare_handle(name, WgslType::Texture(ty), count, (group, binding));
            if image.is_some_and(|image| image.dim == Dim::DimSubpassData) {
                self.inform(format_args!(
                    "the input attachment `{name}` becomes a texture, to be bound as one"
                ));
            }
            (texture, sampler_name) = (Some(expr), format!("{name}_sampler"));
        }
        if !has_sampler {
            return Ok(Item::Handle { texture, sampler: None });
        }
        // HLSL asks for a combined image sampler by giving a texture and a sampler one binding.
        let is_combined = texture.is_some() || taken.textures.contains(&(group, binding));
        let own = if is_combined { taken.take(group)? } else { binding };
        let (sampler, name) = self.declare_handle(sampler_name, sampler_type, count, (group, own));
        if is_combined {
            self.inform(format_args!(
                "the sampler at @group({group}) @binding({binding}) moves to @binding({own}), as `{name}`"
            ));
            let [texture, sampler] = [binding, own].map(|binding| Binding { group, binding });
            self.samplers.push(SplitSampler { texture, sampler });
        }
        Ok(Item::Handle { texture, sampler: Some(sampler) })
    }

    /// Also returns the name that it gets.
    fn declare_handle(
        &mut self,
        name: String,
        ty: WgslType,
        count: Option<Length>,
        binding: (u32, u32),
    ) -> (WgslExpr, String) {
        let kind = GlobalKind::Variable {
            space: AddressSpace::Handle,
            access: Access::Read,
            binding: Some(binding),
        };
        let index = self.program.globals.len();
        let expr = self.program.declare(WgslGlobal::new(name, bound(ty, count), kind));
        (expr, self.program.globals[index].name.clone())
    }
}

/// The type of a binding that has `count` descriptors, if it is an array.
fn bound(ty: WgslType, count: Option<Length>) -> WgslType {
    match count {
        Some(count) => WgslType::BindingArray(ty.into(), count),
        None => ty,
    }
}
