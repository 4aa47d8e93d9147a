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
use crate::diagnostics::{ErrorCode, Problem};
use crate::transform::toolkit::Term;
use crate::transform::{MatrixTransfer, Medium, Words, access_by_offset};
use crate::types::{AddressSpace, Contents, Scalar, Type};

fn is_vec3(ty: Type) -> bool {
    ty.is_vector() && ty.width() == 3
}

pub fn count_scalars(call: Term) -> Option<Term> {
    let transfer = MatrixTransfer::is(call.kind()).then(|| MatrixTransfer::of(call))?;
    let MatrixTransfer { first, stride, .. } = transfer;
    is_vec3(first.ty).then(|| transfer.at(first.part(0), stride * 4))
}

pub fn lay_out_padded_tiles(shader: &mut Shader) -> Result<(), Problem> {
    shader.needs(Form::OPENED | Form::PASSABLE_POINTERS).precedes(Form::TARGET_BUILTINS);
    let (Shader { types, globals, functions, .. }, mut tiles) = (&*shader, BTreeMap::new());
    for function in functions.items() {
        function.walk_exprs(|id| {
            if let Expr { kind: kind @ ExprKind::Builtin(_, operands), span, .. } =
                function.exprs[id]
                && MatrixTransfer::is(kind)
                && let [.., pointer, _] = function.exprs[operands]
                && let Some(element) =
                    types.as_pointer(function.exprs[pointer].ty).map(|it| it.store)
                && is_vec3(element)
                && let Some(global) = function.exprs.originating_global(pointer)
                && (globals[global].space == AddressSpace::Workgroup || element.has(Scalar::F16))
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
