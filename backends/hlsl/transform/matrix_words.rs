//! Declares as words a workgroup variable that holds a subgroup matrix among other elements.
//!
//! ```wgsl
//! var<workgroup> tile: array<vec3f, 16>;
//! // becomes
//! var<workgroup> tile: array<u32, 64>;
//! ```
//!
//! A matrix can lie only in a workgroup array of its own scalars, or of 32-bit integers.

use crate::ast::{Expr, ExprKind, Form, GlobalId, Shader};
use crate::diagnostics::{ErrorCode, Problem};
use crate::transform::{MatrixTransfer, Medium, Words, access_by_offset};
use crate::types::{AddressSpace, Contents, SubgroupMatrix, Type, TypeKind, Types};

pub fn hold_matrices_in_words(shader: &mut Shader) -> Result<(), Problem> {
    shader.needs(Form::OPENED | Form::NO_BUFFER_VIEWS).precedes(Form::TARGET_BUFFERS);
    if !shader.extensions.has_subgroup_matrices() {
        return Ok(());
    }
    let (types, mut misfits) = (&shader.types, Vec::<(GlobalId, Words)>::new());
    for function in shader.functions.items() {
        let (exprs, is_access) = (&function.exprs, |expr: &Expr| MatrixTransfer::is(expr.kind));
        for Expr { kind, ty, span } in
            function.find_exprs(is_access).into_iter().map(|id| exprs[id])
        {
            let ExprKind::Builtin(_, args) = kind else { continue };
            let [.., pointer, _] = exprs[args] else { continue };
            let ty = if ty == Type::VOID { exprs[exprs[args][0]].ty } else { ty };
            let matrix = types.as_subgroup_matrix(ty).expect("a subgroup matrix");
            let id = exprs.originating_global(pointer).expect("the variable is in sight");
            let element = types.as_pointer(exprs[pointer].ty).expect("it is a pointer").store;
            let (global, refuse) = (&shader.globals[id], |what: &str| {
                let message = format!("Direct3D cannot have {what}");
                Err(Problem::error(ErrorCode::UnsupportedByTarget, span, message))
            });
            if global.space == AddressSpace::Workgroup && !fits_among(types, matrix, element) {
                if matrix.component.size() == 1 && types.info(element).size == 2 {
                    return refuse("a matrix of bytes in a workgroup array of `f16`");
                }
                if types.holds(global.ty, Contents::ATOMIC | Contents::BOOL) {
                    return refuse(
                        "a matrix among other floats, in a variable with atomics or booleans",
                    );
                }
                let stores_halves = types.holds(global.ty, Contents::F16 | Contents::INT16);
                misfits.push((id, Words { stores_halves, ..Words::default() }));
            }
        }
    }
    let chosen: Vec<_> = misfits.iter().map(|(id, words)| (*id, words as &dyn Medium)).collect();
    access_by_offset(shader, &chosen)
}

/// Whether a matrix can lie in a workgroup array of these. Vectors of three have no padding there,
/// so WGSL's offsets would miss.
fn fits_among(types: &Types, matrix: SubgroupMatrix, element: Type) -> bool {
    matches!(types.kind(element), TypeKind::Atomic(_))
        || element.width() != 3 && (element.is_integer() || element.has(matrix.component.scalar()))
}
