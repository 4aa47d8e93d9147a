//! Which workarounds a translation gets, and that each does something.

use wgslc::Workaround::{self, *};
use wgslc::flags::{Flag, Settings};
use wgslc::{Options, ShaderModel, Target, Workarounds};

use crate::device::{fragment, module};
use crate::sandbox::assert_contains;

crate::trials![
    each_row_changes_the_output_of_its_target,
    an_adapter_gets_its_own_rows,
    an_adapter_changes_no_comparison_without_a_promise,
    named_rows_win_over_the_adapter,
    a_default_row_never_costs_a_shader_its_translation,
    the_page_has_every_row,
];

/// Has something for every row to change.
const RICH: &str = "
struct Data { v: vec4f, h: vec2h, n: vec4u, turn: mat2x3f, wide: i64 }
var<storage, read_write> data: Data;
var<uniform> tint: vec4f;
var map: texture_depth_2d_array;
var cubes: texture_depth_cube_array;
var shadow: sampler_comparison;
var canvas: texture_storage_2d<r32uint, read_write>;
var<workgroup> count: atomic<u32>;
var<workgroup> corner: vec3f;

fn size(image: texture_depth_2d_array, turn: mat2x3f) -> u32 {
    switch data.n.x { case 1 { return 0; } default {} }
    return textureNumLayers(image) + u32(turn[0].x);
}
@compute @workgroup_size(1) fn work() {
    corner.x = tint.y;
    atomicStore(&count, size(map, data.turn));
    data.v.x = textureSampleCompareLevel(map, shadow, corner.xy, data.n.x, 0)
        + textureSampleCompareLevel(cubes, shadow, corner, 0, 0);
    data.v = clamp(-tanh(data.v), vec4(0), vec4(1)) + unpack4x8unorm(data.n.x);
    data.h = subgroupBroadcast(data.h, 0) + saturate(data.h) + vec2h(unpack2x16unorm(data.n.y));
    data.n.x = subgroupMin(subgroupMax(data.n.x)) + subgroupShuffleUp(data.n.y, 1);
    data.n.y = data.n.x * 5 % data.n.z + extractBits(data.n.x, data.n.y, 1);
    data.v.y = (transpose(data.turn) * transpose(mat3x3f(corner, corner, corner)))[0].x;
    data.v.z = modf(data.v.z).whole;
    data.wide = max(data.wide, 1);
    var flags = vec2(data.n.w == 0);
    flags[data.n.x] = true;
    textureStore(canvas, vec2(0), vec4u(flags.xyxy));
}
@fragment fn shade(@location(0) color: vec4f) { if data.n.x > 1 { discard; } data.n.x = 1; }";

/// FXC has too little for [`RICH`].
const PLAIN: &str = "
var<storage, read_write> v: vec2f;
@compute @workgroup_size(1) fn work() { v = reflect(v, v.yx); }";

/// Matrices would change how all of [`RICH`] is written.
const MATRIX: &str = "
var<storage, read_write> tile: array<f32>;
@compute @workgroup_size(32) fn work() { coopStore(coop_mat8x8<f32, C>(), &tile[1], 8); }";

fn options(flags: &str) -> Options {
    let mut settings = Settings::default();
    for flag in flags.split_whitespace() {
        let (name, value) =
            flag.split_once('=').map_or((flag, None), |(k, v)| (k, Some(v.as_ref())));
        settings.apply(&Flag::named(name).unwrap().parse(value).unwrap());
    }
    settings.translation
}

fn each_row_changes_the_output_of_its_target() {
    let (rich, plain, matrix) = (module(RICH), module(PLAIN), module(MATRIX));
    let mut effective = Workarounds::default();
    for (target, module, flags) in [
        (Target::Spirv, &rich, ""),
        (Target::Spirv, &rich, "spirv-native-workgroup-init"),
        (Target::Spirv, &matrix, ""),
        (Target::Msl, &rich, ""),
        (Target::Hlsl, &rich, "shader-model=6.6"),
        (Target::Hlsl, &plain, "shader-model=5.1"),
        (Target::Glsl, &rich, "glsl-version=460 entry-point=work"),
    ] {
        let code = |rows: &str| {
            let options = options(&format!("{flags} no-workaround=all {rows}"));
            module.compile(target, &options).unwrap().code
        };
        let (bare, concerning) =
            (code(""), options(&format!("{flags} workaround=all")).workarounds(target));
        for row in concerning.iter() {
            if code(&format!("workaround={}", row.name())) != bare {
                effective.insert(row);
            }
        }
        code("workaround=all");
    }
    assert_eq!(effective, Workarounds::all());
}

/// The rows that not every adapter gets.
fn particular(flags: &str, target: Target) -> Vec<Workaround> {
    let universal = options("adapter=microsoft driver=vendor").workarounds(target);
    options(flags).workarounds(target).iter().filter(|&row| !universal.contains(row)).collect()
}

