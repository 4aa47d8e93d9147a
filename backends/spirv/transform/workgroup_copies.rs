//! Whole arrays and structures in workgroup memory or in an output, for SPIR-V 1.3.
//!
//! There a value whose type is also in a buffer is laid out, that memory may not be, and no
//! instruction converts between the two (see [`Layouts`]). Such a value is copied part by part.

use crate::ast::*;
use crate::backends::spirv::layout::Layouts;
use crate::options::SpirvVersion;
use crate::transform::toolkit::{Builder, Rewrite, Term, rewrite};

pub fn split_workgroup_copies(shader: &mut Shader, version: SpirvVersion) {
    let globals = shader.globals.items().iter();
    let mut composites = globals.filter(|global| {
        matches!(global.space, AddressSpace::Workgroup | AddressSpace::Output)
            && !global.ty.is_numeric()
    });
    if version >= SpirvVersion::V1_4 || composites.clone().next().is_none() {
        return;
    }
    let layouts = Layouts::new(shader, version);
    if !composites.any(|global| layouts.has_two_forms(global.ty)) {
        return;
    }
    rewrite(shader, &mut Copies { layouts });
}

struct Copies {
    layouts: Layouts,
}

impl Rewrite for Copies {
    fn expr<'b>(&mut self, term: Term<'b>) -> Option<Term<'b>> {
        let ExprKind::Load(place) = term.kind() else { return None };
        let place = Some(term.b.term(place)).filter(|&place| self.differs(place))?.pin_indices();
        let copy = term.b.var("copy", term.ty, None);
        self.copy(copy, place);
        Some(copy.load())
    }

    fn stmt(&mut self, b: &Builder, stmt: Stmt) {
        match stmt.kind {
            // Every type has a null constant of its own.
            StmtKind::Assign { place, value, .. }
                if self.differs(b.term(place))
                    && !b.term(value).constant().is_some_and(Value::is_zero) =>
            {
                let place = b.term(place).pin_indices();
                self.copy(place, b.var("copy", place.ty, Some(b.term(value))));
            }
            _ => b.keep(stmt),
        }
    }
}

impl Copies {
    fn differs(&self, place: Term) -> bool {
        self.layouts.differs_in(place.ty, place.space())
    }

    fn copy(&self, to: Term, from: Term) {
        let b = to.b;
        // Structures that each hold the one before twice have exponentially many parts.
        if b.budget.is_exhausted() {
            return;
        }
        let (count, is_array) = (b.types().part_count(to.ty), b.types().elements(to.ty).is_some());
        if !self.layouts.has_two_forms(to.ty) {
            b.assign(to, from.load());
        } else if is_array {
            b.for_range(b.u32(0), b.u32(count), 1, |index| {
                let index = index.pin("index");
                self.copy(to.index(index), from.index(index));
            });
        } else {
            (0..count)
                .for_each(|member| self.copy(to.copy().part(member), from.copy().part(member)));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::transform::testing::check;

    #[test]
    fn only_types_that_a_buffer_lays_out() {
        let source = "
            struct Mixed { laid_out: array<u32, 2>, plain: array<i32, 2> }
            @group(0) @binding(0) var<storage> given: array<u32, 2>;
            var<workgroup> mixed: Mixed;
            @compute @workgroup_size(1) fn main() {
                mixed = Mixed();
                mixed.laid_out = given;
                let all = mixed;
            }";
        check!(source, |shader| split_workgroup_copies(shader, SpirvVersion::V1_3));
    }
}
