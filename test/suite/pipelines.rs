//! Kept overrides and the limits of the device. `test/run/overrides` runs what is kept.

use crate::sandbox::{Sandbox, assert_contains};

crate::trials![
    only_overrides_without_a_given_value_are_kept,
    ids_depend_on_the_module_alone,
    a_kept_override_is_guarded_like_any_value,
    an_override_that_decides_a_size_cannot_be_kept,
    a_long_initializer_follows_a_kept_override,
    the_output_lists_what_is_kept,
    ids_can_run_out,
    wide_integers_are_given_exactly,
    the_library_takes_wide_integers,
    only_spirv_and_msl_keep_overrides,
    unreachable_compound_assignments_are_checked,
    each_limit_allows_its_value_and_no_more,
    limits_are_checked_after_overrides,
    a_limit_is_named_as_webgpu_names_it,
];

const OUT: &str = "@group(0) @binding(0) var<storage, read_write> out: array<u32, 4>;";

fn compute(declarations: &str, body: &str) -> Sandbox {
    let source =
        format!("{OUT}\n{declarations}\n@compute @workgroup_size(1) fn main() {{ {body} }}");
    Sandbox::new(&[("a.wgsl", &source)])
}

/// Each specialization constant of some assembly, as `name=id`.
fn spec_ids(assembly: &str) -> Vec<String> {
    let decorations = assembly.lines().filter_map(|line| line.trim().strip_prefix("OpDecorate %"));
    let mut ids: Vec<_> = decorations
        .filter(|line| line.contains(" SpecId "))
        .map(|line| line.replace(" SpecId ", "="))
        .collect();
    ids.sort();
    ids
}

fn only_overrides_without_a_given_value_are_kept() {
    let overrides = "override a = 2u; override b = a + 1; override on = true; override c: f32;";
    let sandbox = compute(overrides, "if on { out[0] = a + b + u32(c); }");
    let assembly = sandbox.run("a.wgsl --keep-overrides --override a=6", 0).stdout;
    assert_eq!(spec_ids(&assembly), ["b=1", "c=3", "on=2"]);
    assert_contains(&assembly, "%b = OpSpecConstant %uint 7\n");
    assert_contains(&assembly, "%on = OpSpecConstantTrue %bool\n");
    assert_contains(&assembly, "OpIAdd %uint %uint_6 %b\n");
    assert_contains(&sandbox.run("a.wgsl", 1).stderr, "the override `c` has no value");
}

fn ids_depend_on_the_module_alone() {
    let source = format!(
        "{OUT} override late = early * 2; @id(0) override zero = 0u; override early = 1u;
         @id(2) override two = 2u;
         @compute @workgroup_size(1) fn one() {{ out[0] = early; }}
         @compute @workgroup_size(1) fn all() {{ out[0] = late + zero + two; }}"
    );
    let sandbox = Sandbox::new(&[("a.wgsl", &source)]);
    let ids = |flags| spec_ids(&sandbox.run(&format!("a.wgsl --keep-overrides {flags}"), 0).stdout);
    assert_eq!(ids(""), ["early=3", "late=1", "late_given=4", "two=2", "zero=0"]);
    assert_eq!(ids("--entry-point one"), ["early=3"]);
    assert_eq!(ids("--override late=1 --override 0=1"), ["early=3", "two=2"]);
}

fn the_output_lists_what_is_kept() {
    let overrides = "@id(1) override a: u32; override b = a > 1; override c = 1u; override d = 2;";
    let sandbox = compute(overrides, "out[0] = u32(b) + c;");
    sandbox.run("a.wgsl --keep-overrides --override c=5 -o a.spv --reflect a.json", 0);
    let reflection: serde_json::Value = serde_json::from_str(&sandbox.read("a.json")).unwrap();
    let expected = serde_json::json!([
        {"name": "b", "id": 0, "type": "bool", "required": false, "given_id": 4},
        {"name": "a", "id": 1, "type": "u32", "required": true, "given_id": null},
    ]);
    assert_eq!(reflection["outputs"][0]["kept_overrides"], expected);
}

/// The defaults would need no guard.
fn a_kept_override_is_guarded_like_any_value() {
    let sandbox = compute("override n = 1u;", "if n > 0 { out[n] = (out[0] / n) << n; }");
    for flags in ["", "-O"] {
        let assembly = sandbox.run(&format!("a.wgsl --keep-overrides {flags}"), 0).stdout;
        for guard in ["OpUGreaterThan %bool %n %uint_0", "UMin %n %uint_3", "UMax %n %uint_1"] {
            assert_contains(&assembly, guard);
        }
        assert_contains(&assembly, "OpBitwiseAnd %uint %n %uint_31");
    }
}

