//! The budget of work: what has a linear answer gets one, and the rest is refused at its cause.
//! `test/judges/stress` measures the time and memory.

use fastrand::Rng;
use wgslc::{Diagnostics, Module, ModuleOptions, Options, Target};

use crate::properties::{checks, for_each_valid_input};
use crate::sandbox::{Sandbox, assert_contains};

crate::trials![
    any_budget_gives_the_whole_output_or_a_placed_error,
    any_budget_for_checking_gives_the_verdict_or_a_placed_error,
    work_grows_with_the_source_where_output_could_be_quadratic,
    a_pipeline_costs_what_its_entry_point_uses,
    shared_parts_of_a_constant_are_written_once,
    a_huge_zero_in_a_constant_is_not_spelled_out,
    uniformity_follows_many_mixed_pointers,
    doubling_copies_of_a_function_are_refused_at_the_call,
    reflection_leaves_out_only_the_value_that_is_too_large,
    reflection_of_a_long_name_in_many_members_is_refused,
    the_flag_sets_the_budget,
    the_files_of_glsl_share_one_budget,
];

const TARGETS: [Target; 4] = [Target::SpirvAssembly, Target::Msl, Target::Hlsl, Target::Glsl];

fn each(count: usize, item: impl Fn(usize) -> String) -> String {
    (0..count).map(item).collect()
}

fn kernel(declarations: &str, body: &str) -> String {
    format!(
        "@group(0) @binding(0) var<storage, read_write> out: array<u32, 4>;
        {declarations}
        @compute @workgroup_size(1) fn main() {{ {body} }}"
    )
}

fn members(count: usize) -> String {
    each(count, |i| format!("m{i}: u32,"))
}

fn compile(source: &str, target: Target) -> Result<wgslc::Output, Diagnostics> {
    Module::new("in.wgsl", source).unwrap().compile(target, &Options::default())
}

fn any_budget_gives_the_whole_output_or_a_placed_error() {
    for_each_valid_input(|source, module, _| {
        let mut rng = Rng::with_seed(source.len() as u64);
        let options = checks::draw_options(module, source, &mut rng);
        checks::any_budget_is_kept(module, &options, &mut rng);
    });
}

fn any_budget_for_checking_gives_the_verdict_or_a_placed_error() {
    let source = kernel(
        "fn swap(a: ptr<function, u32>, b: ptr<function, u32>) { let t = *a; *a = *b; *b = t; }",
        "var a = out[0]; var b = 0u; loop { swap(&a, &b); if b > 0 { break; } workgroupBarrier(); }",
    );
    let mut codes: Vec<_> = (0..1000)
        .map(|budget| {
            let mut options = ModuleOptions::default();
            options.budget = Some(4 * budget);
            let errors = Module::with_options("in.wgsl", &source, &options).unwrap_err();
            assert!(errors.len() == 1 && errors[0].location.is_some(), "{errors}");
            errors[0].code
        })
        .collect();
    codes.dedup();
    assert_eq!(codes, ["limit-exceeded", "non-uniform"]);
}

