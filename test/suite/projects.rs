//! A folder whose shaders each have their own options: sections, variants and `auto` versions.

use crate::sandbox::{Sandbox, assert_contains};

crate::trials![
    sections_apply_by_glob_and_in_order,
    an_inner_table_undoes_a_switch,
    each_variant_has_its_outputs,
    named_outputs_take_one_variant,
    a_failing_variant_is_named,
    each_variant_has_its_snapshots,
    shaders_and_targets_can_be_skipped,
    included_parts_need_not_stand_alone,
    mistakes_in_tables_have_their_place,
    auto_gives_the_oldest_version,
    stages_that_are_linked_share_a_version,
    a_refusal_suggests_auto_and_spares_other_outputs,
];

const SIZED: &str = "@compute @workgroup_size(N) fn main() {}";
const PLAIN: &str = "@compute @workgroup_size(1) fn main() {}";
const HALF: &str = "enable f16; @group(0) @binding(0) var<storage, read_write> h: f16;
@compute @workgroup_size(1) fn main() { h *= h; }";

const VARIANTS: &str = "
[shader.'a.wgsl']
define = 'N=2'
variant.default = {}
variant.wide.define = 'N=3'
variant.tall.msl.define = 'N=4'
";

/// The `N` that an output in HLSL or in SPIR-V's assembly was made with.
fn size(sandbox: &Sandbox, file: &str) -> u32 {
    let code = sandbox.read(file);
    let (_, rest) = code.split_once("LocalSize ").or(code.split_once("numthreads(")).unwrap();
    rest.split([' ', ',']).next().unwrap().parse().unwrap()
}

fn with_variants() -> Sandbox {
    Sandbox::new(&[("s/a.wgsl", SIZED), ("s/b.wgsl", PLAIN), ("w.toml", VARIANTS)])
}

fn sections_apply_by_glob_and_in_order() {
    let options = "
        define = 'N=1'
        hlsl.define = 'N=9'
        [shader.'../s/*.wgsl']
        define = 'N=2'
        [shader.'../s/sky/']
        define = 'N=3'
        [shader.'[cd].wgsl']
        define = 'N=4'
        spirv.define = 'N=5'
        [shader.'../s/skies/*']";
    let names = ["a", "far/b", "sky/low/b", "sky/c"];
    let sandbox = Sandbox::new(&[("c/w.toml", options)]);
    names.iter().for_each(|name| sandbox.write(&format!("s/{name}.wgsl"), SIZED));
    let outcome = sandbox.run("./s --config c/w.toml --out-dir o --format spvasm,hlsl", 0);
    assert_eq!(outcome.stderr, "warning: c/w.toml: no file matches `../s/skies/*`\n");
    let sizes = |suffix| names.map(|name| size(&sandbox, &format!("o/{name}.{suffix}")));
    assert_eq!((sizes("spvasm"), sizes("hlsl")), ([2, 1, 3, 5], [2, 9, 3, 4]));
    sandbox.run("s/sky/c.wgsl --config c/w.toml -o c.hlsl -D N=7", 0);
    assert_eq!(size(&sandbox, "c.hlsl"), 7);
}

fn an_inner_table_undoes_a_switch() {
    let options = "debug-info = true\n[shader.'*']\ndebug-info = false\nmsl.debug-info = true";
    let sandbox = Sandbox::new(&[("a.wgsl", HALF), ("w.toml", options)]);
    sandbox.run("a.wgsl --config w.toml -o a.metal -o a.spvasm", 0);
    assert!(
        sandbox.read("a.metal").contains("#line") && !sandbox.read("a.spvasm").contains("OpLine")
    );
}

fn each_variant_has_its_outputs() {
    let sandbox = with_variants();
    sandbox.run("s --config w.toml --out-dir o --format hlsl --depfile d", 0);
    let names = ["a.hlsl", "a.tall.hlsl", "a.wide.hlsl", "b.hlsl"];
    assert_eq!(sandbox.tree("o"), names);
    assert_eq!(names.map(|name| size(&sandbox, &format!("o/{name}"))), [2, 2, 3, 1]);
    assert_contains(&sandbox.read("d"), "o/a.wide.hlsl: s/a.wgsl w.toml");

    sandbox.run("s --config w.toml --out-dir p --variant wide,tall", 0);
    assert_eq!(sandbox.tree("p"), ["a.tall.spv", "a.wide.spv"]);
    let stderr = sandbox.run("s --config w.toml --out-dir p --variant wider", 2).stderr;
    assert_contains(&stderr, "did you mean `wide`?");

    sandbox.write("s/a.wide.wgsl", PLAIN);
    let stderr = sandbox.run("s --config w.toml --out-dir q", 2).stderr;
    assert_contains(&stderr, "the variant `wide` of `s/a.wgsl`");
}

