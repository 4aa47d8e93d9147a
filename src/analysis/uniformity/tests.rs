use crate::{Diagnostics, Module, Severity};

const DECLARATIONS: &str = "
    enable subgroups;
    @group(0) @binding(0) var<storage, read_write> changing: i32;
    @group(0) @binding(1) var<uniform> same: i32;
    var<workgroup> tile: array<i32, 4>;
    fn wait_if(value: i32) { if value > 0 { workgroupBarrier(); } }
    fn set_to(p: ptr<function, i32>, value: i32) { *p = value; }
    fn swap(p: ptr<function, i32>, q: ptr<function, i32>) { let old = *p; *p = *q; *q = old; }
    fn first(a: i32, b: i32) -> i32 { return a; }
";

fn diagnose(source: &str) -> Diagnostics {
    Module::new("test.wgsl", source)
        .map_or_else(|errors| errors, |module| module.warnings().clone())
}

fn snapshot(name: &str, source: &str) {
    insta::with_settings!({
        snapshot_path => "../../../snapshots/uniformity",
        prepend_module_to_snapshot => false,
        omit_expression => true,
    }, {
        insta::assert_snapshot!(name, diagnose(source));
    });
}

/// The severities of the diagnostics, which must all be about uniformity.
fn severities(source: &str) -> Vec<Severity> {
    let diagnostics = diagnose(source);
    assert!(diagnostics.iter().all(|found| found.code == "non-uniform"), "{diagnostics}");
    diagnostics.iter().map(|found| found.severity).collect()
}

#[track_caller]
fn check(is_uniform: bool, bodies: &[&str]) {
    for body in bodies {
        let source = format!("{DECLARATIONS} fn test() {{ var x = 0; var y = changing; {body} }}");
        assert_eq!(severities(&source).is_empty(), is_uniform, "{body}");
    }
}

/// No other function has a conditional call here, so only the body can ask for the graphs.
#[test]
fn every_kind_of_condition_is_noticed() {
    let declarations = "var<private> c: bool; var<workgroup> tile: array<i32, 2>;
        fn wait() -> bool { workgroupBarrier(); return true; }";
    let is_uniform =
        |body| severities(&format!("{declarations} fn test() {{ {body} }}")).is_empty();
    for body in [
        "if c { workgroupBarrier(); }",
        "if c { wait(); }",
        "if c {} else if wait() {}",
        "{ if c { return; } } wait();",
        "_ = c && wait();",
        "switch i32(c) { default { wait(); } }",
        "while wait() && c {}",
        "loop { wait(); continuing { break if c; } }",
        "for (; c; ) { return; } wait();",
        "_ = workgroupUniformLoad(&tile[i32(c)]);",
    ] {
        assert!(!is_uniform(body), "{body}");
    }
    assert!(is_uniform("if wait() || c {} while c {} wait();"));
}

#[test]
fn control_flow_reconverges_unless_some_invocations_can_leave() {
    check(
        true,
        &[
            "if y > 0 { x = 1; } workgroupBarrier();",
            "if same > 0 { return; } else if y > 0 { x = 1; } workgroupBarrier();",
            "switch y { case 0 { break; } default {} } workgroupBarrier();",
            "while y > 0 { y--; } workgroupBarrier();",
            "loop { workgroupBarrier(); if y > 0 { break; } break; }",
        ],
    );
    check(
        false,
        &[
            "if y > 0 { return; } workgroupBarrier();",
            "if y > 0 {} else if same > 0 { return; } workgroupBarrier();",
            "loop { workgroupBarrier(); continuing { break if y > 0; } }",
            "for (; x < 4; x++) { switch y { case 0 { continue; } default {} } workgroupBarrier(); }",
            "_ = y > 0 && workgroupUniformLoad(&tile[0]) > 0;",
        ],
    );
}

