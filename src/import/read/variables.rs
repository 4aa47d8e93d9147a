//! Declares the module's variables.

use spirv::{BuiltIn, Decoration, Op, StorageClass, Word};

use super::Reader;
use super::annotations::Decorated;
use super::body::Place;
use super::module::{InterfaceVariable, Item, ModuleReader};
use super::resources::TakenBindings;
use crate::import::binary::{Instruction, enumerant};
use crate::import::refusal::{Result, lacks};
use crate::import::wgsl::{GlobalKind, Phase, WgslGlobal, WgslType};
use crate::types::{Access, AddressSpace};

impl Reader<'_> {
    pub(super) fn note_variable(&mut self, instruction: &Instruction<'_>) -> Result<()> {
        use StorageClass::*;
        let ([ty, id], rest) = instruction.split()?;
        if let Ok((class @ (Input | Output | Private), ty)) = self.module.types.pointee(ty) {
            let variable = InterfaceVariable { class, ty, initializer: rest.get(1).copied() };
            self.module.interface_variables.insert(id, variable);
        }
        Ok(())
    }

    /// One that WGSL lacks is refused only if it is used.
    pub(super) fn declare_variables(&mut self) -> Result<()> {
        let outline = self.module.outline;
        let variables = || outline.declarations.iter().filter(|it| it.op == Op::Variable);
        let mut taken = TakenBindings::default();
        for instruction in variables() {
            let [ty, id] = instruction.first()?;
            taken.note(&self.module, id, ty);
        }
        for instruction in variables() {
            let ([ty, id, _], initializer) = instruction.split()?;
            if !self.module.is_input(id) {
                let item = self.variable(id, ty, initializer.first().copied(), &mut taken);
                self.module.items.insert(id, item);
            }
            self.budget.check()?;
        }
        let usage = &self.module.usage;
        if usage.needs_true_kill && usage.functions.values().filter(|it| it.kills).count() > 1 {
            self.module.killed =
                Some(self.program.declare(private("discarded".into(), WgslType::BOOL)));
        }
        Ok(())
    }

    fn variable(
        &mut self,
        id: Word,
        ty: Word,
        initializer: Option<Word>,
        taken: &mut TakenBindings,
    ) -> Result<Item> {
        let (class, pointee) = self.module.types.pointee(ty)?;
        match class {
            StorageClass::Private | StorageClass::Output => {
                let value = initializer.map(|id| self.module.constant(id)).transpose()?;
                let value =
                    value.filter(|it| it.phase != Phase::Runtime && class == StorageClass::Private);
                self.module.own_variable(id, pointee, |name, ty| {
                    let global = private(name.unwrap_or_else(|| "global".to_owned()), ty);
                    let expr = self.program.declare(WgslGlobal { value: value.clone(), ..global });
                    Place::plain(expr, AddressSpace::Private)
                })
            }
            // A workgroup variable can start only as zero, as in WGSL.
            StorageClass::Workgroup if self.module.annotations().has(id, Decoration::Aliased) => {
                Err(lacks("`Aliased` decoration"))
            }
            StorageClass::Workgroup => {
                self.memory(id, pointee, AddressSpace::Workgroup, Access::ReadWrite)
            }
            StorageClass::PushConstant => {
                self.memory(id, pointee, AddressSpace::Immediate, Access::Read)
            }
            StorageClass::Uniform | StorageClass::StorageBuffer => self.buffer(id, pointee, class),
            StorageClass::UniformConstant => self.handle(id, pointee, taken),
            _ => Err(lacks(format_args!("`{class:?}` storage"))),
        }
    }

    fn memory(&mut self, id: Word, ty: Word, space: AddressSpace, access: Access) -> Result<Item> {
        let stored = self.lay_out_variable(id, ty, space)?;
        let kind = GlobalKind::Variable { space, access, binding: None };
        let global = WgslGlobal::new(self.variable_name(id, ty), stored.ty.clone(), kind);
        Ok(Item::Pointer(Place::stored(self.program.declare(global), &stored, space, access)))
    }

    /// A block that GLSL gives no instance name is called after its type.
    pub(super) fn variable_name(&self, id: Word, ty: Word) -> String {
        self.module.name(id).unwrap_or_else(|| {
            let name = self.module.name(self.module.types.innermost(ty)).unwrap_or("global".into());
            if name == "gl_DefaultUniformBlock" {
                return "uniforms".to_owned();
            }
            let capitals = name.bytes().take_while(u8::is_ascii_uppercase).count();
            name[..capitals].to_ascii_lowercase() + &name[capitals..]
        })
    }
}

impl ModuleReader<'_> {
    pub fn builtin(&self, target: Decorated) -> Result<Option<BuiltIn>> {
        let builtin = self.annotations().get(target, Decoration::BuiltIn);
        builtin.map(|word| enumerant(BuiltIn::from_u32, word)).transpose()
    }

    /// A `Private` or `Output` variable, for each part of which `declare` makes a place.
    pub fn own_variable(
        &self,
        id: Word,
        ty: Word,
        mut declare: impl FnMut(Option<String>, WgslType) -> Place,
    ) -> Result<Item> {
        let mut part = |target: Decorated, ty: Word| {
            let name = self.annotations().name_of(target).map(str::to_owned);
            Ok(match self.builtin(target)? {
                Some(BuiltIn::PointSize) => Item::PointSize,
                Some(BuiltIn::Position) => {
                    Item::Pointer(declare(name.or(Some("position".into())), self.types.value(ty)?))
                }
                _ => Item::Pointer(declare(name, self.types.value(ty)?)),
            })
        };
        if self.builtin(Decorated(ty, Some(0)))?.is_none() {
            return part(id.into(), ty);
        }
        let members = (0..).zip(self.types.members(ty));
        let parts = members.map(|(index, &member)| part(Decorated(ty, Some(index)), member));
        // `gl_PerVertex` has four, and a few extensions add one.
        Ok(Item::Block(parts.take(16).collect::<Result<_>>()?))
    }
}

fn private(name: String, ty: WgslType) -> WgslGlobal {
    let (space, access) = (AddressSpace::Private, Access::ReadWrite);
    WgslGlobal::new(name, ty, GlobalKind::Variable { space, access, binding: None })
}
