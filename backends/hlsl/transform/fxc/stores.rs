//! Avoids the stores that FXC calls "not natively addressable" (error X3500,
//! <https://github.com/gfx-rs/wgpu/issues/8334>).
//!
//! An invocation's own variables live in registers, which only an array outside any structure can
//! index at run time. So a vector is stored whole, each column of a matrix gets a branch, and an
//! array in a structure is copied out and back.
//!
//! ```wgsl
//! color[i] = 1;
//! // becomes
//! color = select(color, vec4f(1), vec4u(0, 1, 2, 3) == vec4(i));
//! ```

use crate::ast::{Arm, Block, Constructs, ExprKind, Form, Shader, StmtKind};
use crate::transform::toolkit::{Term, replace_stmts, select};
use crate::types::{AddressSpace, Scalar};

pub fn avoid_unaddressable_stores(shader: &mut Shader) {
    shader.needs(Form::OPENED | Form::PASSABLE_POINTERS).precedes(Form::TARGET_BUILTINS);
    replace_stmts(shader, Constructs::INDEX, |b, stmt| match stmt.kind {
        StmtKind::Assign { place, op, value } if obstacle(b.term(place)).is_some() => {
            let (place, value) = (b.term(place).pin_indices(), b.term(value));
            let value = op.map_or(value, |op| place.copy().load().binary(op, value));
            store(place, value.pin("value"));
            None
        }
        _ => Some(stmt),
    });
}

/// A run-time index that FXC cannot store through.
#[derive(Clone, Copy)]
struct Obstacle<'b> {
    base: Term<'b>,
    index: Term<'b>,
    /// `base[index]`
    element: Term<'b>,
}

/// The obstacle in `place` that is nearest to its variable.
fn obstacle(place: Term) -> Option<Obstacle> {
    if !matches!(place.space(), AddressSpace::Function | AddressSpace::Private) {
        return None;
    }
    let (mut in_structure, mut is_indexed) = (false, false);
    steps(place).into_iter().find_map(|element| match element.kind() {
        ExprKind::Index(base, index) if place.b.term(index).constant().is_none() => {
            let (base, index) = (place.b.term(base), place.b.term(index));
            // An array that is indexed is in memory, with all the arrays inside it.
            let is_first = !std::mem::replace(&mut is_indexed, true);
            (base.ty.is_numeric() || in_structure && is_first).then_some(Obstacle {
                base,
                index,
                element,
            })
        }
        kind => {
            in_structure |= matches!(kind, ExprKind::Member(..));
            None
        }
    })
}

/// The places on the way from a variable to `place`.
fn steps(place: Term) -> Vec<Term> {
    let outwards =
        std::iter::successors(Some(place), |step| Some(place.b.term(step.kind().base()?)));
    let mut steps: Vec<_> = outwards.collect();
    steps.reverse();
    steps
}

/// The indices in `place`, and `value`, are pinned.
fn store<'b>(place: Term<'b>, value: Term<'b>) {
    let b = place.b;
    let Some(Obstacle { base, index, element }) = obstacle(place) else {
        return b.assign(place, value);
    };
    let store_through = |stand_in| store(substitute(place, element, stand_in), value);
    if base.ty.is_vector() {
        let is_chosen = b.u32s(base.ty.width(), |lane| lane).eq(index.convert(Scalar::U32));
        store(base.copy(), select(base.load(), value, is_chosen));
    } else if base.ty.is_matrix() {
        let arm = |column: u32| Arm {
            prelude: Block::new(),
            condition: index.eq(column).id,
            body: b.block(|| store_through(base.copy().part(column))),
        };
        let arms = (0..base.ty.columns()).map(arm).collect();
        b.emit(StmtKind::If { arms, otherwise: Block::new() });
    } else {
        let elements = b.var("elements", base.ty, Some(base.copy().load()));
        store_through(elements.index(index));
        b.assign(base.copy(), elements.load());
    }
}

/// A copy of `place` that goes through `new` instead of its step `old`.
fn substitute<'b>(place: Term<'b>, old: Term<'b>, new: Term<'b>) -> Term<'b> {
    if place.id == old.id {
        return new;
    }
    let step = place.b.expr(place.kind(), place.ty);
    step.map_operands(
        |operand| if operand.is_place() { substitute(operand, old, new) } else { operand },
    );
    step
}