fn named_outputs_take_one_variant() {
    let sandbox = with_variants();
    for (flags, expected) in [("", 2), ("--variant wide", 3)] {
        sandbox.run(&format!("s/a.wgsl --config w.toml -o a.hlsl {flags}"), 0);
        assert_eq!(size(&sandbox, "a.hlsl"), expected);
    }
    sandbox.run("s/b.wgsl --config w.toml --variant wide", 2);
    sandbox.write("w.toml", VARIANTS.replace("default", "small"));
    assert_contains(&sandbox.run("s/a.wgsl --config w.toml", 2).stderr, "it has small, wide, tall");
}

fn a_failing_variant_is_named() {
    let sandbox = with_variants();
    sandbox.write("w.toml", VARIANTS.replace("N=3", "N=0"));
    let stderr = sandbox.run("--check s --config w.toml", 1).stderr;
    assert!(stderr.ends_with("the variant `wide` of `s/a.wgsl` fails\n"), "{stderr}");
    sandbox.run("s --config w.toml --out-dir o", 1);
    assert_eq!(sandbox.tree("o"), ["a.spv", "a.tall.spv", "b.spv"]);
}

fn each_variant_has_its_snapshots() {
    let sandbox = with_variants();
    let command = "snapshot s --config w.toml --target hlsl";
    sandbox.run(&format!("{command} --update"), 0);
    assert_eq!(size(&sandbox, "s/a.wgsl.expected.wide.hlsl"), 3);
    assert_eq!(sandbox.run(command, 0).stdout, "4 matched\n");
    assert_eq!(sandbox.run(&format!("{command} --variant tall"), 0).stdout, "1 matched\n");
    // A run that knows of no variants leaves their files alone.
    assert_eq!(sandbox.run("snapshot s --target hlsl -D N=2", 0).stdout, "2 matched\n");

    sandbox.write("w.toml", VARIANTS.replace("variant.tall", "#"));
    assert_contains(&sandbox.run(command, 1).stdout, "orphaned: s/a.wgsl.expected.tall.hlsl");
}

fn shaders_and_targets_can_be_skipped() {
    let options = "
        variant.x = {}
        variant.y = {}
        shader.'bad.wgsl'.skip = true
        shader.'a.wgsl'.msl.skip = true
        shader.'b.wgsl'.variant.y.skip = true";
    let files =
        [("s/a.wgsl", PLAIN), ("s/b.wgsl", PLAIN), ("s/bad.wgsl", "?"), ("w.toml", options)];
    let sandbox = Sandbox::new(&files);
    sandbox.run("s --config w.toml --out-dir o --format spirv,msl", 0);
    assert_eq!(sandbox.tree("o"), ["a.x.spv", "a.y.spv", "b.x.metal", "b.x.spv"]);
    sandbox.run("--check s --config w.toml", 0);
    sandbox.run("s/bad.wgsl --config w.toml --variant x -o a.spv", 1);
}

fn included_parts_need_not_stand_alone() {
    let main = format!("const ONE = 1;\n#import part\n{SIZED}");
    let sandbox = Sandbox::new(&[("s/a.wgsl", &main), ("s/part.wgsl", "const N = ONE;")]);
    sandbox.run("s --preprocess --out-dir o", 0);
    assert_eq!(sandbox.tree("o"), ["a.spv"]);
    sandbox.run("snapshot s --preprocess --target msl --update", 0);
    assert_eq!(sandbox.tree("s"), ["a.wgsl", "a.wgsl.expected.msl", "part.wgsl"]);

    sandbox.write("s/part.wgsl", "const N = ONE; @fragment fn other() {}");
    sandbox.run("--check s --preprocess", 1);
}

