//! The rules of subgroup matrices, in each of their spellings.

use super::check;
use crate::{Module, Options, Severity};

const DECLARATIONS: &str = "
    alias L = subgroup_matrix_left<f32, 4, 8>;
    alias R = subgroup_matrix_right<f32, 16, 4>;
    alias S = subgroup_matrix_result<f32, 16, 8>;
    @group(0) @binding(0) var<storage> fixed: array<f32, 32>;
    @group(0) @binding(1) var<storage, read_write> open: array<vec2u>;
    @group(0) @binding(2) var<storage, read_write> halves: array<f16>;
    var<private> own: array<f32, 32>;";

/// Each case is the body of a compute shader, in which `i` is not uniform.
#[track_caller]
fn check_bodies(directives: &str, cases: &[(&str, &str)]) {
    for &(body, code) in cases {
        let source = format!(
            "@compute @workgroup_size(32)
             fn main(@builtin(local_invocation_index) i: u32, @builtin(subgroup_id) id: u32) {{ {body} }}"
        );
        check(&format!("enable f16; {directives} {DECLARATIONS}"), &[(&source, code)]);
    }
}

#[test]
fn types() {
    check(
        &format!("enable subgroup_matrix, f16; {DECLARATIONS}"),
        &[
            ("struct T { a: array<L, 2> } fn f(t: ptr<function, T>) -> L { return t.a[1]; }", ""),
            ("alias M = subgroup_matrix_left<bool, 8, 8>;", "invalid-element-type"),
            ("alias M = subgroup_matrix_left<f32, 0, 8>;", "invalid-count"),
            ("alias M = subgroup_matrix_left<f32, 8, 0x7fffffff>;", "limit-exceeded"),
            ("override n = 8; alias M = subgroup_matrix_left<f32, n, 8>;", "not-constant"),
            ("var<private> m: L;", "invalid-store-type"),
            ("var<workgroup> m: array<L, 2>;", "invalid-store-type"),
            ("const m = L();", "not-constant"),
            ("const m = array<L, 2>();", "not-constant"),
            ("fn f() { _ = L(1, 2); }", "invalid-constructor"),
            ("fn f() { _ = L()[0]; }", "invalid-index"),
            ("fn f() { _ = L() + L(); }", "invalid-operands"),
            ("@fragment fn f() { var m: L; }", "wrong-stage"),
        ],
    );
}

#[test]
fn products() {
    check_bodies(
        "enable subgroup_matrix;",
        &[
            (
                "let a: S = subgroupMatrixMultiply<S>(L(), R()); let b: S = subgroupMatrixMultiply<f32>(L(), R());",
                "",
            ),
            ("_ = subgroupMatrixMultiplyAccumulate<S>(L(), R(), S());", ""),
            ("_ = subgroupMatrixMultiply(L(), R());", "invalid-template"),
            ("_ = subgroupMatrixMultiply<S>(R(), L());", "type-mismatch"),
            ("_ = subgroupMatrixMultiply<f16>(L(), R());", "no-matching-overload"),
            ("_ = subgroupMatrixMultiply<u8>(L(), R());", "no-matching-overload"),
            ("_ = subgroupMatrixMultiply<L>(L(), R());", "no-matching-overload"),
            (
                "_ = subgroupMatrixMultiply<f32>(L(), subgroup_matrix_right<f32, 16, 8>());",
                "no-matching-overload",
            ),
            (
                "_ = subgroupMatrixMultiply<f32>(L(), subgroup_matrix_right<f16, 16, 4>());",
                "no-matching-overload",
            ),
            ("_ = subgroupMatrixScalarAdd(L(), 1u);", "type-mismatch"),
            ("subgroupMatrixScalarAdd(L(), 1);", "unused-result"),
        ],
    );
}

