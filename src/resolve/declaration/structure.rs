//! Structure declarations.

use smallvec::SmallVec;
use wgslc_syntax::tree::{self, Ident};

use super::io::{check_member_locations, fits_location, io_attributes, not_for_location};
use crate::base::List;
use crate::diagnostics::ErrorCode;
use crate::limits;
use crate::resolve::Resolved;
use crate::resolve::expr::ExprResolver;
use crate::resolve::state::{AttributeName, Attributes};
use crate::types::{Count, Io, Member, Name, Type, TypeKind};

const MEMBER_ATTRIBUTES: &[AttributeName] = {
    use AttributeName::*;
    &[Location, Builtin, Interpolate, Invariant, BlendSrc, Align, Size, Color, PerPrimitive]
};

pub fn resolve_structure(
    exprs: &mut ExprResolver,
    name: Ident,
    list: List<tree::Field>,
) -> Resolved<Type> {
    let fields = &exprs.tree.fields[list];
    exprs.module.enforce(limits::STRUCT_MEMBERS.check(fields.len(), name.span))?;
    let mut members = SmallVec::<[Member; 16]>::new();
    let mut verdict = Ok(());
    for (position, field) in fields.iter().enumerate() {
        let member = struct_member(exprs, field, position + 1 == fields.len());
        verdict = member.map(|member| members.push(member)).and(verdict);
    }
    verdict?;
    check_member_locations(&mut exprs.module, &members, name.span)?;
    let ty =
        exprs.module.program.types.add_struct(Name::Declared(name.span), members.iter().copied());
    if let Some(id) = exprs.module.program.types.as_struct(ty) {
        verdict = exprs.module.declare_members(id, list);
    }
    verdict.and(exprs.module.check_type_limits(ty, name.span))
}

fn struct_member(exprs: &mut ExprResolver, field: &tree::Field, is_last: bool) -> Resolved<Member> {
    let ty = exprs.type_expr(field.ty)?;
    let is_runtime_array = || {
        matches!(exprs.module.program.types.kind(ty), TypeKind::Array { count: Count::Runtime, .. })
    };
    if !(ty.is_numeric() || is_last && is_runtime_array()) {
        exprs.module.check_part(
            ty,
            Some(field.ty),
            exprs.tree.span(field.ty),
            "a structure's member here",
        )?;
    }
    let mut member = exprs.module.program.types.member(Name::Declared(field.name.span), ty);
    if !field.attributes.is_empty() {
        let attributes =
            exprs.module.attributes(field.attributes, MEMBER_ATTRIBUTES, "a structure member")?;
        apply_layout_attributes(exprs, &mut member, &attributes)?;
        member.io = match attributes.span(AttributeName::Location) {
            Some(span) if exprs.module.options.lenient && !fits_location(ty) => {
                let problem = not_for_location(&exprs.module, ty, Some(field.ty), span);
                exprs.module.tolerate(problem.help("remove the attribute").replace(span, ""))?;
                Io::default()
            }
            _ => io_attributes(exprs, &attributes, ty, field.ty)?,
        };
    }
    Ok(member)
}

fn apply_layout_attributes(
    exprs: &mut ExprResolver,
    member: &mut Member,
    attributes: &Attributes,
) -> Resolved<()> {
    const MOST: u32 = i32::MAX as u32;
    let align = exprs.integer_attribute(attributes, AttributeName::Align, 1..=MOST)?;
    if let (Some(align), Some(span)) = (align, attributes.span(AttributeName::Align)) {
        if !align.is_power_of_two() {
            return Err(exprs.module.error(
                ErrorCode::InvalidAttribute,
                span,
                format!("`@align` must be a power of two, but is {align}"),
            ));
        }
        if align < member.align {
            let message = format!(
                "`@align({align})` is less than the alignment of `{}`, which is {}",
                exprs.module.spell(member.ty),
                member.align
            );
            return Err(exprs.module.error(ErrorCode::InvalidLayout, span, message));
        }
        member.align = align;
    }
    let size = exprs.integer_attribute(attributes, AttributeName::Size, 1..=u32::MAX)?;
    if let (Some(size), Some(span)) = (size, attributes.span(AttributeName::Size)) {
        if !exprs.module.program.types.info(member.ty).has_fixed_size() {
            return Err(exprs.module.misplaced(AttributeName::Size, span, "a runtime-sized array"));
        }
        if size < member.size {
            let message = format!(
                "`@size({size})` is less than the size of `{}`, which is {}",
                exprs.module.spell(member.ty),
                member.size
            );
            return Err(exprs.module.error(ErrorCode::InvalidLayout, span, message));
        }
        member.size = size;
    }
    Ok(())
}
