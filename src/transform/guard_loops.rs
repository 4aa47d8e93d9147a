//! Makes every loop end.
//!
//! ```wgsl
//! while searching { step(); }
//! // becomes
//! var turns_left = vec2(0xffffffffu);
//! while searching {
//!   turns_left.x -= 1;
//!   turns_left.y -= u32(turns_left.x == 0);
//!   if turns_left.y == 0 { break; }
//!   step();
//! }
//! ```
//!
//! Downstream compilers may assume that a loop without effects ends. Given one that does not, they
//! conclude that it is never reached, and can delete the bounds checks on the way to it. Counting
//! the turns in 64 bits makes the assumption true, and no program runs long enough to notice.
//!
//! A guard stops a driver from unrolling, so a loop that provably ends gets none. One that ends
//! within 2^32 turns or never gets a guard of one word, which costs half as much.

use super::toolkit::{Builder, Rewriter, rewrite_where};
use crate::analysis::behavior::Behavior;
use crate::analysis::range::{RangeAnalyzer, mark_finite_loops};
use crate::analysis::stride::depends_on_one_word;
use crate::ast::{Block, Constructs, Form, Function, Shader, Stmt, StmtKind, walk_stmts};
use crate::base::BinaryOp;
use crate::types::{Name, Scalar, Type};

/// The name of each counter.
pub const LOOP_GUARD: Name = Name::Fixed("turns_left");

pub fn guard_loops(shader: &mut Shader) {
    shader.needs(Form::GUARDED | Form::PLAIN_LETS).precedes(Form::TARGET_STAGE_IO);
    if !shader.contains(Constructs::LOOP) {
        return;
    }
    let analyzer = RangeAnalyzer::new(shader);
    rewrite_where(shader, &mut LoopGuards, |_, shader, id| {
        if has_loop(&shader.functions[id], None) {
            let loops = analyzer.loops(shader, id);
            mark_finite_loops(&mut shader.functions[id].body, &loops);
        }
        has_loop(&shader.functions[id], Some(false))
    });
}

fn has_loop(function: &Function, is_finite: Option<bool>) -> bool {
    let mut found = false;
    if function.constructs.contains(Constructs::LOOP) {
        walk_stmts(&function.body, &mut |stmt| {
            found |= matches!(&stmt.kind, StmtKind::Loop(parts) if parts.is_finite == is_finite);
        });
    }
    found
}

struct LoopGuards;

impl Rewriter for LoopGuards {
    fn stmt(&mut self, b: &Builder, mut stmt: Stmt) -> Option<Stmt> {
        if let StmtKind::Loop(parts) = &mut stmt.kind
            && parts.is_finite != Some(true)
            && Behavior::of_block(&parts.body).continues()
        {
            let is_short = depends_on_one_word(&b.shader(), &b.function().exprs, parts);
            parts.body.splice(..0, if is_short { count_in_one_word(b) } else { count_turns(b) });
        }
        Some(stmt)
    }

    fn end(&mut self, b: &Builder) {
        b.ensure_return();
    }
}

/// Declares a counter, and returns the statements that advance it and leave when it runs out.
/// It counts down, since counting up hangs an Intel driver (crbug.com/392088332).
fn count_turns(b: &Builder) -> Block {
    let turns = b.var(LOOP_GUARD, Type::vector(2, Scalar::U32), Some(b.u32s(2, |_| u32::MAX)));
    let (low, high) = (|| turns.part(0), || turns.part(1));
    b.block(|| {
        b.update(low(), BinaryOp::Subtract, b.u32(1));
        b.update(high(), BinaryOp::Subtract, low().load().eq(0).convert(Scalar::U32));
        b.if_(high().load().eq(0), || b.emit(StmtKind::Break));
    })
}

/// The same, but it allows 2^32 - 1 turns.
fn count_in_one_word(b: &Builder) -> Block {
    let turns = b.var(LOOP_GUARD, Type::U32, Some(b.u32(u32::MAX)));
    b.block(|| {
        b.if_(turns.load().eq(0), || b.emit(StmtKind::Break));
        b.update(turns, BinaryOp::Subtract, b.u32(1));
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::options::Safety;
    use crate::transform::rewrite_expressions::{TargetNeeds, rewrite_expressions};
    use crate::transform::testing::{check, transformed};

    fn forget_verdicts(block: &mut Block) {
        for stmt in block {
            stmt.for_each_block_mut(forget_verdicts);
            if let StmtKind::Loop(parts) = &mut stmt.kind {
                parts.is_finite = None;
            }
        }
    }

    #[test]
    fn only_loops_that_may_not_end() {
        let source = "
            var<private> n: u32;
            fn search() -> u32 { loop { if n == 7 { return n; } } }
            @compute @workgroup_size(1) fn main() {
                for (var i = 0u; i < n; i++) {
                    for (var j = 0u; j <= n; j++) { n = search(); }
                }
                loop { n = 1; break; }
            }";
        check!(source, guard_loops);
    }

    #[test]
    fn one_word_counts_only_what_one_word_decides() {
        let is_short = |code: &str| {
            let source = format!(
                "@group(0) @binding(0) var<uniform> stride: u32;
                @group(0) @binding(1) var<storage, read_write> data: array<u32>;
                fn bump(to: ptr<function, u32>) {{ *to += 1; }}
                @compute @workgroup_size(1) fn main() {{ let n = data[0]; var i = 0u; {code} }}"
            );
            let dump = transformed(&source, guard_loops);
            assert!(dump.contains("turns_left"), "{dump}");
            !dump.contains("turns_left.y")
        };
        assert!(is_short("for (; i < arrayLength(&data); i += stride) { data[i] = n; }"));
        assert!(is_short("for (; i <= n; i = i * 3 + 1) { if data[i] > 0 { continue; } }"));
        for code in [
            "for (; i < data[1]; i += stride) {}",
            "for (; i < n; i += data[1]) {}",
            "for (; i < n; i += stride) { if data[i] > 0 { break; } }",
            "for (; i < n; i += stride) { if data[i] > 0 { return; } }",
            "for (; i < n; i += stride) { if data[i] > 0 { i = 0; } }",
            "for (; i < n; i += stride) { bump(&i); }",
            "var end = n; for (; i < end; i += stride) { end = data[i]; }",
        ] {
            assert!(!is_short(code), "{code}");
        }
    }

    #[test]
    fn verdicts_from_before_the_rewriting_guard_the_same_loops() {
        let source = "
            var<private> table: array<i32, 4>;
            @compute @workgroup_size(1) fn main() {
                for (var i = 0; i < 9; i++) {
                    for (var j = 0; j <= table[i]; j++) { table[j] /= i; }
                }
                for (var k = 0; k < 9; k++) { table[k] += k; }
            }";
        let guarded = |reuses: bool| {
            transformed(source, |shader| {
                rewrite_expressions(shader, &TargetNeeds::PLAIN, &Safety::default());
                let main = &mut shader.functions[shader.entry_points[0].function];
                assert!(!has_loop(main, None));
                if !reuses {
                    forget_verdicts(&mut main.body);
                }
                guard_loops(shader);
            })
        };
        assert_eq!(guarded(true), guarded(false));
    }
}
