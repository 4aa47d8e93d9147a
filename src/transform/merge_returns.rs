//! Gives a function one `return`.
//!
//! ```wgsl
//! if x < 0 { return 0; }
//! return x;
//! // becomes
//! var result: i32;
//! switch 0 { default { if x < 0 { result = 0; break; } result = x; break; } }
//! return result;
//! ```

use std::cell::OnceCell;
use std::mem;

use super::toolkit::{Builder, Term, edit};
use crate::analysis::behavior::Behavior;
use crate::ast::{Block, Case, Constructs, ExprId, Form, Function, Part, Shader, Stmt, StmtKind};
use crate::options::Workaround;
use crate::types::{Type, Value};

/// In WGSL, control flow that was uniform before a call is uniform after it. SPIR-V promises that
/// only at a merge block, which an early return bypasses. It matters only to a shader that has
/// derivatives, barriers or subgroup operations.
pub fn merge_returns(shader: &mut Shader) {
    shader.needs(Form::SEQUENCED);
    if !(shader.contains(Constructs::COLLECTIVE) && shader.works_around(Workaround::EarlyReturns)) {
        return;
    }
    let mut is_callee = vec![true; shader.functions.len()];
    shader.entry_points.iter().for_each(|entry| is_callee[entry.function.index()] = false);
    for id in shader.functions.ids() {
        if is_callee[id.index()] && returns_early(&shader.functions[id].body) {
            edit(shader, |b| b.rebuild(id, |body| merge(b, body)));
        }
    }
}

/// FXC loses a `return` from a loop within another, if it finds that both run once. For FXC, a
/// `switch` may become such a loop.
pub fn merge_nested_returns(shader: &mut Shader) {
    merge_where_nested(shader, 2);
}

/// For a target that has only branches, and whose drivers rebuild loops and switches from them. They
/// stumble on a branch that leaves one by any way but its end.
pub fn merge_enclosed_returns(shader: &mut Shader) {
    merge_where_nested(shader, 1);
}

fn merge_where_nested(shader: &mut Shader, levels: u32) {
    shader.needs(Form::SEQUENCED);
    for id in shader.functions.ids() {
        let Function { constructs, body, .. } = &shader.functions[id];
        if constructs.intersects(Constructs::LOOP | Constructs::SWITCH)
            && returns_within(body, levels)
        {
            edit(shader, |b| b.rebuild(id, |body| merge(b, body)));
        }
    }
}

/// Whether a `return` is inside at least `levels` loops and switches.
fn returns_within(block: &Block, levels: u32) -> bool {
    block.iter().any(|stmt| {
        let left = levels.saturating_sub(takes_breaks(stmt).into());
        let mut found = levels == 0 && matches!(stmt.kind, StmtKind::Return(_));
        stmt.for_each_part(|part| {
            found = found || matches!(part, Part::Block(inner) if returns_within(inner, left));
        });
        found
    })
}

fn takes_breaks(stmt: &Stmt) -> bool {
    matches!(stmt.kind, StmtKind::Loop(_) | StmtKind::Switch { .. })
}

fn returns_early(body: &Block) -> bool {
    body.iter().any(|stmt| {
        !matches!(stmt.kind, StmtKind::Return(_))
            && Behavior::of(&stmt.kind).contains(Behavior::RETURN)
    })
}

fn merge(b: &Builder, mut body: Block) {
    let (ty, start) = (b.function().result, body[0].span);
    b.at(start);
    let result = (ty != Type::VOID).then(|| b.var("result", ty, None));
    MergedExit { b, result, has_returned: OnceCell::new() }.replace_returns(&mut body, false);
    b.at(start);
    let cases = vec![Case { is_default: true, body, ..Case::default() }];
    b.emit(StmtKind::Switch { selector: b.u32(0).id, cases });
    result.into_iter().for_each(|result| b.return_(result.load()));
}

struct MergedExit<'b> {
    b: &'b Builder,
    result: Option<Term<'b>>,
    /// Carries a return out through the function's own loops and switches.
    has_returned: OnceCell<Term<'b>>,
}

impl<'b> MergedExit<'b> {
    /// Says whether there were any. `is_nested` is whether a `break` here stops short of the end.
    fn replace_returns(&self, block: &mut Block, is_nested: bool) -> bool {
        let (b, mut found) = (self.b, false);
        for mut stmt in mem::take(block) {
            if let StmtKind::Return(value) = stmt.kind {
                b.at(stmt.span);
                block.extend(self.leave(value, is_nested.then(|| self.flag())));
                return true;
            }
            let takes_breaks = takes_breaks(&stmt);
            let mut returns = false;
            stmt.for_each_block_mut(|inner| {
                returns |= self.replace_returns(inner, is_nested || takes_breaks);
            });
            block.push(stmt);
            if returns && takes_breaks {
                let flag = self.flag();
                block.extend(b.block(|| b.if_(flag.load(), || b.emit(StmtKind::Break))));
            }
            found |= returns;
        }
        found
    }

    fn leave(&self, value: Option<ExprId>, flag: Option<Term>) -> Block {
        let b = self.b;
        b.block(|| {
            if let Some((result, value)) = self.result.zip(value) {
                b.assign(result, b.term(value));
            }
            flag.into_iter().for_each(|flag| b.assign(flag, b.constant(Value::bool(true))));
            b.emit(StmtKind::Break);
        })
    }

    fn flag(&self) -> Term<'b> {
        *self.has_returned.get_or_init(|| self.b.var("has_returned", Type::BOOL, None))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::transform::testing::check;

    #[test]
    fn through_loops_and_switches_but_not_in_entry_points() {
        let source = "
            fn search(x: f32) -> f32 {
                if x < 0 { return 0; }
                for (var i = 0; i < 4; i++) {
                    switch i { case 2 { if x > 9 { return 1; } } default { continue; } }
                }
                return x;
            }
            @fragment fn main(@location(0) x: f32) -> @location(0) f32 {
                let slope = dpdx(search(x));
                if x > 1 { return 1; }
                return slope;
            }";
        check!(source, merge_returns);
    }
}