fn mistakes_in_tables_have_their_place() {
    let sandbox = with_variants();
    for (text, message) in [
        ("[shader.a.wgsl]", "1:11: there is no table `wgsl`, and a glob needs quotes"),
        ("[shader.'a/***']", "1:9: this is no glob"),
        ("[shader]\nsimplify = true", "2:1: `shader` holds only tables"),
        ("[[variant]]", "`variant` holds only tables"),
        ("[variant.'../a']", "1:10: a variant's name"),
        ("[variant.a.variant.b]", "1:12: `variant` cannot stand here"),
        ("[variant.a.shader.b]", "1:12: `shader` belongs at the top"),
        ("[variants.a]", "did you mean `variant`?"),
        ("[shader.a]\nskip = 1", "2:8: `skip` is `true` or `false`"),
    ] {
        sandbox.write("w.toml", text);
        assert_contains(&sandbox.run("s/b.wgsl --config w.toml", 2).stderr, message);
    }
}

fn auto_gives_the_oldest_version() {
    let wave = "enable subgroups; @group(0) @binding(0) var<storage, read_write> n: u32;
                @compute @workgroup_size(4) fn main() { n = subgroupAdd(n); }";
    let texels = "@group(0) @binding(0) var t: texture_storage_2d<r32uint, atomic>;
                  @compute @workgroup_size(1) fn main() { textureAtomicAdd(t, vec2(0), 1u); }";
    for (shader, format, flag, choice, oldest) in [
        (PLAIN, "hlsl", "shader-model", "auto", "6.0"),
        (HALF, "hlsl", "shader-model", "auto", "6.2"),
        (HALF, "dxilasm", "shader-model", "auto", "6.2"),
        (PLAIN, "spvasm", "spirv-version", "auto", "1.0"),
        (wave, "spvasm", "spirv-version", "auto", "1.3"),
        (PLAIN, "msl", "msl-version", "auto", "2.3"),
        (texels, "msl", "msl-version", "auto", "3.1"),
        ("@fragment fn main() {}", "glsl", "glsl-version", "auto", "300es"),
        (PLAIN, "glsl", "glsl-version", "auto", "310es"),
        ("@fragment fn main() {}", "glsl", "glsl-version", "auto-desktop", "330"),
    ] {
        let sandbox = Sandbox::new(&[("a.wgsl", shader)]);
        let command = format!("a.wgsl --enable texture_atomics --format {format} --{flag}");
        let code = |rest| sandbox.run(&format!("{command} {rest}"), 0);
        assert_eq!(code(format!("{choice} --reflect r.json")).stdout, code(oldest.into()).stdout);
        assert_contains(&sandbox.read("r.json"), &format!("\"version\": \"{oldest}\""));
    }
    let sandbox = Sandbox::new(&[("a.wgsl", HALF), ("w.toml", "shader-model = 'auto'")]);
    sandbox.run("a.wgsl --config w.toml -o a.hlsl", 0);
    sandbox.run("a.wgsl --config w.toml -o a.hlsl --shader-model 6.0", 1);
}

fn stages_that_are_linked_share_a_version() {
    let shader = "@group(0) @binding(0) var<storage> color: vec4f;
        @vertex fn v() -> @builtin(position) vec4f { return vec4f(); }
        @fragment fn f() -> @location(0) vec4f { return color; }";
    let sandbox = Sandbox::new(&[("a.wgsl", shader)]);
    sandbox.run("a.wgsl --glsl-version auto -o a.vert -o a.frag", 0);
    for file in ["a.vert", "a.frag"] {
        assert_contains(&sandbox.read(file), "#version 310 es");
    }
}

fn a_refusal_suggests_auto_and_spares_other_outputs() {
    let sandbox = Sandbox::new(&[("s/a.wgsl", HALF), ("o/a.hlsl", "earlier")]);
    let stderr = sandbox.run("s --out-dir o --format hlsl,spirv,reflection --depfile d", 1).stderr;
    assert_contains(&stderr, "`--shader-model auto`");
    assert_eq!(sandbox.tree("o"), ["a.hlsl", "a.json", "a.spv"]);
    assert_eq!(sandbox.read("o/a.hlsl"), "earlier");
    sandbox.run("s/a.wgsl -o a.spv -o a.hlsl", 1);
    assert_eq!(sandbox.listing(), ["o", "s"]);
}