fn an_override_that_decides_a_size_cannot_be_kept() {
    for (declarations, what) in [
        ("@compute @workgroup_size(1, n * m) fn f() {}", "the workgroup size"),
        (
            "var<workgroup> w: array<u32, n>; @compute @workgroup_size(1) fn f() { w[0] = m; }",
            "the size of a `workgroup` variable",
        ),
        ("@compute @workgroup_size(8) @subgroup_size(n) fn f() {}", "the subgroup size"),
    ] {
        let directive = "enable subgroups, subgroup_size_control;";
        let source = format!("{directive} override m = 1u; override n = 4u; {declarations}");
        let sandbox = Sandbox::new(&[("a.wgsl", &source)]);
        let errors = sandbox.run("a.wgsl --keep-overrides --override m=2", 1).stderr;
        assert_contains(&errors, &format!("the override `n` cannot be kept, as it decides {what}"));
        assert_contains(&errors, "give it a value, as in `--override n=VALUE`");
        sandbox.run("a.wgsl --keep-overrides --override m=2 --override n=8", 0);
    }
}

fn a_long_initializer_follows_a_kept_override() {
    let overrides = format!("override a = 1u; override b = {};", ["a"; 50_000].join(" + "));
    let assembly = compute(&overrides, "out[0] = b;").run("a.wgsl --keep-overrides", 0).stdout;
    assert_eq!(assembly.matches("OpIAdd").count(), 49_999);
}

fn ids_can_run_out() {
    let overrides: String = (0..=65_536).map(|n| format!("override o{n} = 0u;\n")).collect();
    let sandbox = compute(&overrides, "out[0] = o65535 + o65536;");
    let errors = sandbox.run("a.wgsl --keep-overrides", 1).stderr;
    assert_contains(&errors, "`o65536` cannot be kept, as all 65536 ids are taken");
    let assembly = sandbox.run("a.wgsl --keep-overrides --override o65536=1", 0).stdout;
    assert_eq!(spec_ids(&assembly), ["o65535=65535"]);
}

fn only_spirv_and_msl_keep_overrides() {
    let sandbox = compute("override n = 1u; override unused = 2;", "out[0] = n;");
    for (format, target) in [("hlsl", "HLSL"), ("glsl", "GLSL")] {
        let arguments = format!("a.wgsl --format {format} --keep-overrides");
        let errors = sandbox.run(&arguments, 1).stderr;
        assert_contains(&errors, &format!("the override `n` cannot be kept in {target}"));
        sandbox.run(&format!("{arguments} --override n=5"), 0);
    }
}

fn unreachable_compound_assignments_are_checked() {
    for (statement, bad, message) in [
        ("out[0] /= n;", 0, "the divisor is zero"),
        ("var v = vec2u(); v %= n;", 0, "the divisor is zero"),
        ("out[0] <<= n + 1;", 31, "cannot shift `u32` by 32"),
    ] {
        for before in ["", "return;"] {
            let sandbox = compute("override n = 1u;", &format!("{before} {statement}"));
            assert_contains(&sandbox.run(&format!("a.wgsl --override n={bad}"), 1).stderr, message);
            sandbox.run("a.wgsl", 0);
        }
    }
}

const DEMANDING: &str = "enable clip_distances;
@group(2) @binding(0) var video: texture_external;
@group(0) @binding(9) var depths: texture_depth_2d;
@group(0) @binding(1) var linear: sampler;
@group(0) @binding(2) var image: texture_storage_2d<r32uint, write>;
@group(0) @binding(3) var<uniform> camera: mat4x4f;
@group(0) @binding(4) var<storage> points: array<vec3f>;
@group(9) @binding(99) var<storage> unused: u32;
var<immediate> offset: vec3f;
var<workgroup> flag: u32;
var<workgroup> tile: array<u32, 5>;
@compute @workgroup_size(2, 3, 5) fn run() {
    _ = video; _ = depths; _ = linear; _ = image; _ = camera; _ = points[0]; _ = offset;
    _ = flag; _ = tile;
}
struct Clipped {
    @builtin(position) position: vec4f,
    @builtin(clip_distances) distances: array<f32, 5>,
    @location(3) color: f32,
}
@vertex fn place(@location(6) at: vec4f) -> Clipped { return Clipped(); }
@fragment fn paint(
    @builtin(position) position: vec4f,
    @location(0) color: f32,
    @builtin(front_facing) is_front: bool,
) -> @location(4) vec4f { return position; }
";

fn each_limit_allows_its_value_and_no_more() {
    let sandbox = Sandbox::new(&[("a.wgsl", DEMANDING)]);
    sandbox.run("a.wgsl --webgpu-limits", 0);
    for (entry, limit, needed, line) in [
        ("run", "maxBindGroups", 3, 2),
        ("run", "maxBindingsPerBindGroup", 10, 3),
        ("run", "maxSampledTexturesPerShaderStage", 5, 3),
        ("run", "maxSamplersPerShaderStage", 2, 4),
        ("run", "maxStorageTexturesPerShaderStage", 1, 5),
        ("run", "maxUniformBuffersPerShaderStage", 2, 6),
        ("run", "maxUniformBufferBindingSize", 64, 6),
        ("run", "maxStorageBuffersPerShaderStage", 1, 7),
        ("run", "maxStorageBufferBindingSize", 16, 7),
        ("run", "maxImmediateSize", 12, 9),
        ("run", "maxComputeWorkgroupStorageSize", 48, 11),
        ("run", "maxComputeWorkgroupSizeX", 2, 12),
        ("run", "maxComputeWorkgroupSizeY", 3, 12),
        ("run", "maxComputeWorkgroupSizeZ", 5, 12),
        ("run", "maxComputeInvocationsPerWorkgroup", 30, 12),
        ("place", "maxInterStageShaderVariables", 6, 19),
        ("place", "maxVertexAttributes", 7, 21),
        ("paint", "maxInterStageShaderVariables", 2, 25),
        ("paint", "maxColorAttachments", 5, 22),
    ] {
        let with = |most| format!("a.wgsl --entry-point {entry} --limit {limit}={most}");
        sandbox.run(&with(needed), 0);
        let errors = sandbox.run(&with(needed - 1), 1).stderr;
        assert_contains(&errors, &format!("`{entry}` needs a `{limit}` of {needed}, but"));
        assert_contains(&errors, &format!("a.wgsl:{line}:"));
    }
}

