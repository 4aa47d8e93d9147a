//! Host code from the command line. `test/judges/host-code` compiles and runs it.

use crate::sandbox::{Sandbox, assert_contains};

crate::trials![
    each_language_is_as_it_was,
    a_folder_has_host_code_for_its_libraries,
    a_prefix_starts_every_name_in_c,
    constants_cannot_multiply_a_long_name,
];

fn each_language_is_as_it_was() {
    let sandbox = Sandbox::new(&[("scene.wgsl", include_str!("../host_code/scene.wgsl"))]);
    assert_eq!(sandbox.run("scene.wgsl -o o.rs -o o.ts -o o.h", 0).stderr, "");
    insta::with_settings!({
        snapshot_path => "../../snapshots/host_code",
        prepend_module_to_snapshot => false,
        omit_expression => true,
    }, {
        for (language, file) in [("rust", "o.rs"), ("typescript", "o.ts"), ("c", "o.h")] {
            insta::assert_snapshot!(language, sandbox.read(file));
        }
    });
}

fn a_folder_has_host_code_for_its_libraries() {
    let sandbox = Sandbox::new(&[("in/light.wgsl", "struct Light { color: vec3f }")]);
    sandbox.run("in --out-dir out --format spirv,rust,typescript,c", 0);
    assert_eq!(sandbox.tree("out"), ["light.h", "light.rs", "light.ts"]);
}

fn a_prefix_starts_every_name_in_c() {
    let source = "const N = 2; struct S { a: f32 } @compute @workgroup_size(N) fn main() {}";
    let sandbox = Sandbox::new(&[("in.wgsl", source)]);
    sandbox.run("in.wgsl -o o.h --c-prefix sky_", 0);
    for part in ["} sky_S;", "  float a;", "enum { sky_N = 2 };", "SKY_MAIN_WORKGROUP_SIZE[3]"] {
        assert_contains(&sandbox.read("o.h"), part);
    }
    assert_contains(&sandbox.run("in.wgsl -o o.h --c-prefix a;b", 1).stderr, "cannot start a name");
}

fn constants_cannot_multiply_a_long_name() {
    let name = "n".repeat(900);
    let source = format!("struct S {{ {name}: f32 }} const many = array<S, 60000>();");
    let sandbox = Sandbox::new(&[("in.wgsl", &source)]);
    assert_contains(&sandbox.run("in.wgsl -o o.ts", 1).stderr, "limit-exceeded");
}
