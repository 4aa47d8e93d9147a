//! What each rule does, and the near misses that it must leave alone.

use super::simplify;
use crate::transform::testing::{check, transformed};

/// `body` as a function of `i`, `u`, `x` and `v`, which no rule can know.
fn module(body: &str) -> String {
    format!(
        "var<private> si: i32;
        var<private> su: u32;
        var<private> sx: f32;
        var<private> table: array<i32, 4>;
        fn bump(p: ptr<function, i32>) -> i32 {{ *p += 1; return *p; }}
        fn f(i: i32, u: u32, x: f32, v: vec3f) {{ {body} }}
        @compute @workgroup_size(1) fn main() {{ f(si, su, sx, vec3(sx)); }}"
    )
}

#[track_caller]
fn assert_unchanged(body: &str) {
    assert_eq!(transformed(&module(body), simplify), transformed(&module(body), |_| ()));
}

#[test]
fn pairs_of_selects_become_clamps() {
    let body = "
        si = select(select(i, -3, i < -3), 7, i > 7);
        let capped = select(9u, u, 9 >= u);
        let is_low = capped <= 2;
        su = select(capped, 2, is_low);
        sx = select(select(sx, 0, sx < 0), 1, sx >= 1);
        sx = select(select(v, vec3f(1), v > vec3(1)), vec3f(), v < vec3()).y;";
    check!(&module(body), simplify);
}

#[test]
fn other_selects_stay() {
    assert_unchanged("si = select(select(i, 7, i < 7), 3, i > 3);");
    assert_unchanged("si = select(select(i, 3, i < 3), table[0], i > table[0]);");
    assert_unchanged("si = select(select(i, 3, i < 2), 7, i > 7);");
    assert_unchanged("si = select(select(i, 3, i < 3), 7, i < 7);");
    assert_unchanged("si = select(select(i, 3, i < 3), 7, si > 7);");
    assert_unchanged("si = select(select(i, 3, si < 3), 7, i > 7);");
    assert_unchanged("let low = select(si, 3, si < 3); si = i; si = select(low, 7, si > 7);");
}

#[test]
fn operations_that_undo_each_other() {
    let body = "
        let bits = bitcast<u32>(x);
        sx = bitcast<f32>(bits);
        si = bitcast<i32>(bitcast<f32>(u));
        si = -(-i) + ~(~i);
        su = u32(!(i < 3)) + u32(!(!(x < 3)));
        let built = vec4(v, x);
        sx = built.w + built.y + v.zyx.x + array(x, sx)[1] + vec2(x).y;";
    check!(&module(body), simplify);
}

#[test]
fn numerics_are_left_alone() {
    assert_unchanged("sx = length(x); sx = sqrt(x * x); sx = x * 0.0; sx = x - x;");
    assert_unchanged("sx = (x + 1.0) + 2.0; sx = x + 0.0; sx = x * 1.0; su = u32(!(x < 1.0));");
    assert_unchanged("let third = 3.0; sx = 1.0 / third; sx = sin(third);");
}

#[test]
fn constant_branches() {
    let body = "
        let mode = 2;
        if mode == 1 { si = 1; } else if i > 0 { si = 2; } else if mode == 2 { si = 3; } else { si = 4; }
        switch mode { case 2: { su = 1; } default: { su = 2; } }
        while mode > 2 { su = 3; }
        if true { return; }
        su = 4;";
    check!(&module(body), simplify);
}

#[test]
fn a_folded_constant_is_not_trusted() {
    check!(
        &module("let two = 2; si = table[two + 2]; si /= two - 2; si = table[two + 1];"),
        simplify
    );
}

#[test]
fn stores_are_forwarded_and_dropped() {
    let body = "
        var unused = i * 2;
        var a = i + 1;
        a *= 3;
        var b = a;
        if u > 0 { si = b; b = 5; }
        si = a + b;
        var c = i;
        unused = bump(&c);
        si = c;
        var sum = x;
        for (var n = 0; n < a; n++) { sum = sum + 1; sum *= sum; }
        sx = sum;";
    check!(&module(body), simplify);
}

#[test]
fn a_continuing_block_that_never_ends_loses_its_test() {
    let body = "loop { continuing { loop { if false { break; } } let n = si; break if n > 1; } }";
    check!(&module(body), simplify);
}
