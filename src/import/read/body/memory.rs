//! Pointers, loads and stores. A value is converted where memory holds it in another form.

use spirv::{MemoryAccess, Word};
use wgslc_syntax::BinaryOp;

use super::Body;
use super::place::{Place, PlaceView};
use crate::builtins::Builtin;
use crate::import::binary::split;
use crate::import::read::families::is_wide;
use crate::import::read::module::Item;
use crate::import::refusal::{Result, lacks, mistyped};
use crate::import::wgsl::{Length, Role, WgslExpr, WgslStmt, WgslType};
use crate::types::{AddressSpace, Scalar};

impl Body<'_, '_> {
    pub(super) fn variable(&mut self, id: Word, ty: Word, operands: &[Word]) -> Result<Item> {
        let ty = self.module.types.value(self.module.types.pointee(ty)?.1)?;
        let local = self.function.add_local(self.module.name(id), ty, Role::Variable);
        let place = Place::plain(local, AddressSpace::Function);
        if let Some(&initializer) = operands.get(1) {
            self.store(&place, self.value(initializer)?)?;
        }
        Ok(Item::Pointer(place))
    }

    pub(super) fn access_chain(&mut self, operands: &[Word]) -> Result<Item> {
        let ([base], indices) = split(operands)?;
        indices.iter().try_fold(self.item(base)?, |item, &index| {
            let mut index = self.value(index)?;
            match index.ty {
                WgslType::Scalar(Scalar::I32 | Scalar::U32) => {}
                WgslType::Scalar(Scalar::I64 | Scalar::U64) => index = index.convert(Scalar::U32),
                _ => return Err(mistyped()),
            }
            let element = |array: Option<WgslExpr>| {
                array.map(|it| it.index(index.clone()).ok_or_else(mistyped)).transpose()
            };
            match item {
                // Push constants never change, so a copy serves as well.
                Item::Pointer(place)
                    if place.space == AddressSpace::Immediate
                        && place.is_spelled_out()
                        && index.integer().is_none() =>
                {
                    let whole = self.load(&place).map(|whole| self.bind(whole))?;
                    Place::plain(whole, AddressSpace::Input)
                        .step(index)
                        .map(Item::Pointer)
                        .ok_or_else(mistyped)
                }
                Item::Pointer(place) => place.step(index).map(Item::Pointer).ok_or_else(mistyped),
                Item::Handle { texture, sampler } => {
                    Ok(Item::Handle { texture: element(texture)?, sampler: element(sampler)? })
                }
                Item::Block(members) => {
                    let member =
                        index.integer().and_then(|index| members.get(usize::try_from(index).ok()?));
                    member.cloned().ok_or_else(mistyped)
                }
                _ => Err(mistyped()),
            }
        })
    }

    pub(super) fn place(&self, id: Word) -> Result<Place> {
        match self.item(id)? {
            Item::Pointer(place) => Ok(place),
            _ => Err(lacks("such use of a whole block of builtins, a texel or a handle")),
        }
    }

    pub(super) fn load_instruction(&mut self, operands: &[Word]) -> Result<Item> {
        let ([pointer], access) = split(operands)?;
        match self.item(pointer)? {
            handle @ Item::Handle { .. } => Ok(handle),
            Item::PointSize => Ok(Item::Value(WgslExpr::float(Scalar::F32, 1.0))),
            _ => {
                let place = self.place(pointer)?;
                self.check_access(&place, access)?;
                self.load(&place).map(Item::Value)
            }
        }
    }

    pub(super) fn store_instruction(&mut self, operands: &[Word]) -> Result<()> {
        let ([pointer, value], access) = split(operands)?;
        let target = self.item(pointer)?;
        if let Item::Pointer(place) = &target {
            self.check_access(place, access)?;
        }
        self.store_through(&target, self.value(value)?)
    }

    pub fn store_through(&mut self, target: &Item, value: WgslExpr) -> Result<()> {
        match target {
            Item::Pointer(place) if place.space != AddressSpace::Input => self.store(place, value),
            Item::PointSize if value.number() == Some(1.0) => Ok(()),
            Item::PointSize => Err(lacks("`PointSize` other than the constant 1")),
            _ => Err(lacks("stores to such a place")),
        }
    }

    pub(super) fn copy_memory(&mut self, operands: &[Word]) -> Result<()> {
        let ([target, source], access) = split(operands)?;
        let source = self.place(source)?;
        let rest = self.check_access(&self.place(target)?, access)?;
        self.check_access(&source, if rest.is_empty() { access } else { rest })?;
        let value = self.load(&source)?;
        self.store_through(&self.item(target)?, value)
    }

    pub(super) fn copy_logical(&mut self, ty: &WgslType, operands: &[Word]) -> Result<WgslExpr> {
        let [value] = self.values(operands)?;
        self.read_as(&Place::plain(value, AddressSpace::Input), ty)
    }

    pub(super) fn array_length(&mut self, operands: &[Word]) -> Result<WgslExpr> {
        let ([block, member], _) = split(operands)?;
        let array = self.place(block)?.step(WgslExpr::u32(member)).ok_or_else(mistyped)?;
        Ok(WgslExpr::builtin(Builtin::ArrayLength, WgslType::U32, [array.address()]))
    }

