//! Each rule beside its near misses, and random expressions held to their ranges.

use super::*;
use crate::ast::{EntryPoint, Function, FunctionId, Shader, StmtKind, walk_stmts};
use crate::transform::testing::shader;
use crate::types::Type;

const ANY_U32: (i64, i64) = (0, u32::MAX as i64);
const MIN: i64 = i32::MIN as i64;
const MAX: i64 = i32::MAX as i64;

/// An entry point with `body`, in which `u` and `s` are an unknown `u32` and `i32`.
fn analyse(body: &str) -> (Shader, FunctionId) {
    let shader = shader(&format!(
        "@group(0) @binding(0) var<storage> data: array<vec4u>;
         var<private> unknown: u32;
         fn change(p: ptr<function, u32>) {{ *p = unknown; }}
         @compute @workgroup_size(8, 4) fn main(@builtin(local_invocation_id) lid: vec3u) {{
             let u = unknown;
             let s = i32(unknown);
             {body}
         }}"
    ));
    let id = shader.entry_points[0].function;
    (shader, id)
}

/// The range of the value of `let probe`.
fn probe(body: &str) -> Range {
    let (shader, id) = analyse(body);
    let (function, ranges) =
        (&shader.functions[id], RangeAnalyzer::new(&shader).ranges(&shader, id));
    let mut found = None;
    walk_stmts(&function.body, &mut |stmt| {
        if let StmtKind::Let(local, value) = stmt.kind
            && shader.names.text(function.locals[local].name) == "probe"
        {
            found = Some(ranges.get(&shader, &function.exprs, value));
        }
    });
    found.expect("a probe")
}

fn assert_ranges(cases: &[(&str, (i64, i64))]) {
    for &(body, expected) in cases {
        let Range { low, high, .. } = probe(body);
        assert_eq!((low, high), expected, "{body}");
    }
}

#[test]
fn operators() {
    assert_ranges(&[
        ("let probe = lid.y * 8 + lid.x;", (0, 31)),
        ("let yx = lid.yx; let probe = yx.x;", (0, 3)),
        ("let probe = lid.x - 1;", ANY_U32),
        ("let probe = lid.x + 0xfffffff8;", (0xffff_fff8, 0xffff_ffff)),
        ("let probe = lid.x + 0xfffffff9;", ANY_U32),
        ("let probe = u % 4;", (0, 3)),
        ("let probe = s % 4;", (-3, 3)),
        ("let probe = s & 7;", (0, 7)),
        ("let probe = s & -8;", (MIN, MAX)),
        ("let probe = 64 / lid.x;", (0, 64)),
        ("let probe = u >> 30;", (0, 3)),
        ("let probe = u >> (lid.x + 30);", ANY_U32),
        ("let probe = min(s, 3);", (MIN, 3)),
        ("let probe = u32(min(s, 3));", ANY_U32),
        // Fast math may let a NaN through any clamp of a float.
        ("let probe = u32(clamp(f32(s), 0, 3));", ANY_U32),
        ("let probe = abs(s);", (MIN, MAX)),
        ("let probe = clamp(s, 0, 3);", (0, 3)),
        ("let probe = clamp(s, 0, s);", (MIN, MAX)),
    ]);
}

#[test]
fn dominating_tests() {
    assert_ranges(&[
        ("if u < 4 { let probe = u; }", (0, 3)),
        ("if u <= 4 { let probe = u; }", (0, 4)),
        ("if s < 4 { let probe = s; }", (MIN, 3)),
        ("if 0 <= s && s < 4 { let probe = s; }", (0, 3)),
        ("if u < 4 || s < 4 { let probe = u; }", ANY_U32),
        ("if u >= 4 || s < 4 { return; } let probe = u;", (0, 3)),
        ("if u >= 4 && s < 4 { return; } let probe = u;", ANY_U32),
        ("if u < 4 { } let probe = u;", ANY_U32),
        ("if s == 0 { } else if u >= 4 { return; } let probe = u;", ANY_U32),
        ("switch s { default { if u >= 4 { break; } } } let probe = u;", ANY_U32),
        ("if u >= 4 { loop { if s == 0 { return; } } } let probe = u;", ANY_U32),
        (
            "loop { if u >= 4 { continue; } continuing { let probe = u; break if s == 0; } }",
            ANY_U32,
        ),
    ]);
}

