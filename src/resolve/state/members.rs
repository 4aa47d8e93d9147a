//! Finds the members of structures by their names.

use foldhash::HashMap;
use smallvec::SmallVec;
use wgslc_syntax::Symbol;
use wgslc_syntax::tree::{self, Field};

use super::ModuleState;
use crate::base::List;
use crate::resolve::Resolved;
use crate::types::{Member, StructId, Type};

/// So many names are compared in less time than one takes to hash.
const FEW: usize = 16;

#[derive(Default)]
pub struct MemberNames {
    /// By structure. The structures that builtins return have none.
    fields: SmallVec<[List<Field>; 8]>,
    /// The position of each member of the structures that have more than a few.
    positions: Option<HashMap<(StructId, Symbol), usize>>,
}

impl ModuleState<'_> {
    /// Declares the members of the structure that has just been added.
    pub fn declare_members(&mut self, id: StructId, list: List<Field>) -> Resolved<()> {
        while self.members.fields.len() < id.index() {
            self.members.fields.push(List::EMPTY);
        }
        self.members.fields.push(list);
        let (fields, mut verdict) = (&self.tree.fields[list], Ok(()));
        for (position, Field { name, .. }) in fields.iter().enumerate() {
            let earlier = match fields.len() {
                ..=FEW => fields[..position].iter().rposition(|it| it.name.symbol == name.symbol),
                _ => self
                    .members
                    .positions
                    .get_or_insert_default()
                    .insert((id, name.symbol), position),
            };
            if let Some(earlier) = earlier {
                verdict = Err(self.redeclared(name.span, fields[earlier].name.span));
            }
        }
        verdict
    }

    /// The member of `ty` that is called `name`, after its position.
    #[inline]
    pub fn find_member(&self, ty: Type, name: Symbol) -> Option<(u32, &Member)> {
        let id = self.program.types.as_struct(ty)?;
        let (fields, members) = (self.fields_of(id), self.program.types.members_of(id));
        let position = match fields.len() {
            1..=FEW => fields.iter().position(|field| field.name.symbol == name),
            _ => self.find_unusual_member(id, name),
        }?;
        Some((position as u32, &members[position]))
    }

    fn find_unusual_member(&self, id: StructId, name: Symbol) -> Option<usize> {
        if !self.fields_of(id).is_empty() {
            return self.members.positions.as_ref()?.get(&(id, name)).copied();
        }
        let mut members = self.program.types.members_of(id).iter();
        members.position(|it| self.program.names.text(it.name) == self.tree.symbols.text(name))
    }

    pub fn written_member_type(&self, ty: Type, name: Symbol) -> Option<tree::ExprId> {
        let fields = self.fields_of(self.program.types.as_struct(ty)?);
        Some(fields.get(self.find_member(ty, name)?.0 as usize)?.ty)
    }

    #[inline]
    fn fields_of(&self, id: StructId) -> &[Field] {
        self.members.fields.get(id.index()).map_or(&[], |&list| &self.tree.fields[list])
    }
}
