//! SPIR-V and GLSL as inputs. `test/judges/import` also runs them, and tries glslang's output.

use crate::sandbox::{Sandbox, assert_contains};

#[cfg(feature = "import")]
crate::trials![
    each_suffix_reaches_every_output,
    a_prepended_file_joins_the_import,
    a_panic_of_the_reader_is_one_error,
];
#[cfg(not(feature = "import"))]
crate::trials![a_build_without_the_feature_says_so];

#[cfg(feature = "import")]
fn each_suffix_reaches_every_output() {
    let sandbox = Sandbox::new(&[
        ("a.vert", include_str!("../import/top_half.vert")),
        ("a.FRAG", include_str!("../import/sample.frag")),
        ("a.comp", include_str!("../import/control_flow.comp")),
    ]);
    for (input, stage) in [("a.vert", "vertex"), ("a.FRAG", "fragment"), ("a.comp", "compute")] {
        sandbox.run(&format!("{input} -o o.spv -o o.metal -o o.hlsl -o o.glsl"), 0);
        assert_contains(&sandbox.run("o.spv --format wgsl", 0).stdout, &format!("@{stage}"));
    }
}

#[cfg(feature = "import")]
fn a_prepended_file_joins_the_import() {
    let sandbox = Sandbox::new(&[
        ("a.frag", include_str!("../import/sample.frag")),
        ("first.wgsl", "@vertex fn corner() -> @builtin(position) vec4f { return vec4f(); }"),
    ]);
    let joined = sandbox.run("a.frag --prepend first.wgsl --format wgsl", 0).stdout;
    assert_contains(&joined, "fn corner(");
    assert_contains(&joined, "@fragment");
}

#[cfg(feature = "import")]
fn a_panic_of_the_reader_is_one_error() {
    let sandbox = Sandbox::new(&[("a.wgsl", "@compute @workgroup_size(1) fn main() {}")]);
    sandbox.run("a.wgsl -o a.spv", 0);
    // Takes the last operand from `OpExecutionMode %main LocalSize 1 1 1`.
    let mut bytes = std::fs::read(sandbox.path("a.spv")).unwrap();
    let at = bytes.chunks(4).position(|word| word == [16, 0, 6, 0]).unwrap() * 4;
    bytes[at + 2] = 5;
    bytes.drain(at + 20..at + 24);
    sandbox.write("b.spv", bytes);
    let stderr = sandbox.run("b.spv -o o.metal", 1).stderr;
    assert_contains(&stderr, "cannot import `b.spv`: it is damaged");
    assert_eq!(stderr.trim_end().lines().count(), 1, "{stderr}");
}

#[cfg(not(feature = "import"))]
fn a_build_without_the_feature_says_so() {
    let stderr = Sandbox::new(&[("a.frag", "")]).run("a.frag -o o.metal", 2).stderr;
    assert_contains(&stderr, "lacks the `import` feature");
}
