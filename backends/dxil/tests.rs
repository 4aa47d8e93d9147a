//! What DXIL promises beyond its expectation files. Only the judges can validate a container.

use crate::{Diagnostics, Module, Options, Output, ShaderModel, Target};

fn kernel(declarations: &str, body: &str) -> String {
    format!(
        "@group(0) @binding(0) var<storage, read_write> out: array<u32, 4>;
        {declarations}
        @compute @workgroup_size(1) fn main() {{ {body} }}"
    )
}

fn compile(source: &str, target: Target, model: ShaderModel) -> Result<Output, Diagnostics> {
    let mut options = Options::default();
    options.hlsl.shader_model = model;
    Module::new("in.wgsl", source).unwrap().compile(target, &options)
}

fn listing(source: &str) -> Result<String, Diagnostics> {
    Ok(compile(source, Target::DxilAssembly, ShaderModel::V6_0)?.text().unwrap().to_owned())
}

/// `f{count}`, where each function's `body` calls the one before it as `F`.
fn chain(count: usize, body: &str) -> String {
    let function =
        |n| format!("fn f{}(x: u32) -> u32 {{ {body} }}", n + 1).replace('F', &format!("f{n}"));
    let functions: String = (0..count).map(function).collect();
    kernel(
        &(functions + "fn f0(x: u32) -> u32 { return x * x; }"),
        &format!("out[0] = f{count}(out[1]);"),
    )
}

#[test]
fn the_container_is_for_the_chosen_model_up_to_the_last_that_we_know() {
    let version = |model| {
        let bytes = compile(&kernel("", ""), Target::Dxil, model).unwrap().as_bytes().into_owned();
        let word = |at: usize| u32::from_le_bytes(bytes[at..at + 4].try_into().unwrap()) as usize;
        assert_eq!((&bytes[..4], word(24)), (&b"DXBC"[..], bytes.len()));
        let last_part = word(32 + 4 * (word(28) - 1));
        word(last_part + 8)
    };
    let models = [ShaderModel::V6_0, ShaderModel::V6_6, ShaderModel::V6_10];
    assert_eq!(models.map(version), [0x5_0060, 0x5_0066, 0x5_0068]);
    let errors = compile(&kernel("", ""), Target::Dxil, ShaderModel::V5_1).unwrap_err();
    assert_eq!(errors[0].code, "unsupported-by-target");
}

#[test]
fn a_container_holds_one_entry_point() {
    let errors = listing(&kernel("@fragment fn other() {}", "")).unwrap_err();
    assert_eq!(errors[0].code, "unsupported-by-target");
}

#[test]
fn a_chain_of_doubling_calls_exhausts_the_budget() {
    for body in ["return F(F(x));", "return F(x) + F(x);"] {
        let errors = listing(&chain(60, body)).unwrap_err();
        assert!(errors[0].code == "limit-exceeded" && errors[0].location.is_some(), "{errors}");
    }
}

#[test]
fn calls_that_nest_too_deeply_are_refused_on_a_small_stack() {
    let run = || {
        assert!(listing(&chain(100, "return F(x) + 1;")).is_ok());
        for body in ["let y = F(x); return y;", "return min(min(min(F(x), 1), 2), 3);"] {
            let errors = listing(&chain(600, body)).unwrap_err();
            assert!(errors[0].code == "unsupported-by-target" && errors[0].location.is_some());
        }
    };
    std::thread::Builder::new().stack_size(2 << 20).spawn(run).unwrap().join().unwrap();
}

#[test]
fn a_large_value_is_copied_by_a_loop() {
    let body =
        "var a: array<vec4u, 10000>; a[out[0]].x = 1; var b = a; b[1].x++; out[0] = b[out[1]].x;";
    let lines = listing(&kernel("", body)).unwrap().lines().count();
    assert!(lines < 100, "{lines}");
}

#[test]
fn what_nothing_reads_is_not_declared() {
    let declarations = "@group(0) @binding(1) var<uniform> index: u32;";
    let text = listing(&kernel(declarations, "var a: array<u32, 9>; a[index] = 1; out[0] = 1;"));
    let declared: Vec<_> =
        text.as_ref().unwrap().lines().skip(1).take_while(|it| !it.is_empty()).collect();
    assert_eq!(declared, ["r0 out: raw buffer at u0, space 0"]);
}

#[test]
fn varyings_that_cannot_share_rows_may_not_fit() {
    let member = |at: usize| {
        let (interpolation, ty) = [("flat", "f32"), ("linear", "vec3f")][usize::from(at > 0)];
        format!("@location({at}) @interpolate({interpolation}) m{at}: {ty},")
    };
    let shader = |count| {
        let members: String = (0..count).map(member).collect();
        format!(
            "struct V {{ @builtin(position) p: vec4f, {members} }} @vertex fn main() -> V {{ return V(); }}"
        )
    };
    assert!(listing(&shader(31)).unwrap().contains("TEXCOORD30: f32x3 at 31.xyz"));
    assert_eq!(listing(&shader(32)).unwrap_err()[0].code, "unsupported-by-target");
}
