//! The rules of task and mesh shaders.

use super::check;
use crate::{DeviceLimit, Module, Options};

const VERTEX: &str = "@builtin(position) at: vec4f";
const PRIMITIVE: &str = "@builtin(triangle_indices) corners: vec3u";
const SIZE: &str = "-> @builtin(mesh_task_size) vec3u";

fn prelude(vertex: &str, primitive: &str) -> String {
    format!(
        "enable wgpu_mesh_shader, primitive_index, draw_index;
         struct Vertex {{ {vertex} }}
         struct Primitive {{ {primitive} }}
         struct Mesh {{
             @builtin(vertices) vertices: array<Vertex, 6>,
             @builtin(primitives) primitives: array<Primitive, 2>,
             @builtin(vertex_count) vertex_count: u32,
             @builtin(primitive_count) primitive_count: u32,
         }}
         var<workgroup> out: Mesh;
         var<workgroup> count: u32;
         var<task_payload> given: vec2u;
         var<task_payload> other: u32;"
    )
}

#[test]
fn entry_points() {
    let task = |payload: &str, body: &str| {
        format!("@task {payload} @workgroup_size(4) fn f() {SIZE} {{ {body} return vec3u(); }}")
    };
    let mesh = |attributes: &str, rest: &str| format!("{attributes} @workgroup_size(4) fn f{rest}");
    let fed = "@mesh(out) @payload(given)";
    let branch = "if given.x > 0 { workgroupBarrier(); }";
    check(
        &prelude(VERTEX, PRIMITIVE),
        &[
            (&task("@payload(given)", "given.x = count;"), ""),
            (&task("", ""), "missing-attribute"),
            (&task("@payload(count)", ""), "invalid-attribute"),
            (&task("@payload(given)", "other = 1;"), "wrong-stage"),
            (&task("@payload(given)", branch), "non-uniform"),
            ("@task @payload(given) @workgroup_size(4) fn f() {}", "invalid-stage-interface"),
            (&mesh(fed, &format!("() {{ {branch} }}")), ""),
            (&mesh(fed, "() { given.x = 1; }"), "wrong-stage"),
            (
                &mesh(fed, "() { put(&given); } fn put(p: ptr<task_payload, vec2u>) { p.x++; }"),
                "wrong-stage",
            ),
            (&mesh(fed, "(@builtin(draw_index) draw: u32) {}"), "invalid-stage-interface"),
            (&mesh("@mesh(out)", "(@builtin(draw_index) draw: u32) {}"), ""),
            (&mesh("@mesh(out)", "() { _ = given; }"), "wrong-stage"),
            (&mesh("@mesh(out)", "(@location(0) a: f32) {}"), "invalid-stage-interface"),
            (
                &mesh("@mesh(out)", "() -> @location(0) f32 { return 0; }"),
                "invalid-stage-interface",
            ),
            (&mesh("@mesh(count)", "() {}"), "invalid-stage-interface"),
            (&mesh("@mesh(out.vertices)", "() {}"), "invalid-attribute"),
            (&mesh("@compute @payload(given)", "() {}"), "misplaced-attribute"),
            ("@mesh(out) fn f() {}", "missing-attribute"),
            ("var<task_payload> open: array<u32>;", "invalid-store-type"),
            ("struct S { @builtin(vertices) a: array<vec4f, 2> }", "invalid-stage-interface"),
            ("@fragment fn f(@location(0) @per_primitive a: u32) {}", ""),
            (
                "@fragment fn f() -> @location(0) @per_primitive f32 { return 0; }",
                "invalid-stage-interface",
            ),
            ("@fragment fn f(@builtin(position) @per_primitive a: vec4f) {}", "missing-attribute"),
        ],
    );
}

#[test]
fn outputs() {
    let more = |base: &str, member: &str| format!("{base}, {member}");
    let [vertex, primitive] = [VERTEX, PRIMITIVE].map(String::from);
    let invalid = "invalid-stage-interface";
    for (vertex, primitive, code) in [
        (
            more(VERTEX, "@location(0) a: f32"),
            more(PRIMITIVE, "@location(1) @per_primitive a: u32"),
            "",
        ),
        (
            more(VERTEX, "@location(0) a: f32"),
            more(PRIMITIVE, "@location(0) @per_primitive a: u32"),
            invalid,
        ),
        (more(VERTEX, "@location(0) a: u32"), primitive.clone(), invalid),
        (more(VERTEX, "@location(0) @per_primitive a: f32"), primitive.clone(), invalid),
        (more(VERTEX, "@builtin(cull_primitive) a: bool"), primitive.clone(), invalid),
        ("@location(0) a: f32".into(), primitive, invalid),
        (vertex.clone(), more(PRIMITIVE, "@builtin(primitive_index) a: u32"), ""),
        (vertex.clone(), more(PRIMITIVE, "@location(0) a: f32"), "missing-attribute"),
        (vertex.clone(), more(PRIMITIVE, "@builtin(point_index) a: u32"), invalid),
        (vertex, "@builtin(cull_primitive) a: bool".into(), invalid),
    ] {
        check(&prelude(&vertex, &primitive), &[("@mesh(out) @workgroup_size(1) fn f() {}", code)]);
    }
}

#[test]
fn device_limits() {
    use DeviceLimit::*;
    let source = prelude(VERTEX, PRIMITIVE)
        + &format!(
            "@task @payload(given) @workgroup_size(3, 5) fn t() {SIZE} {{ return vec3u(); }}"
        )
        + "@mesh(out) @workgroup_size(7, 2) fn m() {}";
    let module = Module::new("", &source).unwrap();
    for (limit, needed) in [
        (MaxTaskInvocationsPerDimension, 5),
        (MaxTaskInvocationsPerWorkgroup, 15),
        (MaxMeshInvocationsPerDimension, 7),
        (MaxMeshInvocationsPerWorkgroup, 14),
        (MaxTaskPayloadSize, 8),
        (MaxMeshOutputVertices, 6),
        (MaxMeshOutputPrimitives, 2),
    ] {
        let fits = |most| {
            let mut options = Options::default();
            options.limits.set(limit, most);
            module.check_pipeline(&options).is_ok()
        };
        assert!(fits(needed) && !fits(needed - 1), "{limit}");
    }
}