#[test]
fn a_variable_has_the_values_that_reach_it() {
    check(
        true,
        &[
            "y = 0; wait_if(y);",
            "var v = vec2(y); v.yx = vec2(0); wait_if(v.x);",
            "if same > 0 { y = 0; } else { y = 1; } wait_if(y);",
            "if same > 0 { x = y; return; } wait_if(x);",
            "if same > 0 { x = y; } else { wait_if(x); }",
            "switch same { case 0 { x = y; } default { wait_if(x); } }",
            "loop { x = y; x = 0; if same > 0 { break; } x = y; } wait_if(x);",
        ],
    );
    check(
        false,
        &[
            "y += 1; wait_if(y);",
            "if y > 0 { x = 1; } wait_if(x);",
            "if same > 0 { y = 0; } else if same < 0 { y = 1; } wait_if(y);",
            "var v = vec2(y); v.x = 0; wait_if(v.x);",
            "loop { if same > 0 { x = y; break; } if same < 0 { break; } } wait_if(x);",
            "var z = 0; while same > 0 { wait_if(z); while same > 1 { z = x; } x = y; }",
            "while same > 0 { wait_if(x); x = y; if same > 1 { continue; } x = 0; }",
        ],
    );
}

#[test]
fn pointers_stand_for_their_variables() {
    check(
        true,
        &[
            "let p = &y; *p = 0; wait_if(y);",
            "set_to(&y, same); wait_if(y);",
            "swap(&x, &y); wait_if(y);",
            "let p = &tile[x]; x = y; _ = workgroupUniformLoad(p);",
        ],
    );
    check(
        false,
        &[
            "swap(&x, &y); wait_if(x);",
            "if y > 0 { set_to(&x, 1); } wait_if(x);",
            "var a = array(y, y); set_to(&a[0], 0); wait_if(a[1]);",
            "while same > 0 { wait_if(x); let p = &x; set_to(p, y); }",
            "let p = &tile[y]; y = 0; _ = workgroupUniformLoad(p);",
        ],
    );
}

#[test]
fn a_result_depends_only_on_the_arguments_that_it_uses() {
    check(true, &["wait_if(first(x, y));", "wait_if(workgroupUniformLoad(&tile[0]));"]);
    check(false, &["wait_if(first(y, x));", "wait_if(max(x, y));", "wait_if(tile[0]);"]);
}

#[test]
fn a_reduction_is_uniform_only_within_its_subgroup() {
    check(
        true,
        &[
            "if subgroupAny(y > 0) { _ = subgroupAdd(y); }",
            "_ = subgroupShuffleUp(y, u32(subgroupMax(y)));",
        ],
    );
    check(
        false,
        &[
            "wait_if(subgroupMax(y));",
            "if subgroupElect() { _ = subgroupAdd(y); }",
            "_ = subgroupShuffleUp(x, u32(y));",
        ],
    );
}

#[test]
fn the_filter_at_the_builtin_sets_the_severity() {
    let shader = |severity| {
        format!(
            "@diagnostic({severity}, derivative_uniformity)
             fn slope(x: f32) -> f32 {{ return dpdx(x); }}
             @fragment fn main(@location(0) x: f32) {{ if x > 0 {{ _ = slope(x); }} }}"
        )
    };
    assert_eq!(severities(&shader("error")), [Severity::Error]);
    assert_eq!(severities(&shader("warning")), [Severity::Warning]);
    assert_eq!(severities(&shader("off")), []);
}

#[test]
fn long_chains_need_no_stack() {
    let sum = " + x".repeat(50_000);
    let arms = " else if x == 1 { x = 2; }".repeat(20_000);
    check(
        false,
        &[&format!("wait_if(y{sum});"), &format!("if x == 0 {{ x = y; }}{arms} wait_if(x);")],
    );
}

#[test]
fn an_error_leads_through_calls_to_the_source() {
    snapshot(
        "through-calls",
        "var<workgroup> flag: u32;

fn read_flag() -> u32 {
  return flag;
}

fn wait(times: u32) {
  for (var turn = 0u; turn < times; turn++) {
    workgroupBarrier();
  }
}

@compute @workgroup_size(8)
fn main() {
  let times = read_flag() * 2;
  wait(times);
}
",
    );
}

#[test]
fn independent_errors_are_all_reported() {
    snapshot(
        "independent-errors",
        "@group(0) @binding(0) var image: texture_2d<f32>;
@group(0) @binding(1) var linear: sampler;

fn shade(uv: vec2f) -> vec4f {
  return textureSample(image, linear, uv);
}

@fragment
fn main(@location(0) uv: vec2f, @builtin(front_facing) front: bool) -> @location(0) vec4f {
  var color = vec4f();
  if front {
    color = shade(uv);
  }
  if uv.x < 0 || front {
    return color;
  }
  return dpdx(color) + dpdy(color);
}
",
    );
}