fn an_adapter_gets_its_own_rows() {
    let adreno = [HandleArguments, MatrixArguments, UniformComponents, VectorClamps, VaryingNames];
    let expectations: [(&str, Target, &[Workaround]); _] = [
        ("adapter=0x5143 driver=vendor", Target::Spirv, &adreno),
        ("adapter=qualcomm driver=mesa", Target::Spirv, &[TransposedProducts]),
        ("adapter=qualcomm driver=vendor", Target::Glsl, &[ResultStructures]),
        (
            "driver=vendor adapter=arm",
            Target::Spirv,
            &[HandleArguments, BytePacking, NativeWorkgroupInit],
        ),
        ("adapter=nvidia driver=vendor", Target::Spirv, &[]),
        (
            "adapter=amd driver=mesa driver-version=25.2.8",
            Target::Spirv,
            &[FloatSigns, TransposedProducts],
        ),
        ("adapter=amd driver=mesa driver-version=25.3", Target::Spirv, &[TransposedProducts]),
        ("adapter=0x8086:0x9A49", Target::Hlsl, &[WorkgroupLayout]),
        ("adapter=intel", Target::Hlsl, &[HalfBroadcasts, WorkgroupLayout]),
        ("adapter=intel:0x5912", Target::Hlsl, &[HalfBroadcasts]),
        ("adapter=apple", Target::Msl, &[IntegerDivision, PairUnpacking]),
        ("adapter=intel", Target::Msl, &[HalfBroadcasts, BoolComponentStores]),
    ];
    for (flags, target, rows) in expectations {
        assert_eq!(particular(flags, target), rows, "{flags}");
    }
    for target in [Target::Spirv, Target::Msl, Target::Hlsl, Target::Dxil, Target::Glsl] {
        let defaults = Options::default().workarounds(target);
        let concerning = options("workaround=all").workarounds(target);
        assert_eq!(defaults, concerning.iter().filter(|row| row.is_default()).collect());
        assert_eq!(options("adapter=0x1234").workarounds(target), defaults);
    }
}

fn an_adapter_changes_no_comparison_without_a_promise() {
    let comparisons = |flags: &str| {
        let rows = options(&format!("adapter=qualcomm {flags}")).workarounds(Target::Spirv);
        [DepthComparison, CubeArrayComparison].map(|row| rows.contains(row))
    };
    assert_eq!(comparisons("driver-32-bit"), [false, false]);
    assert_eq!(comparisons("device-offers=linear-comparisons"), [true, false]);
    assert_eq!(comparisons("device-offers=linear-comparisons driver-32-bit"), [true, true]);
}

fn named_rows_win_over_the_adapter() {
    let flags = "no-workaround=handle-arguments,native-workgroup-init workaround=vector-clamps,large-tanh \
                 adapter=arm driver=vendor";
    assert_eq!(particular(flags, Target::Spirv), [VectorClamps, BytePacking]);
    let mut only_one = options("workaround=planar-reflections no-workaround=all");
    assert_eq!(only_one.workarounds(Target::Hlsl), Workarounds::default());
    only_one.hlsl.shader_model = ShaderModel::V5_1;
    assert_eq!(Vec::from_iter(only_one.workarounds(Target::Hlsl).iter()), [PlanarReflections]);
}

/// Each function hands its eight textures on in two orders, which soon gives all 40,320.
fn a_default_row_never_costs_a_shader_its_translation() {
    let names = ["a", "b", "c", "d", "e", "f", "g", "h"];
    let parameters = names.map(|name| format!("{name}: texture_2d<f32>")).join(", ");
    let mut source = names.map(|name| format!("var {name}: texture_2d<f32>;")).concat();
    for level in 0..40 {
        let next = format!("step{}", level + 1);
        let body =
            format!("return {next}(b, a, c, d, e, f, g, h) + {next}(b, c, d, e, f, g, h, a);");
        source += &format!("fn step{level}({parameters}) -> u32 {{ {body} }}");
    }
    source += &format!("fn step40({parameters}) -> u32 {{ return textureNumLevels(a); }}");
    let module = module(&fragment(&source, "let sum = step0(a, b, c, d, e, f, g, h);"));
    module.compile(Target::Spirv, &options("")).unwrap();
    let errors = module.compile(Target::Spirv, &options("adapter=arm")).unwrap_err();
    assert_eq!(errors[0].code, "limit-exceeded");
}

fn the_page_has_every_row() {
    let page = include_str!("../../docs/hosts/device.md");
    for row in Workarounds::all().iter() {
        let start =
            format!("| `{}` | {} |", row.name(), if row.is_default() { "on" } else { "off" });
        let line = page.lines().find(|line| line.starts_with(&start)).expect(&start);
        assert_contains(line, row.fault().trim_end_matches('.'));
        assert_contains(line, row.report().unwrap_or_default());
    }
}
