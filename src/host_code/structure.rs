//! The structures that a buffer can hold, with their padding.

use foldhash::HashMap;

use super::names::HostScope;
use super::shape::{HostLeaf, HostShape, Spacing};
use crate::reflect::{MemberInfo, Reflection, Scalar, StructInfo};

/// Those of a module, each after those that it holds.
pub struct HostStructs<'a> {
    pub all: Vec<HostStruct<'a>>,
    positions: HashMap<&'a str, usize>,
}

pub struct HostStruct<'a> {
    pub info: &'a StructInfo,
    pub fields: Vec<HostField<'a>>,
}

pub struct HostField<'a> {
    /// In the host's code.
    pub name: String,
    pub content: FieldContent<'a>,
}

pub enum FieldContent<'a> {
    Member(&'a MemberInfo, HostShape<'a>),
    /// So many bytes.
    Padding(u32),
}

impl<'a> HostStructs<'a> {
    /// `is_reserved` tells the words that cannot name a member.
    pub fn of(reflection: &'a Reflection, is_reserved: fn(&str) -> bool) -> Self {
        let mut structs = Self { all: Vec::new(), positions: HashMap::default() };
        for info in &reflection.structs {
            if let Some(structure) = structs.lay_out(info, is_reserved) {
                structs.positions.insert(&info.name, structs.all.len());
                structs.all.push(structure);
            }
        }
        structs
    }

    pub fn get(&self, name: &str) -> Option<&HostStruct<'a>> {
        self.positions.get(name).map(|&position| &self.all[position])
    }

    /// `None` for what no buffer can hold.
    fn size_of(&self, leaf: HostLeaf) -> Option<u32> {
        match leaf {
            HostLeaf::Number(Scalar::Bool) => None,
            HostLeaf::Number(scalar) => Some(scalar.size()),
            HostLeaf::Struct(name) => self.get(name).map(|it| it.info.size),
        }
    }

    fn lay_out(
        &self,
        info: &'a StructInfo,
        is_reserved: fn(&str) -> bool,
    ) -> Option<HostStruct<'a>> {
        let mut scope = HostScope::new(is_reserved, info.members.iter().map(|it| &it.name));
        let mut structure = HostStruct { info, fields: Vec::new() };
        let mut end = 0;
        for member in &info.members {
            let shape = HostShape::of(&member.type_info)?;
            let leaf_size = self.size_of(shape.leaf)?;
            structure.pad(end, member.offset, &mut scope);
            end = member.offset
                + shape.lengths(Spacing::Stored, 1).iter().product::<u32>() * leaf_size;
            let (name, content) = (scope.own(&member.name), FieldContent::Member(member, shape));
            structure.fields.push(HostField { name, content });
        }
        if structure.tail().is_none() {
            structure.pad(end, info.size, &mut scope);
        }
        Some(structure)
    }
}

impl<'a> HostStruct<'a> {
    fn pad(&mut self, start: u32, end: u32, scope: &mut HostScope) {
        if start < end {
            let (name, content) =
                (scope.add(&format!("_padding_{start}")), FieldContent::Padding(end - start));
            self.fields.push(HostField { name, content });
        }
    }

    /// The fields that are not padding, each with its name in the host's code.
    pub fn members(&self) -> impl Iterator<Item = (&str, &'a MemberInfo, &HostShape<'a>)> {
        self.fields.iter().filter_map(|field| match &field.content {
            FieldContent::Member(member, shape) => Some((&field.name[..], *member, shape)),
            FieldContent::Padding(_) => None,
        })
    }

    /// The runtime-sized array that ends it.
    pub fn tail(&self) -> Option<(&'a MemberInfo, &HostShape<'a>)> {
        match &self.fields.last()?.content {
            FieldContent::Member(member, shape) if shape.is_runtime_sized() => {
                Some((member, shape))
            }
            _ => None,
        }
    }

    /// Whether any member, itself, is made of `scalar`.
    pub fn has(&self, scalar: Scalar) -> bool {
        self.members().any(|(_, _, shape)| shape.leaf == HostLeaf::Number(scalar))
    }
}
