//! The values of constants, in any of the host's languages.

use super::shape::{HostLeaf, HostShape, Spacing};
use super::structure::{HostStruct, HostStructs};
use crate::budget::{Budget, Work};
use crate::reflect::{ConstantInfo, ConstantValue, Reflection, Scalar};

/// How a language writes the parts of a constant.
pub trait ValueSpelling {
    fn number(&self, value: &ConstantValue, scalar: Scalar) -> String;
    fn list(&self, parts: &[String]) -> String;
    /// A number, a vector or a matrix, as the member of a structure has it.
    fn within_member(&self, numbers: String, _shape: &HostShape) -> String {
        numbers
    }
    /// `parts` has a value for each field that is not padding.
    fn structure(&self, structure: &HostStruct, parts: Vec<String>) -> String;
    /// That of the members of a structure.
    const MEMBER_SPACING: Spacing;
}

impl<'a> HostStructs<'a> {
    /// Each constant that a host can hold, with its name, its shape and its spelled value.
    pub fn constants<S: ValueSpelling>(
        &self,
        reflection: &'a Reflection,
        spelling: &S,
        budget: &Budget,
    ) -> Vec<(&'a str, HostShape<'a>, String)> {
        let spell = |constant: &'a ConstantInfo| {
            let value = constant.value.as_ref()?;
            let shape = HostShape::of_constant(&constant.type_info, value)?;
            let speller =
                ValueSpeller { structs: self, spelling, budget, shape: &shape, is_member: false };
            let text = speller.spell(value, 0)?;
            Some((&constant.name[..], shape, text))
        };
        reflection.constants.iter().filter_map(spell).collect()
    }
}

struct ValueSpeller<'a, S> {
    structs: &'a HostStructs<'a>,
    spelling: &'a S,
    budget: &'a Budget,
    shape: &'a HostShape<'a>,
    is_member: bool,
}

impl<S: ValueSpelling> ValueSpeller<'_, S> {
    /// A part of the shape, `depth` levels in.
    fn spell(&self, value: &ConstantValue, depth: usize) -> Option<String> {
        let Self { spelling, shape, .. } = *self;
        let text = match (value, shape.leaf) {
            _ if self.budget.is_exhausted() => return None,
            (ConstantValue::List(parts), HostLeaf::Struct(name)) if depth == shape.arrays.len() => {
                let structure = self.structs.get(name)?;
                let members = structure.members().zip(parts).map(|((_, _, shape), part)| {
                    ValueSpeller { shape, is_member: true, ..*self }.spell(part, 0)
                });
                spelling.structure(structure, members.collect::<Option<_>>()?)
            }
            (ConstantValue::List(parts), leaf) => {
                let spelled = parts.iter().map(|part| self.spell(part, depth + 1));
                let mut spelled = spelled.collect::<Option<Vec<_>>>()?;
                if let HostLeaf::Number(scalar) = leaf
                    && !matches!(parts[0], ConstantValue::List(_))
                    && (self.is_member && shape.is_padded() && S::MEMBER_SPACING == Spacing::Stored)
                {
                    let zero = if scalar.is_float() {
                        ConstantValue::Float(0.0)
                    } else {
                        ConstantValue::Integer(0)
                    };
                    spelled.push(spelling.number(&zero, scalar));
                }
                spelling.list(&spelled)
            }
            (_, HostLeaf::Number(scalar)) => spelling.number(value, scalar),
            (_, HostLeaf::Struct(_)) => return None,
        };
        self.budget.spend(Work::Unit, text.len(), None);
        let is_whole = self.is_member && depth == shape.arrays.len();
        Some(if is_whole { spelling.within_member(text, shape) } else { text })
    }
}
