//! Cuts blocks, arrays and matrices into the scalars and vectors that WGSL lets pass between stages,
//! and joins those that share a location.

use std::collections::BTreeMap;

use spirv::{Decoration, Word};

use crate::import::read::annotations::Decorated;
use crate::import::read::module::ModuleReader;
use crate::import::refusal::{Result, damaged, lacks};
use crate::import::wgsl::WgslType;
use crate::types::Scalar;

/// Far more than any device has.
const MOST_PIECES: usize = 512;

/// A scalar or vector within a variable.
#[derive(Clone, Copy)]
pub struct Piece {
    pub slot: LocationSlot,
    pub first_component: u32,
    pub width: u32,
}

/// A location, and the index for dual-source blending.
pub type LocationSlot = (u32, u32);

/// All that passes through one slot.
pub struct Channel {
    pub name: String,
    pub ty: WgslType,
    interpolation: VaryingDecorations,
}

#[derive(Clone, Copy, Default, PartialEq)]
struct VaryingDecorations {
    is_flat: bool,
    is_linear: bool,
    sampling: Option<&'static str>,
}

#[derive(Default)]
pub struct Locations {
    pub channels: BTreeMap<LocationSlot, Channel>,
    pieces: usize,
}

/// Where the next piece goes.
#[derive(Clone, Copy, Default)]
struct Cursor {
    location: Option<u32>,
    index: u32,
    component: u32,
    interpolation: VaryingDecorations,
}

impl Cursor {
    fn follow(mut self, module: &ModuleReader<'_>, target: Decorated) -> Self {
        let has = |decoration| module.annotations().has(target, decoration);
        let get = |decoration| module.annotations().get(target, decoration);
        self.location = get(Decoration::Location).or(self.location);
        self.index = get(Decoration::Index).unwrap_or(self.index);
        self.component = get(Decoration::Component).unwrap_or(self.component);
        let interpolation = &mut self.interpolation;
        interpolation.is_flat |= has(Decoration::Flat);
        interpolation.is_linear |= has(Decoration::NoPerspective);
        let samplings = [(Decoration::Sample, "sample"), (Decoration::Centroid, "centroid")];
        let sampling = samplings.into_iter().find(|&(decoration, _)| has(decoration));
        interpolation.sampling = sampling.map(|(_, name)| name).or(interpolation.sampling);
        self
    }
}

impl Locations {
    /// Returns the variable's pieces, in the order of its members and elements.
    pub fn add(
        &mut self,
        module: &ModuleReader<'_>,
        id: Word,
        ty: Word,
        name: &str,
    ) -> Result<Vec<Piece>> {
        if module.types.is_narrow(ty) {
            return Err(lacks("16-bit integers as inputs or outputs"));
        }
        let (mut cursor, mut pieces) = (Cursor::default().follow(module, id.into()), Vec::new());
        self.cut(module, ty, &module.types.value(ty)?, name, &mut cursor, &mut pieces)?;
        Ok(pieces)
    }

    /// `id` is the SPIR-V type of `ty`, or of an array around it.
    fn cut(
        &mut self,
        module: &ModuleReader<'_>,
        id: Word,
        ty: &WgslType,
        name: &str,
        cursor: &mut Cursor,
        pieces: &mut Vec<Piece>,
    ) -> Result<()> {
        if let &(WgslType::Scalar(scalar) | WgslType::Vector(_, scalar)) = ty {
            pieces.push(self.place(scalar, ty.width(), name, cursor)?);
            return Ok(());
        }
        let id = module.types.innermost(id);
        for index in 0..ty.count().ok_or_else(|| lacks("inputs or outputs of no fixed size"))? {
            let Some(part) = ty.part(index) else { continue };
            let (id, suffix, mut inner) = match (ty, module.types.members(id).get(index as usize)) {
                (WgslType::Struct(_), Some(&member)) => (
                    member,
                    module.member_name(id, index),
                    cursor.follow(module, Decorated(id, Some(index))),
                ),
                _ => (id, index.to_string(), *cursor),
            };
            let name = if name.is_empty() { suffix } else { format!("{name}_{suffix}") };
            self.cut(module, id, &part, &name, &mut inner, pieces)?;
            cursor.location = inner.location;
        }
        Ok(())
    }

    fn place(
        &mut self,
        scalar: Scalar,
        width: u32,
        name: &str,
        cursor: &mut Cursor,
    ) -> Result<Piece> {
        let location =
            cursor.location.ok_or_else(|| damaged("an input or output has no location"))?;
        cursor.location = location.checked_add(1);
        self.pieces += 1;
        if self.pieces > MOST_PIECES {
            return Err(lacks("room for so many inputs or outputs"));
        }
        if !matches!(scalar, Scalar::F32 | Scalar::F16 | Scalar::I32 | Scalar::U32) {
            return Err(lacks(format_args!("inputs or outputs of `{}`", scalar.into_str())));
        }
        let end = cursor.component.saturating_add(width);
        if end > 4 {
            return Err(damaged("an input or output runs past its location"));
        }
        let (slot, interpolation) = ((location, cursor.index), cursor.interpolation);
        let name = if name.is_empty() { format!("location_{location}") } else { name.to_owned() };
        let new = Channel { name, ty: WgslType::Scalar(scalar), interpolation };
        let channel = self.channels.entry(slot).or_insert(new);
        if channel.ty.scalar() != Some(scalar) || channel.interpolation != interpolation {
            return Err(lacks("locations that hold two types, or are interpolated in two ways"));
        }
        channel.ty = WgslType::vector(end.max(channel.ty.width()), scalar);
        Ok(Piece { slot, first_component: cursor.component, width })
    }

    pub fn blends_two_sources(&self) -> bool {
        self.channels.keys().any(|&(_, index)| index != 0)
    }
}

impl Channel {
    pub fn attributes(&self, (location, _): LocationSlot, is_interpolated: bool) -> String {
        let VaryingDecorations { is_flat, is_linear, sampling } = self.interpolation;
        let kind = if is_linear { "linear" } else { "perspective" };
        let interpolate = match sampling {
            _ if !is_interpolated => String::new(),
            _ if is_flat || self.ty.is_integer() => "@interpolate(flat) ".to_owned(),
            Some(sampling) => format!("@interpolate({kind}, {sampling}) "),
            None if is_linear => "@interpolate(linear) ".to_owned(),
            None => String::new(),
        };
        format!("@location({location}) {interpolate}")
    }
}
