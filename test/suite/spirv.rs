//! What the SPIR-V backend promises beyond its expectation files.

use crate::sandbox::{Sandbox, assert_contains};

crate::trials![
    workgroup_variables_are_zeroed_before_one_barrier,
    a_constant_table_is_declared_once,
    a_long_chain_does_not_nest,
    a_long_name_is_cut_short,
    a_limit_of_the_target_is_named,
    exponential_workgroup_copies_are_refused,
    reconvergence_is_edited_in_a_binary,
    only_a_whole_binary_is_edited,
];

const OUT: &str = "@group(0) @binding(0) var<storage, read_write> out: array<u32>;";

fn compute(declarations: &str, body: &str) -> Sandbox {
    let source =
        format!("{OUT}\n{declarations}\n@compute @workgroup_size(1) fn main() {{ {body} }}");
    Sandbox::new(&[("a.wgsl", &source)])
}

fn lines(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(|index| line(index) + "\n").collect()
}

fn workgroup_variables_are_zeroed_before_one_barrier() {
    let source = include_str!("../tint/var/uses/many_workgroup_vars.wgsl");
    let assembly = Sandbox::new(&[("a.wgsl", source)]).run("a.wgsl", 0).stdout;
    let instructions: Vec<_> = assembly.lines().map(str::trim).collect();
    let null =
        instructions.iter().find_map(|line| line.strip_suffix(" = OpConstantNull %mat2v2float"));

    let barrier = "OpControlBarrier %uint_2 %uint_2 %uint_264";
    let stores = lines(100, |index| format!("OpStore %m{index:02} {}", null.unwrap()));
    assert_contains(&instructions.join("\n"), &(stores + barrier));
    assert_eq!(assembly.matches("OpControlBarrier").count(), 1);
    assert_eq!(assembly.matches("OpStore").count(), 200);
    assert_eq!(assembly.matches("OpVariable").count(), 100);
    for index in 0..100 {
        assert_contains(&assembly, &format!("OpName %m{index:02} \"m{index:02}\""));
        let variable = format!("%m{index:02} = OpVariable %_ptr_Workgroup_mat2v2float Workgroup");
        assert_contains(&assembly, &variable);
    }
}

fn a_constant_table_is_declared_once() {
    let uses = lines(20, |index| format!("out[{index}] = table[out[{index}]];"));
    let assembly = compute("const table = array(3u, 1u, 4u);", &uses).run("a.wgsl", 0).stdout;
    assert_eq!(assembly.matches("OpConstantComposite").count(), 1);
    assert_eq!(assembly.matches("OpVariable").count(), 2);
    assert_eq!(assembly.matches("OpStore").count(), 20);
}

/// Nested, it would pass the limit of 1,023 constructs, which the backend reports.
fn a_long_chain_does_not_nest() {
    let arms = lines(1500, |index| format!("if x == {index} {{ out[1] = {index}; }} else"));
    let assembly = compute("", &format!("let x = out[0]; {arms} {{}}")).run("a.wgsl", 0).stdout;
    assert_eq!(assembly.matches("OpIEqual").count(), 1500);
}

fn a_long_name_is_cut_short() {
    let name = format!("a{}", "é".repeat(150_000));
    let assembly = compute(&format!("var<private> {name}: u32;"), &format!("{name} = 1;"));
    assert_contains(&assembly.run("a.wgsl", 0).stdout, &format!(" \"{}\"\n", &name[..1023]));
}

fn a_limit_of_the_target_is_named() {
    let name = "a".repeat(270_000);
    let sandbox = Sandbox::new(&[("a.wgsl", &format!("@fragment fn {name}() {{}}"))]);
    assert_contains(&sandbox.run("a.wgsl", 1).stderr, "SPIR-V allows at most 65531 words");
}

fn exponential_workgroup_copies_are_refused() {
    let structures =
        lines(18, |index| format!("struct S{} {{ a: S{index}, b: S{index} }}", index + 1));
    let variables = "@group(1) @binding(0) var<storage> given: S18; var<workgroup> kept: S18;";
    let sandbox =
        compute(&format!("struct S0 {{ a: u32 }} {structures} {variables}"), "kept = given;");
    assert_contains(&sandbox.run("a.wgsl", 1).stderr, "use SPIR-V 1.4 or later");
    assert_contains(&sandbox.run("a.wgsl --spirv-version 1.4", 0).stdout, "OpCopyLogical");
}

fn reconvergence_is_edited_in_a_binary() {
    let sandbox = compute("@fragment fn paint() {}", "out[0] = 1;");
    let bytes = |name| std::fs::read(sandbox.path(name)).unwrap();
    sandbox.run("a.wgsl -o plain.spv", 0);
    sandbox.run("a.wgsl -o direct.spv --maximal-reconvergence add", 0);
    sandbox.run("plain.spv -o once.spv --maximal-reconvergence add", 0);
    sandbox.run("once.spv -o twice.spv --maximal-reconvergence add", 0);
    sandbox.run("twice.spv -o undone.spv --maximal-reconvergence remove", 0);
    assert_ne!(bytes("once.spv"), bytes("plain.spv"));
    assert_eq!(bytes("once.spv"), bytes("direct.spv"));
    assert_eq!(bytes("twice.spv"), bytes("once.spv"));
    assert_eq!(bytes("undone.spv"), bytes("plain.spv"));
}

fn only_a_whole_binary_is_edited() {
    let sandbox = compute("", "out[0] = 1;");
    sandbox.run("a.wgsl -o a.spv", 0);
    let module = std::fs::read(sandbox.path("a.spv")).unwrap();
    sandbox.write("cut.spv", &module[..module.len() - 1]);
    sandbox.write("text.spv", "; SPIR-V");
    for (arguments, status, message) in [
        ("cut.spv -o b.spv --maximal-reconvergence add", 1, "the SPIR-V module is truncated"),
        ("text.spv -o b.spv --maximal-reconvergence add", 1, "not a SPIR-V module"),
    ] {
        assert_contains(&sandbox.run(arguments, status).stderr, message);
    }
    assert_eq!(sandbox.listing(), ["a.spv", "a.wgsl", "cut.spv", "text.spv"]);
}