#[test]
fn loads_and_stores() {
    let older = "_ = subgroupMatrixLoad<L>(&fixed, 0, false, 4);";
    check_bodies(
        "enable subgroup_matrix;",
        &[
            ("_ = subgroupMatrixLoad<L, row_major>(&fixed, 0, 4);", ""),
            ("_ = subgroupMatrixLoad<L, col_major>(&fixed, 0, 8);", ""),
            ("subgroupMatrixStore<row_major>(&open, 1000, L(), 2);", ""),
            ("_ = subgroupMatrixLoad<L, row_major>(&fixed, 1, 4);", "invalid-argument"),
            ("_ = subgroupMatrixLoad<L, col_major>(&fixed, 0, 4);", "invalid-argument"),
            ("_ = subgroupMatrixLoad<S, row_major>(&fixed, id, id);", "invalid-argument"),
            ("_ = subgroupMatrixLoad<L, row_major>(&open, -1, 4);", "invalid-argument"),
            ("_ = subgroupMatrixLoad<L, row_major>(&own, 0, 4);", "no-matching-overload"),
            ("_ = subgroupMatrixLoad<L, row_major>(&halves, 0, 8);", "no-matching-overload"),
            ("_ = subgroupMatrixLoad<f32, row_major>(&fixed, 0, 4);", "invalid-template"),
            (
                "let row_major = 1; _ = subgroupMatrixLoad<L, row_major>(&fixed, 0, 4);",
                "wrong-kind-of-name",
            ),
            ("subgroupMatrixStore<row_major>(&fixed, 0, L(), 4);", "no-matching-overload"),
            (older, "invalid-template"),
        ],
    );
    check_bodies(
        "enable chromium_experimental_subgroup_matrix;",
        &[
            (older, ""),
            ("_ = subgroupMatrixLoad<L>(&fixed, 0, id == 0, 4);", "not-constant"),
            ("subgroupMatrixStore(&open, 0, L(), false, 4);", "no-matching-overload"),
        ],
    );
}

#[test]
fn an_override_can_make_an_array_too_short() {
    let source = "enable subgroup_matrix; override n: u32; var<workgroup> tile: array<f32, n>;
        @compute @workgroup_size(32) fn main() {
            subgroupMatrixStore<row_major>(&tile, 0, subgroup_matrix_left<f32, 8, 8>(), 8);
        }";
    let verdict = |n: f64| {
        let options = Options { overrides: [("n".to_owned(), n)].into(), ..Options::default() };
        Module::new("", source).unwrap().check_pipeline(&options).err().map(|errors| errors[0].code)
    };
    assert_eq!([verdict(64.0), verdict(63.0)], [None, Some("invalid-argument")]);
}

#[test]
fn uniformity() {
    let divergent = "_ = subgroupMatrixLoad<L, row_major>(&open, i, 4);";
    check_bodies(
        "enable subgroup_matrix;",
        &[
            ("if id == 0 { _ = subgroupMatrixLoad<L, row_major>(&open, id, 4); }", ""),
            (divergent, "non-uniform"),
            ("_ = L(f32(i));", "non-uniform"),
            ("if i == 0 { var m: array<L, 2>; }", "non-uniform"),
            ("var m: array<L, 2>; _ = subgroupMatrixScalarAdd(m[i], 1);", "non-uniform"),
        ],
    );
    for rule in ["subgroup_matrix_uniformity", "chromium.subgroup_matrix_uniformity"] {
        check_bodies(
            &format!("enable subgroup_matrix; diagnostic(off, {rule});"),
            &[(divergent, "")],
        );
    }
}

#[test]
fn wgpus_spelling() {
    let prelude = "enable wgpu_cooperative_matrix;
        @group(0) @binding(0) var<storage, read_write> A: array<f32>;
        var<workgroup> alone: f32;
        alias M = coop_mat8x8<f32, A>;";
    check(
        prelude,
        &[
            (
                "fn f() { var m = coopLoad<M>(&A[0]); m -= 2 * m + m; m *= 3; coopStoreT(m, &A[1], 9); }",
                "",
            ),
            ("var<private> m: M;", ""),
            ("var<private> m: M; @fragment fn f() { _ = &m; }", "wrong-stage"),
            ("var<workgroup> m: M;", "invalid-store-type"),
            ("alias N = coop_mat8x8<u32, A>;", "invalid-element-type"),
            ("alias N = coop_mat8x8<f32, D>;", "invalid-attribute"),
            ("fn f() { _ = coopLoad<M>(&alone); }", "no-matching-overload"),
            ("fn f() { _ = coopLoad<M>(&A); }", "no-matching-overload"),
            ("fn f() { coopStore(M()); }", "wrong-argument-count"),
            ("fn f() { _ = M() * M(); }", "type-mismatch"),
            ("fn f() { var m = M(); m /= 2; }", "invalid-operands"),
            ("fn f() { _ = coopMultiplyAdd(M(), M(), M()); }", "type-mismatch"),
        ],
    );
    let source = format!(
        "{prelude} @compute @workgroup_size(32) fn f(@builtin(local_invocation_index) i: u32) {{ _ = coopLoad<M>(&A[i]); }}"
    );
    assert_eq!(Module::new("", &source).unwrap().warnings()[0].severity, Severity::Warning);
}
