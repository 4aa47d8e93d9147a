//! Which calls fuse, and what is refused. `test/run/passes` checks the values that they compute.

use super::lower_cooperation;
use crate::transform::testing::{check, transformed};
use crate::{Extension, Extensions, Module, ModuleOptions, Options, Target};

fn module(body: &str) -> String {
    format!(
        "enable subgroups, wgslc_saturated_cooperation;
        @group(0) @binding(0) var<storage, read_write> out: array<u32, 8>;
        fn total(key: u32, own: u32) -> u32 {{ return key + subgroupAdd(own); }}
        fn alone(key: u32, own: u32) -> u32 {{ return key + own; }}
        fn reads(key: u32, own: u32) -> u32 {{ return out[key]; }}
        fn writes(key: u32, own: u32) -> u32 {{ out[key] = own; return 0; }}
        fn by_key(key: u32, own: u32) -> u32 {{ return subgroupShuffleXor(own, key); }}
        fn by_own(key: u32, own: u32) -> u32 {{ return subgroupShuffleXor(key, own); }}
        fn waits(key: u32, own: u32) -> u32 {{ workgroupBarrier(); return 0; }}
        fn signed(key: i32, own: u32) -> u32 {{ return own; }}
        fn flag(key: bool, own: u32) -> u32 {{ return own; }}
        fn points(key: u32, own: ptr<function, u32>) -> u32 {{ return key; }}
        fn single(key: u32) -> u32 {{ return key; }}
        fn silent(key: u32, own: u32) {{ }}
        fn nested(key: u32) -> u32 {{ return saturatedCooperation(total, alone, key, 1); }}
        @compute @workgroup_size(8) fn main(@builtin(local_invocation_index) i: u32) {{
            {body}
        }}"
    )
    .replace("CALL", "saturatedCooperation")
}

#[test]
fn three_calls_share_one_loop() {
    let body = "let a = CALL(total, alone, i, 1);
        let half = i / 2;
        out[i] = a + CALL(total, alone, half, 2);
        out[7] = CALL(total, alone, i, 3);";
    check!(&module(body), lower_cooperation);
}

#[test]
fn fuses_only_where_nothing_can_tell() {
    for (rest, loops) in [
        ("let b = CALL(total, alone, i, 2);", 1),
        ("out[0] = a; let b = CALL(total, alone, i + 1, 2);", 1),
        ("let sum = subgroupAdd(a); _ = CALL(reads, alone, i, 2);", 1),
        ("let b = CALL(total, alone, a, 2);", 2),
        ("let c = a + 1; let b = CALL(total, alone, i, c);", 2),
        ("var v = 1u; v = 2; let b = CALL(total, alone, v, 2);", 2),
        ("out[0] = 1; let b = CALL(reads, alone, i, 2);", 2),
        ("out[0] = 1; let b = CALL(total, alone, out[1], 2);", 2),
        ("let b = CALL(writes, alone, i, 2);", 2),
        ("let b = CALL(total, writes, i, 2); let c = CALL(total, alone, i, 2);", 3),
        ("workgroupBarrier(); let b = CALL(total, alone, i, 2);", 2),
        ("if i == 0 { return; } let b = CALL(total, alone, i, 2);", 2),
    ] {
        let source = module(&format!("let a = CALL(total, alone, i, 1); {rest}"));
        let dump = transformed(&source, lower_cooperation);
        assert_eq!(dump.matches("subgroupMin").count(), loops, "{rest}");
    }
}

/// The figures of `docs/authors/passes.md`.
#[test]
fn fusion_saves_subgroup_operations() {
    let operations = |inputs: [&str; 3], between: &str| {
        let calls = inputs.map(|input| format!("_ = CALL(alone, alone, {input}, 1);"));
        let dump = transformed(&module(&calls.join(between)), lower_cooperation);
        ["subgroupAdd", "subgroupMin", "subgroupShuffle"].map(|name| dump.matches(name).count())
    };
    assert_eq!(operations(["i"; 3], "workgroupBarrier();"), [3, 3, 3]);
    assert_eq!(operations(["i", "i / 2", "i / 4"], ""), [1, 1, 3]);
    assert_eq!(operations(["i"; 3], ""), [1, 1, 1]);
}

#[test]
fn an_unreachable_call_leaves_no_code() {
    let compile = |body| {
        let module = Module::new("test.wgsl", &module(body)).unwrap();
        module.compile(Target::Spirv, &Options::default()).unwrap().as_bytes().to_vec()
    };
    let plain = compile("return; out[0] = total(i, 1) + alone(i, 1);");
    assert_eq!(compile("return; out[0] = CALL(total, alone, i, 1);"), plain);
}

#[test]
fn any_control_flow_will_do() {
    let body = "if i < 3 { _ = CALL(by_key, alone, i, i) + nested(i); }";
    Module::new("test.wgsl", &module(body)).unwrap();
}

#[test]
fn wrong_uses_are_explained() {
    for (body, message) in [
        ("_ = CALL(total, alone, i);", "takes 4 arguments, but is given 3"),
        ("CALL(total, alone, i, i);", "must be used"),
        ("_ = CALL(i, alone, i, i);", "`i` is a value, not a function"),
        ("_ = CALL(max, alone, i, i);", "`max` is a builtin function"),
        ("_ = CALL(total, alone(1, 2), i, i);", "is not the name of a function"),
        ("_ = CALL(main, alone, i, i);", "`main` is an entry point"),
        ("_ = CALL(total, signed, i, i);", "must have one signature"),
        ("_ = CALL(flag, flag, true, i);", "not a numeric scalar or vector"),
        ("var v = i; _ = CALL(points, points, i, &v);", "not constructible"),
        ("_ = CALL(single, single, i, i);", "does not take two parameters"),
        ("_ = CALL(silent, silent, i, i);", "returns nothing"),
        ("_ = CALL(total, alone, 1.5, i);", "type-mismatch"),
        ("_ = CALL(waits, alone, 1, 1);", "whether a subgroup is saturated"),
        ("_ = CALL(by_own, alone, 1, i);", "must be given a uniform last argument"),
        ("if i < 3 { _ = CALL(total, total, i, i); }", "must be called in uniform control flow"),
    ] {
        let errors = Module::new("test.wgsl", &module(body)).unwrap_err().to_string();
        assert!(errors.contains(message), "{body}\n{errors}");
    }
}

#[test]
fn the_extension_is_opt_in_and_can_be_forbidden() {
    let extension = Extension::WgslcSaturatedCooperation;
    let without = module("").replace(", wgslc_saturated_cooperation", "");
    let errors = Module::new("test.wgsl", &without).unwrap_err().to_string();
    assert!(errors.contains("needs the `wgslc_saturated_cooperation` extension"), "{errors}");

    let allowed_extensions = Extensions::all().iter().filter(|&other| other != extension).collect();
    let options = ModuleOptions { allowed_extensions, ..ModuleOptions::default() };
    let errors = Module::with_options("test.wgsl", &module(""), &options).unwrap_err().to_string();
    assert!(errors.contains("the host does not allow"), "{errors}");
}
