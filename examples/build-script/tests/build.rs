//! What the build script writes, and what it tells Cargo.

#[expect(dead_code, reason = "its `main` is for Cargo")]
#[path = "../build.rs"]
mod script;

use std::fs;

use wgslc_example_build_script::{INVERT, TRIANGLE, orange_paint, triangle};

#[test]
fn the_crate_holds_spirv() {
    for binary in [TRIANGLE, INVERT] {
        assert_eq!(binary[..4], 0x0723_0203_u32.to_le_bytes());
    }
}

#[test]
fn the_host_code_has_the_shaders_layout() {
    let floats = [1.0, 0.0, 0.0, 0.0, 1.0, 0.5, 0.0, 0.0].map(f32::to_le_bytes);
    assert_eq!(orange_paint(), floats.as_flattened());
    assert_eq!(triangle::bindings::paint::BINDING, 2);
}

#[test]
fn every_diagnostic_reaches_cargo_with_its_place() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    fs::write(path("a.wgsl"), "const a = sqr(2.0);").unwrap();
    let warned = "diagnostic(off, no_such_rule); @compute @workgroup_size(1) fn main() {}";
    fs::write(path("b.wgsl"), warned).unwrap();

    let mut told = Vec::new();
    script::compile_folder(folder.path(), folder.path(), &mut told).unwrap();
    let told = String::from_utf8(told).unwrap();
    assert!(told.lines().all(|line| line.starts_with("cargo::")), "{told}");
    for part in [
        "cargo::error=error[unknown-name]: ",
        "a.wgsl:1:11\n",
        "cargo::error=1 │ const a = sqr(2.0);\ncargo::error=  │           ^^^",
        "cargo::error=  = help: did you mean `sqrt`?\n",
        "cargo::warning=warning[unknown-rule]: ",
    ] {
        assert!(told.contains(part), "`{part}` is not in:\n{told}");
    }
    assert_eq!((path("a.spv").exists(), path("b.spv").exists()), (false, true));
}