fn work_grows_with_the_source_where_output_could_be_quadratic() {
    let privates_share_a_table = |n| {
        let table = format!("const table = array({});", each(n, |i| format!("{i}u,")));
        let privates = each(n, |i| format!("var<private> p{i} = table;"));
        kernel(&(table + &privates), &each(n, |i| format!("out[0] += p{i}[out[1]];")))
    };
    let zeroed_locals = |n| {
        kernel(&format!("struct S {{ {} }}", members(n)), &"{ var v: S; out[0] = v.m0; }".repeat(n))
    };
    let returns = |n| {
        let outputs = each(n, |i| format!("@location({i}) m{i}: f32,"));
        let returns = each(n, |i| format!("if x == {i} {{ return v; }}"));
        format!(
            "struct V {{ @builtin(position) p: vec4f, {outputs} }}
            @vertex fn main(@builtin(vertex_index) x: u32) -> V {{ var v: V; {returns} return v; }}"
        )
    };
    let passed_globals = |n| {
        let declare = |i| format!("@group(1) @binding({i}) var t{i}: texture_2d<u32>;");
        let uses = each(n / 8, |i| format!("out[0] += textureDimensions(t{i}).x;"));
        kernel(&format!("{} fn f() {{ {uses} }}", each(n / 8, declare)), &"f();".repeat(n))
    };
    let copied_buffers = |n| {
        let buffers =
            each(n, |i| format!("@group(1) @binding({i}) var<storage, read_write> b{i}: S;"));
        let copies = each(n - 1, |i| format!("b{i} = b{};", i + 1));
        kernel(&format!("struct S {{ {} }} {buffers}", members(n)), &copies)
    };
    let zeroing = |n| {
        let atomics = each(n, |i| format!("m{i}: atomic<u32>,"));
        let kernels =
            each(n, |i| format!("@compute @workgroup_size({i} + 1) fn e{i}() {{ _ = &w; }}"));
        format!("struct S {{ {atomics} }} var<workgroup> w: S; {kernels}")
    };
    let check = |name, targets: &[Target], shape: &dyn Fn(usize) -> String| {
        for &target in targets {
            let [small, large] = [300, 900].map(|n| compile(&shape(n), target).unwrap().work);
            assert!(large < 4 * small, "{name} for {target:?} takes {small}, then {large}");
        }
    };
    check("a shared table", &TARGETS, &privates_share_a_table);
    check("zeroed locals", &TARGETS, &zeroed_locals);
    // Direct3D has too few registers for these outputs.
    check("returns", &[Target::SpirvAssembly, Target::Msl, Target::Glsl], &returns);
    check("passed globals", &[Target::Msl], &passed_globals);
    check("copied buffers", &[Target::Hlsl], &copied_buffers);
    check("zeroing", &TARGETS[..3], &zeroing);
}

fn a_pipeline_costs_what_its_entry_point_uses() {
    let entry_point = |i| {
        format!(
            "struct S{i} {{ a: vec4f, b: array<vec4f, {i} + 1> }}
            const K{i} = vec4f({i}, 1, 2, 3);
            override o{i} = 1.0;
            @group(0) @binding({i}) var<uniform> u{i}: S{i};
            @group(1) @binding({i}) var t{i}: texture_2d<f32>;
            @group(2) @binding({i}) var s{i}: sampler;
            @fragment fn e{i}() -> @location(0) vec4f {{
                return textureSample(t{i}, s{i}, u{i}.a.xy) * K{i} * o{i};
            }}"
        )
    };
    let modules = [100, 900].map(|n| Module::new("in.wgsl", &each(n, entry_point)).unwrap());
    let mut options = Options::default();
    options.entry_point = Some("e50".to_owned());
    for target in TARGETS.into_iter().chain([Target::Dxil]) {
        let [few, many] = modules.each_ref().map(|it| it.compile(target, &options).unwrap());
        assert_eq!((few.work, few.code), (many.work, many.code), "{target:?}");
    }
}

fn shared_parts_of_a_constant_are_written_once() {
    let doubled = each(18, |i| format!("const c{} = array(c{i}, c{i});", i + 1));
    let source = kernel(&format!("const c0 = array(1u, 2u); {doubled}"), "var v = c18;");
    for target in TARGETS {
        let length = compile(&source, target).unwrap().as_bytes().len();
        assert!(length < 30_000, "{target:?} takes {length} bytes");
    }
}

fn a_huge_zero_in_a_constant_is_not_spelled_out() {
    let declarations = "alias Z = array<u32, 1000000>; struct T { a: Z, b: u32 }
        var<private> p = T(Z(), 1);";
    let source = kernel(declarations, "var v = T(Z(), 2); out[0] = v.b + p.b;");
    for target in TARGETS {
        let length = compile(&source, target).unwrap().as_bytes().len();
        assert!(length < 5000, "{target:?} takes {length} bytes");
    }
}

