//! DXIL on the command line.

use std::fs;

use crate::sandbox::{Sandbox, assert_contains};

crate::trials![
    each_entry_point_gets_a_container,
    it_has_the_options_and_the_slots_of_hlsl,
    a_snapshot_has_it_only_when_asked,
];

const SHADER: &str = "@group(1) @binding(2) var<uniform> color: vec4f;
    @vertex fn place(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f {
        return color * f32(i);
    }
    @fragment fn shade() -> @location(0) vec4f { return color; }";

fn each_entry_point_gets_a_container() {
    let sandbox = Sandbox::new(&[("a.wgsl", SHADER)]);
    sandbox.run("a.wgsl -o a.dxil", 0);
    assert_eq!(sandbox.listing(), ["a.place.dxil", "a.shade.dxil", "a.wgsl"]);
    assert!(fs::read(sandbox.path("a.place.dxil")).unwrap().starts_with(b"DXBC"));
    assert_contains(&sandbox.run("a.wgsl --format dxil", 2).stderr, "`--entry-point`");
}

fn it_has_the_options_and_the_slots_of_hlsl() {
    let sandbox = Sandbox::new(&[("a.wgsl", SHADER), ("a.toml", "[hlsl]\nshader-model = '6.6'")]);
    let flags = "--config a.toml --entry-point place --preset wgpu";
    let outcome = sandbox.run(&format!("a.wgsl --format dxilasm {flags}"), 0);
    assert!(outcome.stdout.starts_with("vs_6_6 place") && outcome.stderr.is_empty());

    sandbox.run(&format!("a.wgsl -o a.hlsl -o a.dxil --reflect a.json {flags}"), 0);
    let reflection: serde_json::Value = serde_json::from_str(&sandbox.read("a.json")).unwrap();
    let [hlsl, dxil] = [0, 1].map(|at| &reflection["outputs"][at]);
    assert_eq!((&dxil["target"], &dxil["entry_points"]), (&"dxil".into(), &hlsl["entry_points"]));
}

fn a_snapshot_has_it_only_when_asked() {
    let sandbox = Sandbox::new(&[("a.wgsl", SHADER)]);
    let expectation = "a.wgsl.expected.dxilasm";
    sandbox.run("snapshot --update .", 0);
    assert!(!sandbox.path(expectation).exists());
    sandbox.run("snapshot --target dxil .", 1);
    sandbox.run("snapshot --target dxil --update .", 0);
    sandbox.run("snapshot .", 0);
    sandbox.write(expectation, "");
    sandbox.run("snapshot .", 1);
}
