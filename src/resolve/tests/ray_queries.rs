//! The rules of ray queries.

use super::check;

const PRELUDE: &str = "enable wgpu_ray_query, wgpu_ray_query_vertex_return;
    @group(0) @binding(0) var plain: acceleration_structure;
    @group(0) @binding(1) var tagged: acceleration_structure<vertex_return>;";

#[test]
fn a_query_is_only_ever_pointed_to() {
    check(
        PRELUDE,
        &[
            ("fn f(p: ptr<function, ray_query>) { var q: ray_query; let r = &q; rayQueryTerminate(r); }", ""),
            ("fn f() { var q: ray_query; let r = q; }", "not-constructible"),
            ("fn f() { var q = ray_query(); }", "not-constructible"),
            ("fn f(q: ray_query) {}", "not-constructible"),
            ("var<private> q: ray_query;", "invalid-store-type"),
            ("struct S { q: ray_query }", "invalid-element-type"),
            ("alias A = array<ray_query, 2>;", "invalid-element-type"),
            ("fn f() { var s: acceleration_structure; }", "invalid-store-type"),
            ("alias Q = ray_query<vertices>;", "invalid-template"),
            (
                "fn g(a: ptr<function, ray_query>, b: ptr<function, ray_query>) { rayQueryProceed(a); rayQueryProceed(b); }
                 fn f() { var q: ray_query; g(&q, &q); }",
                "aliased-pointers",
            ),
        ],
    );
}

#[test]
fn vertices_need_the_tag_on_both() {
    let with = |tag: &str, call: &str| format!("fn f() {{ var q: ray_query{tag}; {call}; }}");
    check(
        PRELUDE,
        &[
            (&with("", "rayQueryInitialize(&q, tagged, RayDesc())"), ""),
            (
                &with("<vertex_return>", "rayQueryInitialize(&q, plain, RayDesc())"),
                "no-matching-overload",
            ),
            (&with("", "rayQueryInitialize(&q, plain, RayIntersection())"), "no-matching-overload"),
            (&with("", "_ = getCommittedHitVertexPositions(&q)"), "no-matching-overload"),
        ],
    );
    check(
        "enable wgpu_ray_query;",
        &[("alias Q = ray_query<vertex_return>;", "extension-not-enabled")],
    );
}

#[test]
fn a_hit_is_not_uniform() {
    let source = "@compute @workgroup_size(2) fn f() { var q: ray_query; if rayQueryProceed(&q) { workgroupBarrier(); } }";
    check(PRELUDE, &[(source, "non-uniform")]);
}