fn limits_are_checked_after_overrides() {
    let sandbox = compute("override n = 1; var<workgroup> w: array<u32, n>;", "w[0] = 1;");
    sandbox.run("a.wgsl --override n=4097", 0);
    sandbox.run("a.wgsl --webgpu-limits --override n=4096", 0);
    let errors = sandbox.run("a.wgsl --webgpu-limits --override n=4097", 1).stderr;
    assert_contains(&errors, "of 16400, but the device's is 16384");
    let raised = "--limit maxComputeWorkgroupStorageSize=16400";
    sandbox.run(&format!("a.wgsl {raised} --webgpu-limits --override n=4097"), 0);
}

fn a_limit_is_named_as_webgpu_names_it() {
    let sandbox = compute("", "");
    assert_contains(&sandbox.run("a.wgsl --limit groups=4", 2).stderr, "are maxBindGroups, ");
    assert_contains(&sandbox.run("a.wgsl --limit maxBindGroups=-1", 2).stderr, "a whole number");
}

const WIDE: &str =
    "override u = 18446744073709551615lu; override i = -9007199254740993li; override f = 0lf;";

fn wide_integers_are_given_exactly() {
    let sandbox =
        compute(WIDE, "let a = u; let b = i; let c = f; out[0] = u32(a) + u32(b) + u32(c);");
    let run = |flags: &str, status| {
        sandbox.run(&format!("a.wgsl --enable int64,float64 {flags}"), status)
    };
    for (given, constant) in [
        ("u=9007199254740993", "%ulong 9007199254740993"),
        ("u=18446744073709551614", "%ulong 18446744073709551614"),
        ("u=0xFFFFFFFFFFFFFFFD", "%ulong 18446744073709551613"),
        ("u=1.8446744073709551613e19", "%ulong 18446744073709551613"),
        ("u=90071992547409939e-1", "%ulong 9007199254740993"),
        ("u=9007199254740993 --override u=77", "%ulong 77"),
        ("i=+9223372036854775807", "%long 9223372036854775807"),
        ("i=-9223372036854775807.9", "%long -9223372036854775807"),
    ] {
        let code = run(&format!("--override {given}"), 0).stdout;
        assert_contains(&code, &format!("OpConstant {constant}\n"));
    }
    // A float is rounded once, from all the digits.
    let float = |value| run(&format!("--override f={value}"), 0).stdout;
    assert_eq!(float("9007199254740993.5"), float("9007199254740994"));
    assert_ne!(float("9007199254740993.5"), float("9007199254740992"));
    for (key, value) in
        [("u", "18446744073709551616"), ("i", "-9223372036854775809"), ("u", "1e300")]
    {
        let message = format!("the value {value} given for `{key}` does not fit");
        assert_contains(&run(&format!("--override {key}={value}"), 1).stderr, &message);
    }

    sandbox.write("w.toml", "[override]\nu = 18_446_744_073_709_551_613\ni = 9007199254740995.0");
    let code = run("--config w.toml", 0).stdout;
    assert_contains(&code, "OpConstant %ulong 18446744073709551613\n");
    assert_contains(&code, "OpConstant %long 9007199254740995\n");
    for flags in ["--format reflection", "--keep-overrides"] {
        let text = run(flags, 0).stdout;
        assert_contains(&text, "18446744073709551615");
        assert_contains(&text, "-9007199254740993");
    }
}

fn the_library_takes_wide_integers() {
    let source = "override u: u64; override f: f32;
        @compute @workgroup_size(u32(u - 9007199254740990), u32(f)) fn main() {}";
    let mut language = wgslc::ModuleOptions::default();
    language.enabled_extensions.insert("int64".parse().unwrap());
    let module = wgslc::Module::with_options("a.wgsl", source, &language).unwrap();
    let mut options = wgslc::Options::default();
    options
        .integer_overrides
        .extend([("u".to_owned(), 9_007_199_254_740_993), ("f".to_owned(), 5)]);
    let output = module.compile(wgslc::Target::Spirv, &options).unwrap();
    assert_eq!(output.entry_points[0].workgroup_size, [3, 5, 1]);
}
