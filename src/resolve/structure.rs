//! Structure declarations.

use smallvec::SmallVec;
use wgslc_syntax::tree::{self, Ident};

use super::attributes::{AttributeName, Attributes};
use super::{Resolved, Resolver};
use crate::ast::*;
use crate::diagnostics::Code;
use crate::limits;

const MEMBER_ATTRIBUTES: &[AttributeName] = {
    use AttributeName::*;
    &[Location, Builtin, Interpolate, Invariant, BlendSrc, Align, Size]
};

impl Resolver<'_> {
    pub(super) fn structure(&mut self, name: Ident, fields: List<tree::Field>) -> Resolved<Type> {
        let fields = &self.tree.fields[fields];
        self.enforce(limits::STRUCT_MEMBERS.check(fields.len(), name.span))?;
        let mut members = SmallVec::<[Member; 16]>::with_capacity(fields.len());
        let mut verdict = Ok(());
        for (position, field) in fields.iter().enumerate() {
            let member = self.struct_member(field, position + 1 == fields.len());
            verdict = member.map(|member| members.push(member)).and(verdict);
        }
        verdict?;
        self.check_member_locations(&members, name.span)?;
        let ty = self.program.types.add_struct(Name::Declared(name.span), members.iter().copied());
        for (position, field) in (0..).zip(fields) {
            if let Some((first, _)) =
                self.members.insert((ty, field.name.symbol), (position, field.ty))
            {
                verdict = Err(self.redeclared(field.name.span, fields[first as usize].name.span));
            }
        }
        verdict.and(self.check_type_limits(ty, name.span))
    }

    fn struct_member(&mut self, field: &tree::Field, is_last: bool) -> Resolved<Member> {
        let ty = self.type_expr(field.ty)?;
        let is_runtime_array =
            || matches!(self.program.types.kind(ty), TypeKind::Array { count: Count::Runtime, .. });
        if !(ty.is_numeric() || is_last && is_runtime_array()) {
            self.check_part(ty, Some(field.ty), self.span(field.ty), "a structure's member here")?;
        }
        let mut member = self.program.types.member(Name::Declared(field.name.span), ty);
        if !field.attributes.is_empty() {
            let attributes =
                self.attributes(field.attributes, MEMBER_ATTRIBUTES, "a structure member")?;
            self.apply_layout_attributes(&mut member, &attributes)?;
            member.io = self.io(&attributes, ty, field.ty)?;
        }
        Ok(member)
    }

    fn apply_layout_attributes(
        &mut self,
        member: &mut Member,
        attributes: &Attributes,
    ) -> Resolved<()> {
        const MOST: u32 = i32::MAX as u32;
        let align = self.integer_attribute(attributes, AttributeName::Align, 1..=MOST)?;
        if let (Some(align), Some(span)) = (align, attributes.span(AttributeName::Align)) {
            if !align.is_power_of_two() {
                return Err(self.error(
                    Code::InvalidAttribute,
                    span,
                    format!("`@align` must be a power of two, but is {align}"),
                ));
            }
            if align < member.align {
                let message = format!(
                    "`@align({align})` is less than the alignment of `{}`, which is {}",
                    self.spell(member.ty),
                    member.align
                );
                return Err(self.error(Code::InvalidLayout, span, message));
            }
            member.align = align;
        }
        let size = self.integer_attribute(attributes, AttributeName::Size, 1..=u32::MAX)?;
        if let (Some(size), Some(span)) = (size, attributes.span(AttributeName::Size)) {
            if !self.program.types.info(member.ty).has_fixed_size() {
                return Err(self.misplaced(AttributeName::Size, span, "a runtime-sized array"));
            }
            if size < member.size {
                let message = format!(
                    "`@size({size})` is less than the size of `{}`, which is {}",
                    self.spell(member.ty),
                    member.size
                );
                return Err(self.error(Code::InvalidLayout, span, message));
            }
            member.size = size;
        }
        Ok(())
    }
}
