//! Stores a vector of `bool` whole, where a run-time index picks the component.
//!
//! ```wgsl
//! flags[i] = x;
//! // becomes
//! flags = select(flags, vec3(x), vec3(0, 1, 2) == vec3(i));
//! ```
//!
//! WGSL lets a store to one component write the whole vector.

use crate::ast::{Constructs, ExprKind, Form, Shader, StmtKind};
use crate::transform::toolkit::{replace_stmts, select};
use crate::types::{Contents, Scalar, Type};

pub fn store_whole_bool_vectors(shader: &mut Shader) {
    shader.needs(Form::OPENED).precedes(Form::TARGET_BUILTINS);
    let may_hold_one = |ty: Type| match ty.is_numeric() {
        true => ty.has(Scalar::Bool) && ty.is_vector(),
        false => shader.types.holds(ty, Contents::BOOL),
    };
    let mut locals = shader.functions.items().iter().flat_map(|it| it.locals.items());
    if !(locals.any(|it| may_hold_one(it.ty))
        || shader.globals.items().iter().any(|it| may_hold_one(it.ty)))
    {
        return;
    }
    replace_stmts(shader, Constructs::INDEX, |b, stmt| {
        let StmtKind::Assign { place, op, value } = stmt.kind else { return Some(stmt) };
        let place = b.term(place);
        let picks_component = matches!(place.kind(), ExprKind::Index(..))
            && place.ty == Type::BOOL
            && place.operand(0).ty.is_vector();
        if !picks_component || place.operand(1).constant().is_some() {
            return Some(stmt);
        }
        let [vector, index] = place.pin_indices().operands();
        let value = b.term(value).without_effects();
        let value = op.map_or(value, |op| place.copy().load().binary(op, value));
        let is_chosen = b.u32s(vector.ty.width(), |lane| lane).eq(index.convert(Scalar::U32));
        b.assign(vector, select(vector.copy().load(), value, is_chosen));
        None
    });
}
