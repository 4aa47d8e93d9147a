//! What the safety measures cost, and what their flags drop. `test/run` checks what they compute.

use crate::sandbox::{Sandbox, assert_contains};

crate::trials![
    a_provably_safe_kernel_pays_nothing,
    a_near_miss_keeps_its_check,
    arithmetic_guards_can_be_dropped,
    a_negative_remainder_is_not_a_guard,
    an_unguarded_division_stays_behind_its_test,
];

const FORMATS: [&str; 4] = ["spvasm", "msl", "hlsl", "glsl"];
const UNCHECKED: &str = "--no-bounds-checks --no-loop-guards";

/// Each workgroup smooths a tile of samples for some rounds, and adds it up.
const KERNEL: &str = "
    const WEIGHTS = array(0.25, 0.5, 0.25);
    @group(0) @binding(0) var<storage> samples: array<f32>;
    @group(0) @binding(1) var<storage, read_write> sums: array<f32>;
    @group(0) @binding(2) var<uniform> rounds: u32;
    var<workgroup> tile: array<f32, 64>;

    @compute @workgroup_size(64)
    fn main(@builtin(local_invocation_index) lane: u32, @builtin(workgroup_id) group: vec3u) {
        let row = group.x;
        let at = row * 64 + lane;
        if at < arrayLength(&samples) { tile[lane] = samples[at]; }
        for (var turn = 0u; turn < rounds; turn++) {
            workgroupBarrier();
            var smoothed = 0.0;
            for (var tap = 0; tap < 3; tap++) {
                smoothed += WEIGHTS[tap] * tile[clamp(i32(lane) + tap - 1, 0, 63)];
            }
            workgroupBarrier();
            tile[lane] = smoothed;
        }
        for (var stride = 32u; stride > 0; stride >>= 1) {
            workgroupBarrier();
            if lane < stride { tile[lane] += tile[lane + stride]; }
        }
        if lane != 0 || row >= arrayLength(&sums) { return; }
        sums[row] = tile[0];
    }";

fn translate(source: &str, format: &str, flags: &str) -> String {
    let sandbox = Sandbox::new(&[("a.wgsl", source)]);
    sandbox.run(&format!("a.wgsl -o a.{format} {flags}"), 0);
    sandbox.read(&format!("a.{format}"))
}

fn a_provably_safe_kernel_pays_nothing() {
    for format in FORMATS {
        assert_eq!(translate(KERNEL, format, ""), translate(KERNEL, format, UNCHECKED));
    }
}

fn a_near_miss_keeps_its_check() {
    for (safe, miss) in [
        ("at < arrayLength(&samples)", "at <= arrayLength(&samples)"),
        ("row >= arrayLength(&sums)", "row >= arrayLength(&samples)"),
        ("turn < rounds", "turn <= rounds"),
        ("tap < 3", "tap < 4"),
        ("0, 63)", "-1, 63)"),
        ("stride = 32u", "stride = 33u"),
        ("@workgroup_size(64)", "@workgroup_size(65)"),
    ] {
        let source = KERNEL.replace(safe, miss);
        for format in FORMATS {
            let checked = translate(&source, format, "");
            assert!(checked != translate(&source, format, UNCHECKED), "`{miss}` in {format}");
        }
    }
}

/// `body` among variables whose values are unknown.
fn arithmetic(body: &str) -> String {
    format!(
        "var<private> i: i32; var<private> u: u32; var<private> f: f32;
        @compute @workgroup_size(1) fn main() {{ {body} }}"
    )
}

fn arithmetic_guards_can_be_dropped() {
    for statement in [
        "u = u / u;",
        "u %= u;",
        "i = i / i;",
        "u = u >> u;",
        "i <<= u;",
        "i = int(f);",
        "i = i * i;",
        "i = -i;",
        "i = abs(i);",
    ] {
        let source = arithmetic(&statement.replace("int", "i32"));
        assert!(!translate(&source, "hlsl", "").contains(statement), "{statement}");
        assert_contains(&translate(&source, "hlsl", "--no-arithmetic-guards"), statement);
    }
}

fn a_negative_remainder_is_not_a_guard() {
    for format in FORMATS {
        let code = translate(&arithmetic("i = i % i;"), format, "--no-arithmetic-guards");
        assert_contains(&code, "signed_remainder");
    }
}

fn an_unguarded_division_stays_behind_its_test() {
    let source = "@group(0) @binding(0) var<storage, read_write> u: u32;
        @compute @workgroup_size(1) fn main() { let n = u; u = u32(n != 0 && 100 / n > 1); }";
    assert!(!translate(source, "spvasm", "").contains("OpBranchConditional"));
    for flags in ["--no-arithmetic-guards", "--no-arithmetic-guards -O"] {
        let code = translate(source, "spvasm", flags);
        let (_, branch) = code.split_once("OpBranchConditional").expect("a branch");
        assert_contains(branch, "OpUDiv");
    }
}