#[test]
fn variables() {
    assert_ranges(&[
        ("var i = 2u; i += 1; let probe = i;", (3, 3)),
        ("var i = 2u; if s == 0 { i = u; } let probe = i;", ANY_U32),
        ("var i = u; if s == 0 { i = 2; } let probe = i;", ANY_U32),
        ("var i = u; if i < 4 { i = u; let probe = i; }", ANY_U32),
        ("var i = u; if i < 4 { change(&i); let probe = i; }", ANY_U32),
        ("var v = vec2(1u); v[s] = u; let probe = v.x;", ANY_U32),
        ("var v = vec2(lid.x, u); v = v.yx; let probe = v.x;", ANY_U32),
        ("var i = 2u; while s == 0 { let probe = i; i = u; }", ANY_U32),
        ("if unknown < 4 { let probe = unknown; }", ANY_U32),
    ]);
}

#[test]
fn counters() {
    assert_ranges(&[
        ("for (var i = 0; i < 4; i++) { let probe = i; }", (0, 3)),
        ("for (var i = 0; i <= 4; i++) { let probe = i; }", (0, 4)),
        ("for (var i = 3; i >= 0; i--) { let probe = i; }", (0, 3)),
        ("for (var i = 3u; i >= 0; i--) { let probe = i; }", ANY_U32),
        ("for (var i = 32u; i > 0; i >>= 1) { let probe = i; }", (1, 32)),
        ("for (var i = 0; i < 4; i++) { let probe = i; i += s; }", (MIN, 3)),
        ("for (var i = 0; i < s; i += 2) { let probe = i; }", (MIN, MAX - 1)),
        ("var i = 0; loop { if i >= 4 { break; } i++; let probe = i; }", (1, 4)),
        ("var i = 0; loop { let probe = i; continuing { i++; break if i >= 4; } }", (0, 3)),
        ("var i = 9; loop { let probe = i; continuing { i++; break if i >= 4; } }", (9, 9)),
    ]);
}

#[test]
fn lengths_of_buffers() {
    let is_below_length = |body| probe(body).limit.is_some_and(|limit| limit.is_strict);
    assert!(is_below_length("if u >= arrayLength(&data) { return; } let probe = u;"));
    assert!(is_below_length("let n = arrayLength(&data); let probe = min(u, n - 1);"));
    assert!(is_below_length("let probe = u % arrayLength(&data);"));
    assert!(!is_below_length("if u > arrayLength(&data) { return; } let probe = u;"));
    assert!(!is_below_length("if u < arrayLength(&data) { let probe = u + 1; }"));
    assert!(!is_below_length("if u < arrayLength(&data) { let probe = u - 1; }"));
    assert!(!is_below_length("if u < arrayLength(&data) - 2 { let probe = u; }"));
}

#[test]
fn loops_that_end() {
    for (body, expected) in [
        ("for (var i = 0u; i < u; i++) { }", true),
        ("for (var i = 0u; i <= u; i++) { }", false),
        ("for (var i = 0u; i < u; i += 2) { }", false),
        ("for (var i = u; i < arrayLength(&data); i += 64) { }", true),
        ("for (var i = 0u; i < 4; i += lid.x) { }", false),
        ("for (var i = s; i > 0; i = i - 1) { }", true),
        ("for (var i = u; i != 0; i--) { }", true),
        ("for (var i = u; i >= 0; i--) { }", false),
        ("for (var i = 0u; i < 4; i--) { }", false),
        ("for (var i = 1u; i < 64; i *= 2) { }", true),
        ("for (var i = 0u; i < 64; i *= 2) { }", false),
        ("for (var i = 1u; i < u; i <<= 1) { }", false),
        ("for (var i = s; i != 0; i >>= 1) { }", false),
        ("for (var i = 0u; i < 4; i++) { i = u; }", false),
        ("for (var i = 0u; i < 4; i++) { change(&i); }", false),
        ("for (var i = 0u; i < 4; i++) { if s == 0 { continue; } }", true),
        ("var i = 0u; while i < u { i++; }", true),
        ("var i = 0u; while i < u { if s == 0 { i++; } }", false),
        ("var i = 0u; while i < u { if s == 0 { continue; } i++; }", false),
        ("var i = 0u; loop { if i < u { } else { break; } i++; }", true),
        ("var i = 0u; loop { i++; if i > u { break; } }", false),
        (
            "var i = 0u; loop { if s == 0 { continue; } if i >= 4 { break; } continuing { i++; } }",
            false,
        ),
        ("loop { var i = 0u; if i >= 4 { break; } i++; }", false),
    ] {
        let (shader, id) = analyse(body);
        assert_eq!(
            RangeAnalyzer::new(&shader).loops(&shader, id).finite_loops,
            [expected],
            "{body}"
        );
    }
}

