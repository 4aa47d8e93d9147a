//! Loads and stores of subgroup matrices in arrays of `vec3`.
//!
//! ```wgsl
//! coopStore(matrix, &points[i], stride);
//! // becomes, in a buffer,
//! coopStore(matrix, &points[i].x, stride * 4);
//! // or, in workgroup memory, which is then an array of words,
//! coopStore(matrix, &points[i * 4], stride * 4);
//! ```
//!
//! WGSL counts the stride in elements, padding included. SPIR-V ignores an array's stride and counts
//! in the type that is pointed to. In workgroup memory the driver need not even leave the padding.
//! A buffer of `vec3<f16>` becomes words too: a matrix there may be unaligned, and its components in
//! the padding must then be reached one by one.

use std::collections::BTreeMap;

use crate::ast::{Expr, ExprKind, Form, Shader};
use crate::builtins::Family;
use crate::diagnostics::{ErrorCode, Problem};
use crate::transform::toolkit::Term;
use crate::transform::{Medium, Words, access_by_offset};
use crate::types::{AddressSpace, Contents, Scalar, Type, Types};

fn points_to_vec3(types: &Types, ty: Type) -> bool {
    types.as_pointer(ty).is_some_and(|it| it.store.is_vector() && it.store.width() == 3)
}

pub fn count_scalars(call: Term) -> Option<Term> {
    let (b, (builtin, arguments)) = (call.b, call.as_builtin());
    let mut operands: Vec<_> = b.terms(arguments).collect();
    let [.., pointer, stride] = &mut operands[..] else { return None };
    if !points_to_vec3(&b.types(), pointer.ty) {
        return None;
    }
    (*pointer, *stride) = (pointer.deref().part(0).address(), *stride * 4);
    Some(b.builtin(builtin, &operands, call.ty))
}

pub fn lay_out_padded_tiles(shader: &mut Shader) -> Result<(), Problem> {
    shader.needs(Form::OPENED | Form::PASSABLE_POINTERS).precedes(Form::TARGET_BUILTINS);
    let (Shader { types, globals, functions, .. }, mut tiles) = (&*shader, BTreeMap::new());
    for function in functions.items() {
        function.walk_exprs(|id| {
            if let Expr { kind: ExprKind::Builtin(builtin, operands), span, .. } =
                function.exprs[id]
                && builtin.row().family == Family::SubgroupMatrix
                && let [.., pointer, _] = function.exprs[operands]
                && points_to_vec3(types, function.exprs[pointer].ty)
                && let Some(global) = function.exprs.originating_global(pointer)
                && (globals[global].space == AddressSpace::Workgroup
                    || types
                        .as_pointer(function.exprs[pointer].ty)
                        .is_some_and(|it| it.store.has(Scalar::F16)))
            {
                tiles.insert(global, span);
            }
        });
    }
    let mut media = Vec::with_capacity(tiles.len());
    for (id, span) in tiles {
        let holds = |contents| types.holds(globals[id].ty, contents);
        if holds(Contents::ATOMIC | Contents::BOOL) {
            let message = "SPIR-V cannot keep a subgroup matrix in an array of `vec3` beside an atomic or a `bool`";
            return Err(Problem::error(ErrorCode::UnsupportedByTarget, span, message)
                .help("give the array a variable of its own"));
        }
        let stores_halves = globals[id].access.writes() && holds(Contents::F16 | Contents::INT16);
        media.push((id, Words { stores_halves, may_be_short: false }));
    }
    let chosen: Vec<_> = media.iter().map(|(id, words)| (*id, words as &dyn Medium)).collect();
    access_by_offset(shader, &chosen)
}
