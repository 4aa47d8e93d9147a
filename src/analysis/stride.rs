//! Loops whose end depends on one 32-bit variable alone, such as `for (; i < n; i += stride)`.
//!
//! Such a loop may never end, since the variable may wrap or stand still. But once it has a value
//! for the second time it goes round for ever, so a loop that does end takes under 2^32 turns.

use super::behavior::Behavior;
use crate::ast::{Expr, ExprId, ExprKind, Exprs, Loop, Part, Shader, Stmt, StmtKind, walk_stmts};
use crate::base::Arrange;
use crate::builtins::{Builtin, Family};
use crate::types::{AddressSpace, Type};

/// Pointer `let`s must have been inlined.
pub fn depends_on_one_word(shader: &Shader, exprs: &Exprs, parts: &Loop) -> bool {
    let Loop { prelude, condition: Some(condition), body, continuing, break_if: None, .. } = parts
    else {
        return false;
    };
    let ([], &[Stmt { kind: StmtKind::Assign { place, value: step, .. }, .. }]) =
        (&prelude[..], &continuing[..])
    else {
        return false;
    };
    let Expr { kind: ExprKind::Variable(word), ty: Type::I32 | Type::U32, .. } = exprs[place]
    else {
        return false;
    };
    let is_word = |place: ExprId| matches!(exprs[exprs.root(place)].kind, ExprKind::Variable(it) if it == word);
    let mut renewed: Vec<_> = (body.iter())
        .filter_map(|stmt| if let StmtKind::Let(local, _) = stmt.kind { Some(local) } else { None })
        .collect();
    renewed.arrange();
    let may_vary = |expr: &Expr| {
        use ExprKind::*;
        match expr.kind {
            Load(place) => {
                let space = shader.space_of(exprs, place).0;
                !is_word(place) && !matches!(space, AddressSpace::Uniform | AddressSpace::Immediate)
            }
            Local(local) => renewed.binary_search(&local).is_ok(),
            Builtin(builtin, _) => {
                builtin.row().family != Family::Value && builtin != self::Builtin::ArrayLength
            }
            Call(..) | Intrinsic(..) | Function(_) => true,
            Constant(_) | Override(_) | Variable(_) | Global(_) | Deref(_) | AddressOf(_)
            | Member(..) | Index(..) | Swizzle(..) | Unary(..) | Binary(..) | Construct(_)
            | Splat(_) | Convert(_) | Bitcast(_) => false,
        }
    };
    if exprs.any(*condition, may_vary)
        || exprs.any(step, may_vary)
        || Behavior::of_block(body).intersects(Behavior::BREAK | Behavior::RETURN)
    {
        return false;
    }

    let lends_word =
        |expr: &Expr| matches!(expr.kind, ExprKind::AddressOf(place) if is_word(place));
    let mut is_written = false;
    walk_stmts(body, &mut |stmt| {
        is_written |= matches!(stmt.kind, StmtKind::Var(local, _) if local == word);
        is_written |= matches!(stmt.kind, StmtKind::Assign { place, .. } if is_word(place));
        stmt.for_each_part(|part| {
            is_written |= matches!(part, Part::Expr(root) if exprs.any(root, lends_word));
        });
    });
    !is_written
}