#[test]
fn each_entry_point_has_its_own_workgroup_size() {
    let entry_point = |size| {
        format!(
            "@compute @workgroup_size({size})
             fn main{size}(@builtin(local_invocation_index) i: u32) {{ seen = i; }}"
        )
    };
    let mut shader =
        shader(&format!("var<private> seen: u32; {}", [8, 2, 4].map(entry_point).concat()));
    shader.entry_points.reverse();
    let analyzer = RangeAnalyzer::new(&shader);
    let highest_index = |entry: &EntryPoint| {
        let Function { body, exprs, .. } = &shader.functions[entry.function];
        let StmtKind::Assign { value, .. } = body[0].kind else { panic!("it assigns") };
        analyzer.ranges(&shader, entry.function).get(&shader, exprs, value).high
    };
    assert_eq!(Vec::from_iter(shader.entry_points.iter().map(highest_index)), [3, 1, 7]);
}

/// Writes random expressions of one type, and works out their values independently.
struct ExpressionWriter {
    random: fastrand::Rng,
    ty: Type,
    declarations: String,
}

impl ExpressionWriter {
    fn wrap(&self, value: i64) -> i64 {
        if self.ty == Type::I32 { (value as i32).into() } else { (value as u32).into() }
    }

    /// Mostly small, and otherwise near a place where arithmetic wraps.
    fn number(&mut self) -> i64 {
        let center = self.random.choice([0, 0, 8, 8, 32, 1 << 16, 1 << 31]).unwrap_or(0);
        let offset = self.random.i64(-8..=8);
        self.wrap(center + offset)
    }

    /// An unknown of which only the bounds are declared.
    fn leaf(&mut self) -> (String, i64) {
        let mut numbers = [self.number(), self.number(), self.number()];
        numbers.sort_unstable();
        let ([low, _, high], name) = (numbers, format!("x{}", self.declarations.len()));
        let unknown = if self.ty == Type::I32 { "s" } else { "u" };
        self.declarations += &format!("let {name} = clamp({unknown}, {low}, {high});");
        (name, numbers[self.random.usize(..3)])
    }

    fn expression(&mut self, depth: u32) -> (String, i64) {
        if depth == 0 {
            return self.leaf();
        }
        let right_depth = self.random.u32(..depth);
        let ((left, a), (right, b)) = (self.expression(depth - 1), self.expression(right_depth));
        let infix = |op| format!("({left} {op} {right})");
        let (text, value) = match self.random.u32(..15) {
            0 => (infix("+"), a + b),
            1 => (infix("-"), a - b),
            2 => (infix("*"), a.wrapping_mul(b)),
            3 => (infix("/"), a.checked_div(b).unwrap_or(a)),
            4 => (infix("%"), a.checked_rem(b).unwrap_or(0)),
            5 => (infix("&"), a & b),
            6 => (infix("|"), a | b),
            7 => (infix("^"), a ^ b),
            8 => (format!("({left} << u32({right}))"), a << (b & 31)),
            9 => (format!("({left} >> u32({right}))"), a >> (b & 31)),
            10 => (format!("min({left}, {right})"), a.min(b)),
            11 => (format!("max({left}, {right})"), a.max(b)),
            12 => (format!("select({left}, {right}, {left} < {right})"), if a < b { b } else { a }),
            13 if self.ty == Type::I32 => (format!("(-{left})"), -a),
            _ => (format!("abs({left})"), a.abs()),
        };
        (text, self.wrap(value))
    }
}

#[test]
fn random_expressions_stay_in_range() {
    let mut narrowed = 0;
    for seed in 0..3000 {
        let ty = if seed % 2 == 0 { Type::I32 } else { Type::U32 };
        let random = fastrand::Rng::with_seed(seed);
        let mut generator = ExpressionWriter { random, ty, declarations: String::new() };
        let ((left, a), (right, b)) = (generator.expression(2), generator.expression(1));
        let comparisons = [("<", a < b), ("<=", a <= b), ("==", a == b), ("!=", a != b)];
        let (op, holds) = comparisons[generator.random.usize(..comparisons.len())];
        let (name, value) = [("a", a), ("b", b)][generator.random.usize(..2)];
        let body = format!(
            "{} let a = {left}; let b = {right}; if a {op} b {} {{ let probe = {name}; }}",
            generator.declarations,
            if holds { "" } else { "{ } else" },
        );
        let range = probe(&body);
        assert!(range.contains(value), "seed {seed}: {value} is outside {range:?} in {body}");
        narrowed += u32::from(range != Range::of_type(ty));
    }
    assert!(narrowed > 1500, "only {narrowed} ranges said anything");
}