fn uniformity_follows_many_mixed_pointers() {
    let verdict = |varying: usize| {
        let (parameters, arguments) =
            (each(255, |i| format!("p{i}: P,")), each(255, |i| format!("&v{i},")));
        let (sum, spread) =
            (each(200, |i| format!("*p{i} +")), each(255, |i| format!("*p{i} += sum;")));
        let mix = format!(
            "alias P = ptr<function, u32>; fn mix({parameters}) {{ let sum = {sum} 0; {spread} }}"
        );
        let variables = each(255, |i| format!("var v{i} = 0u;"));
        let calls = format!("mix({arguments});").repeat(40);
        let body = format!(
            "{variables} v{varying} = out[0]; {calls} if v254 > 0 {{ workgroupBarrier(); }}"
        );
        Module::new("", &kernel(&mix, &body)).err().map(|errors| errors[0].code)
    };
    assert_eq!([199, 200, 254].map(verdict), [Some("non-uniform"), None, Some("non-uniform")]);
}

fn doubling_copies_of_a_function_are_refused_at_the_call() {
    let level = |i| {
        format!(
            "struct S{0} {{ a: S{i}, b: S{i} }}
            fn f{0}(p: ptr<private, S{0}>) {{ f{i}(&p.a); f{i}(&p.b); }}\n",
            i + 1
        )
    };
    let selectors = each(5000, |i| format!("{i},"));
    let declarations = format!(
        "struct S0 {{ a: u32 }} var<private> tree: S13; {}
        fn f0(p: ptr<private, S0>) {{ switch p.a {{ case {selectors} default {{ p.a = 1; }} }} }}",
        each(13, level)
    );
    let errors = compile(&kernel(&declarations, "f13(&tree);"), Target::Spirv).unwrap_err();
    assert_eq!(errors[0].code, "limit-exceeded");
    assert_eq!(errors[0].location.as_ref().map(|place| place.line), Some(3), "{errors}");
}

fn reflection_leaves_out_only_the_value_that_is_too_large() {
    let source = "const flat = array<u32, 1000>();
        const thin = array<array<array<u32, 1>, 1>, 1000000>();
        const after = vec2(1, 2);";
    let reflection = Module::new("", source).unwrap().reflect(&Options::default()).unwrap();
    let told = reflection.constants.iter().map(|it| (it.value.is_some(), it.too_large));
    assert_eq!(told.collect::<Vec<_>>(), [(true, false), (false, true), (true, false)]);
}

fn reflection_of_a_long_name_in_many_members_is_refused() {
    let (name, members) = ("N".repeat(30_000), each(3000, |i| format!("m{i}: A,")));
    let source = format!("struct {name} {{ a: u32 }} alias A = {name}; struct B {{ {members} }}");
    let errors = Module::new("", &source).unwrap().reflect(&Options::default()).unwrap_err();
    assert!(errors[0].code == "limit-exceeded" && errors[0].location.is_some(), "{errors}");
}

fn the_flag_sets_the_budget() {
    let sandbox = Sandbox::new(&[("in.wgsl", &kernel("", "out[out[0]] = 1;"))]);
    sandbox.run("in.wgsl --budget 100000", 0);
    assert_contains(&sandbox.run("in.wgsl --budget 100", 1).stderr, "limit-exceeded");
    assert_contains(&sandbox.run("in.wgsl --check --budget 0", 1).stderr, "limit-exceeded");
}

fn the_files_of_glsl_share_one_budget() {
    let source = each(20, |i| format!("@compute @workgroup_size(1) fn e{i}() {{}}"));
    let sandbox = Sandbox::new(&[("in.wgsl", &source)]);
    sandbox.run("in.wgsl --format glsl --budget 50000 --entry-point e19", 0);
    let all = sandbox.run("in.wgsl --format glsl --budget 50000", 1);
    assert_contains(&all.stderr, "limit-exceeded");
}