    /// Checks the memory operands that `operands` start with, and returns the rest.
    fn check_access<'w>(&self, place: &Place, operands: &'w [Word]) -> Result<&'w [Word]> {
        let Ok(([mask], mut rest)) = split(operands) else { return Ok(operands) };
        let is_shared = matches!(place.space, AddressSpace::Storage | AddressSpace::Workgroup);
        for flag in MemoryAccess::from_bits_retain(mask).iter() {
            match flag {
                MemoryAccess::NONTEMPORAL | MemoryAccess::NON_PRIVATE_POINTER => {}
                MemoryAccess::VOLATILE if !is_shared => {}
                MemoryAccess::ALIGNED => rest = split::<1>(rest)?.1,
                MemoryAccess::MAKE_POINTER_AVAILABLE | MemoryAccess::MAKE_POINTER_VISIBLE => {
                    let scope;
                    ([scope], rest) = split(rest)?;
                    if place.space == AddressSpace::Storage && is_wide(self.module.word(scope)?) {
                        return Err(lacks("loads and stores that are coherent between workgroups"));
                    }
                }
                _ => return Err(lacks(format_args!("accesses with `{flag:?}`"))),
            }
        }
        Ok(rest)
    }

    pub(super) fn load(&mut self, place: &Place) -> Result<WgslExpr> {
        self.read_as(place, &place.value_type())
    }

    /// `ty` may differ from the place's in the layout of its parts.
    fn read_as(&mut self, place: &Place, ty: &WgslType) -> Result<WgslExpr> {
        self.budget.check()?;
        if place.view == PlaceView::Plain && place.expr.ty == *ty {
            return Ok(place.expr.clone());
        }
        if place.is_atomic() {
            return Ok(WgslExpr::action(
                Builtin::AtomicLoad,
                place.value_type(),
                vec![place.address()],
            ));
        }
        if place.is_narrow() {
            return Ok(place.expr.clone().convert(Scalar::U32));
        }
        if let Some(rows) = place.rows() {
            return Ok(self.load(&rows)?.transpose());
        }
        if matches!(ty, WgslType::Array(..)) && !place.is_spelled_out() {
            let copy = self.temporary(ty);
            self.for_each_index(ty, |body, index| {
                let (from, to) =
                    place.step(index.clone()).zip(copy.index(index)).ok_or_else(mistyped)?;
                let element = body.read_as(&from, &to.ty)?;
                let element = body.bind(element);
                body.assign(&to, element);
                Ok(())
            })?;
            return Ok(copy);
        }
        let parts = (0..ty.count().ok_or_else(mistyped)?).map(|index| {
            let (from, ty) =
                place.step(WgslExpr::i32(index as i32)).zip(ty.part(index)).ok_or_else(mistyped)?;
            self.read_as(&from, &ty).map(|part| self.bind(part))
        });
        Ok(WgslExpr::construct(ty.clone(), parts.collect::<Result<_>>()?))
    }

    pub(super) fn store(&mut self, place: &Place, value: WgslExpr) -> Result<()> {
        self.budget.check()?;
        if value.ty != place.value_type() {
            return Err(mistyped());
        }
        if place.view == PlaceView::Plain {
            let value = if value.acts() { self.bind(value) } else { value };
            self.assign(&place.expr, value);
            return Ok(());
        }
        let value = self.bind(value);
        if place.is_atomic() {
            self.emit(WgslStmt::Evaluate(WgslExpr::action(
                Builtin::AtomicStore,
                WgslType::Void,
                vec![place.address(), value],
            )));
            return Ok(());
        }
        if place.is_narrow() {
            self.assign(&place.expr, value.convert(Scalar::U16));
            return Ok(());
        }
        if let Some(rows) = place.rows() {
            return self.store(&rows, value.transpose());
        }
        let store_part = |body: &mut Self, index: WgslExpr| {
            let (to, part) =
                place.step(index.clone()).zip(value.index(index)).ok_or_else(mistyped)?;
            body.store(&to, part)
        };
        match value.ty.count() {
            Some(count) if !matches!(value.ty, WgslType::Array(..)) => {
                (0..count).try_for_each(|index| store_part(self, WgslExpr::i32(index as i32)))
            }
            _ => self.for_each_index(&value.ty, store_part),
        }
    }

    /// Writes a loop over the indices of an array.
    fn for_each_index(
        &mut self,
        array: &WgslType,
        write: impl FnOnce(&mut Self, WgslExpr) -> Result<()>,
    ) -> Result<()> {
        let &WgslType::Array(_, Length::Fixed(count)) = array else {
            return Err(lacks("copies of an array of no fixed size"));
        };
        let index = self.copy(Some("i".to_owned()), WgslExpr::u32(0));
        let body = self.nested(|body| {
            let is_done = index.clone().binary(BinaryOp::GreaterEqual, WgslExpr::u32(count));
            body.emit(WgslStmt::when(is_done, vec![WgslStmt::Break]));
            write(body, index.clone())
        })?;
        let value = index.clone().binary(BinaryOp::Add, WgslExpr::u32(1));
        self.emit(WgslStmt::Loop {
            body,
            continuing: vec![WgslStmt::Assign { place: index, value }],
        });
        Ok(())
    }
}
