use super::{glsl, spirv};
use crate::reflect::Reflection;
use crate::{Module, Options, Stage, Target};

const SCENE: &str = "
    struct Light { colour: vec3f, @size(20) power: f32, turns: array<mat2x2f, 2> }
    @group(1) @binding(2) var<storage> light: Light;
    @group(0) @binding(3) var image: texture_2d<f32>;
    @group(0) @binding(4) var filtering: sampler;
    @vertex fn place(@location(0) at: vec4f) -> @builtin(position) vec4f { return at; }
    @fragment fn shade(@builtin(position) at: vec4f) -> @location(0) vec4f {
        var sum = vec4(light.colour, light.power);
        for (var i = 0; i < 2; i++) { sum += textureSample(image, filtering, light.turns[i] * at.xy); }
        return sum;
    }";

fn binary(source: &str) -> Vec<u8> {
    let output = Module::new("", source).unwrap().compile(Target::Spirv, &Options::default());
    output.unwrap().as_bytes().into_owned()
}

fn reflect(wgsl: &str) -> Reflection {
    Module::new("", wgsl).unwrap().reflect(&Options::default()).unwrap()
}

fn offsets(wgsl: &str, structure: &str) -> Vec<u32> {
    let structs = reflect(wgsl).structs;
    let found = structs.iter().find(|info| info.name == structure).expect(wgsl);
    found.members.iter().map(|member| member.offset).collect()
}

fn fragment(body: &str) -> Result<String, crate::Diagnostics> {
    glsl(
        "a.frag",
        &format!("#version 450\nlayout(location = 0) out vec4 o;\n{body}"),
        Stage::Fragment,
    )
}

#[test]
fn our_spirv_keeps_its_interface_and_its_y() {
    let wgsl = spirv("a.spv", &binary(SCENE)).unwrap();
    let reflection = reflect(&wgsl);
    let bindings = reflection.resources.iter().map(|info| (info.group, info.binding));
    assert_eq!(bindings.collect::<Vec<_>>(), [(0, 3), (0, 4), (1, 2)]);
    let mut names: Vec<_> = reflection.entry_points.iter().map(|entry| &entry.name).collect();
    names.sort();
    assert_eq!(names, ["place", "shade"]);
    assert_eq!(offsets(&wgsl, "Light"), [0, 12, 32]);
    assert!(!wgsl.contains("-("), "{wgsl}");
}

#[test]
fn either_byte_order_is_read() {
    let little = binary(SCENE);
    let big: Vec<_> = little.chunks(4).flat_map(|word| word.iter().rev().copied()).collect();
    assert_eq!(spirv("", &big).unwrap(), spirv("", &little).unwrap());
}

#[test]
fn every_truncation_is_an_error() {
    let whole = binary("@fragment fn main() -> @location(0) f32 { return 1; }");
    for length in 0..whole.len() {
        let errors = spirv("a.spv", &whole[..length]).unwrap_err();
        assert!(errors[0].message.starts_with("cannot import `a.spv`: "), "{errors}");
    }
}

#[test]
fn flipped_bits_give_a_verdict() {
    let whole = binary(SCENE);
    let mut random = fastrand::Rng::with_seed(1);
    let refuses = |_: &u32| {
        let mut damaged = whole.clone();
        damaged[random.usize(..whole.len())] ^= 1 << random.u8(..8);
        spirv("", &damaged).and_then(|wgsl| Module::new("", &wgsl)).is_err()
    };
    assert!((0..1000).filter(refuses).count() > 500);
}

#[test]
fn std140_blocks_keep_their_offsets() {
    let wgsl = fragment(
        "struct S { float x; };
        layout(binding = 0, std140) uniform U { float a; S d[2]; float e; } u;
        void main() { o = vec4(u.a, u.d[0].x, u.d[1].x, u.e); }",
    );
    assert_eq!(offsets(&wgsl.unwrap(), "U"), [0, 16, 48]);
    let loose = "struct S { float x; }; layout(binding = 0) uniform U { S a; float b; } u;";
    let errors = fragment(&format!("{loose} void main() {{}}")).unwrap_err();
    assert_eq!(errors[0].message, "the reader would misplace a structure in this block");
}

#[test]
fn a_stride_that_wgsl_lacks_is_an_error() {
    let block = "layout(binding = 0, std140) uniform U { float a[4]; } u;";
    let errors = fragment(&format!("{block}\nvoid main() {{ o = vec4(u.a[1]); }}")).unwrap_err();
    assert_eq!(errors[0].message, "an array has a stride of 16 bytes, but WGSL's would be 4");
    assert_eq!(errors[0].location.as_ref().unwrap().line, 3);
}

#[test]
fn derivatives_may_be_in_any_control_flow() {
    let wgsl = fragment("void main() { if (gl_FragCoord.x > 1.0) o = dFdx(gl_FragCoord); }");
    assert!(Module::new("", &wgsl.unwrap()).unwrap().warnings().is_empty());
}

#[test]
fn subgroups_are_enabled_where_they_are_used() {
    let source = "enable subgroups; @group(0) @binding(0) var<storage, read_write> sum: u32;
        @compute @workgroup_size(4) fn main() { sum = subgroupAdd(sum); }";
    Module::new("", &spirv("", &binary(source)).unwrap()).unwrap();
    assert!(!spirv("", &binary(SCENE)).unwrap().contains("subgroups"));
}

#[test]
fn glsl_errors_have_places() {
    for (body, message, column) in [
        ("void main() { o = missing; }", "unknown variable: missing", 19),
        ("layout(binding = 0) uniform sampler2D s;", "WGSL has no combined samplers", 29),
    ] {
        let errors = fragment(body).unwrap_err();
        let location = errors[0].location.as_ref().unwrap();
        assert_eq!((&errors[0].message[..], location.line, location.column), (message, 3, column));
    }
}

#[test]
fn deep_glsl_is_read_or_refused_without_overflow() {
    let shapes: [fn(usize) -> String; 5] = [
        |n| format!("o = {}o{};", "(".repeat(n), ")".repeat(n)),
        |n| format!("o = {}o;", "- ".repeat(n)),
        |n| format!("o = o{};", "+o".repeat(n / 2)),
        |n| format!("{}{}", "{".repeat(n), "}".repeat(n)),
        |n| format!("{} o = o;", "if (true) discard; else ".repeat(n / 6)),
    ];
    for shape in shapes {
        fragment(&format!("void main() {{ {} }}", shape(4000))).unwrap();
        let errors = fragment(&format!("void main() {{ {} }}", shape(100_000))).unwrap_err();
        assert!(errors[0].message.contains("nests too deeply"), "{errors}");
    }
}
