//! Copies a structure out of an array of one member by member.
//!
//! DXC takes a copy of the only element for a copy of the array, since their sizes agree. If the
//! structure holds a matrix, it then crashes or fails with "argument of incompatible type".
//!
//! ```wgsl
//! let sun = suns[0];  // array<Light, 1>
//! // becomes
//! let sun = Light(suns[0].power, suns[0].view);
//! ```

use crate::ast::*;
use crate::transform::toolkit::{Builder, Rewrite, Term, rewrite};

pub fn copy_lone_elements_by_member(shader: &mut Shader) {
    let types = &shader.types;
    let is_risky = |ty| is_array_of_one(types, ty) && types.holds(ty, Contents::MATRIX);
    if types.interned().any(is_risky) {
        rewrite(shader, &mut ByMember);
    }
}

fn is_array_of_one(types: &Types, ty: Type) -> bool {
    matches!(types.kind(ty), TypeKind::Array { count: Count::Fixed(1), .. })
}

struct ByMember;

impl Rewrite for ByMember {
    fn may_replace(&self, _: &Builder, _: &StmtKind) -> bool {
        false
    }

    fn tree<'b>(&mut self, term: Term<'b>) -> Term<'b> {
        self.within_path(term);
        match term.kind() {
            ExprKind::Load(place) if is_lone(term.b.term(place)) => {
                by_member(pinned(term.b.term(place)))
            }
            _ if !term.is_place() && is_lone(term) => by_member(pinned(term)),
            _ => term,
        }
    }
}

impl ByMember {
    /// Rewrites the operands of `term`. What it only takes a part of is not copied.
    fn within_path(&mut self, term: Term) {
        let base = term.kind().base();
        term.map_operands(|operand| match Some(operand.id) == base {
            true => {
                self.within_path(operand);
                operand
            }
            false => self.tree(operand),
        });
    }
}

/// Whether this is a structure with a matrix in it, and all that there is in an array.
fn is_lone(mut part: Term) -> bool {
    let (b, types) = (part.b, part.b.types());
    if types.members(part.ty).is_empty() || !types.holds(part.ty, Contents::MATRIX) {
        return false;
    }
    while let Some(whole) = part.kind().base().map(|base| b.term(base))
        && types.part_count(whole.ty) == 1
    {
        if is_array_of_one(&types, whole.ty) {
            return true;
        }
        part = whole;
    }
    false
}

/// Evaluates what a chain of members and indices depends on, so that it can be repeated.
fn pinned(path: Term) -> Term {
    match path.kind() {
        _ if path.is_place() => path.pin_indices(),
        kind if kind.base().is_none() => path.pin("value"),
        _ => {
            path.map_operands(pinned);
            path
        }
    }
}

fn by_member(whole: Term) -> Term {
    let b = whole.b;
    let count = b.types().part_count(whole.ty);
    let copy = |index| match whole.copy().part(index) {
        member if is_lone(member) => by_member(member),
        member if member.is_place() => member.load(),
        member => member,
    };
    b.construct(whole.ty, &(0..count).map(copy).collect::<Vec<_>>())
}
