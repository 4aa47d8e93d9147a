//! The inputs and outputs of an entry point, taken out of their structures.

use super::{Function, Local, Parameter};
use crate::types::{Io, Member, Name, Type, Types};

/// One input or output of a stage, or a structure of them.
#[derive(Clone, Copy, Debug)]
pub struct Varying {
    pub name: Name,
    pub ty: Type,
    pub io: Io,
}

impl Varying {
    /// The members of a structure of varyings, or else the varying itself.
    pub fn flatten(self, types: &Types) -> impl Iterator<Item = Self> {
        let members = types.members(self.ty).iter();
        let members = members.map(|&Member { name, ty, io, .. }| Self { name, ty, io });
        members.chain(self.io.is_bound().then_some(self))
    }
}

impl Function {
    pub fn varying_of(&self, Parameter { local, io }: Parameter) -> Varying {
        let Local { name, ty } = self.locals[local];
        Varying { name, ty, io }
    }

    pub fn inputs(&self, types: &Types) -> impl Iterator<Item = Varying> {
        self.parameters.iter().flat_map(|&parameter| self.varying_of(parameter).flatten(types))
    }

    /// A result that is not a structure is called `result`, and has no place in the source.
    pub fn outputs(&self, types: &Types) -> impl Iterator<Item = Varying> {
        Varying { name: Name::Fixed("result"), ty: self.result, io: self.result_io }.flatten(types)
    }
}
