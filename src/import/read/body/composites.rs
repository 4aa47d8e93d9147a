//! Builds composites and takes them apart.

use spirv::{Op, Word};

use super::{Body, untranslatable};
use crate::import::binary::split;
use crate::import::refusal::{Result, mistyped};
use crate::import::wgsl::{WgslExpr, WgslType};

impl Body<'_, '_> {
    pub(super) fn composite(
        &mut self,
        op: Op,
        ty: &WgslType,
        operands: &[Word],
    ) -> Result<WgslExpr> {
        match op {
            Op::CompositeConstruct => construct(ty, self.all_values(operands)?),
            Op::CompositeExtract => {
                let ([whole], indices) = split(operands)?;
                let part =
                    indices.iter().try_fold(self.value(whole)?, |it, &index| self.part(&it, index));
                part.ok_or_else(mistyped)
            }
            Op::CompositeInsert => {
                let ([part, whole], indices) = (self.values(operands)?, &operands[2..]);
                if let (WgslType::Vector(..), &[index]) = (&whole.ty, indices) {
                    let mut components = self.components(&whole);
                    *components.get_mut(index as usize).ok_or_else(mistyped)? = part;
                    return construct(ty, components);
                }
                self.replace(whole, part, |copy| {
                    indices.iter().try_fold(copy, |it, &index| it.part(index))
                })
            }
            Op::VectorExtractDynamic => {
                let [vector, index] = self.values(operands)?;
                vector.index(index).ok_or_else(mistyped)
            }
            Op::VectorInsertDynamic => {
                let [vector, component, index] = self.values(operands)?;
                self.replace(vector, component, |copy| copy.index(index))
            }
            Op::VectorShuffle => {
                let [first, second] = self.values(operands)?;
                let all = [self.components(&first), self.components(&second)].concat();
                // All ones stands for any value.
                let pick = |&index: &Word| {
                    all.get(if index == Word::MAX { 0 } else { index as usize }).cloned()
                };
                construct(
                    ty,
                    operands[2..].iter().map(pick).collect::<Option<_>>().ok_or_else(mistyped)?,
                )
            }
            _ => Err(untranslatable(op)),
        }
    }

    /// The constructor that `value` holds, if that is known.
    fn opened<'e>(&'e self, value: &'e WgslExpr) -> &'e WgslExpr {
        value.local().and_then(|local| self.constructors.get(&local)).unwrap_or(value)
    }

    pub(super) fn components(&self, vector: &WgslExpr) -> Vec<WgslExpr> {
        self.opened(vector).components()
    }

    fn part(&self, whole: &WgslExpr, index: u32) -> Option<WgslExpr> {
        match whole.ty {
            WgslType::Vector(..) => self.components(whole).get(index as usize).cloned(),
            _ => self.opened(whole).part(index),
        }
    }

    /// A copy of `whole`, with `part` in the place that `find` gives.
    fn replace(
        &mut self,
        whole: WgslExpr,
        part: WgslExpr,
        find: impl FnOnce(WgslExpr) -> Option<WgslExpr>,
    ) -> Result<WgslExpr> {
        let copy = self.copy(None, whole);
        let place = find(copy.clone()).filter(|place| place.ty == part.ty).ok_or_else(mistyped)?;
        self.assign(&place, part);
        Ok(copy)
    }
}

pub fn construct(ty: &WgslType, parts: Vec<WgslExpr>) -> Result<WgslExpr> {
    let fits = match ty {
        WgslType::Scalar(scalar) | WgslType::Vector(_, scalar) => {
            let is_piece = |part: &WgslExpr| {
                part.ty.is_scalar_or_vector() && part.ty.scalar() == Some(*scalar)
            };
            parts.iter().all(is_piece)
                && parts.iter().map(|it| it.ty.width()).sum::<u32>() == ty.width()
        }
        // An empty structure has a member in WGSL.
        WgslType::Struct(_) if parts.is_empty() => true,
        _ => {
            let mut typed = (0..).zip(&parts);
            ty.count() == Some(parts.len() as u32)
                && typed.all(|(index, part)| ty.part(index).as_ref() == Some(&part.ty))
        }
    };
    if fits { Ok(WgslExpr::construct(ty.clone(), parts)) } else { Err(mistyped()) }
}
