use super::{ConstantValue, Reflection, ResourceKind};
use crate::{Module, Options};

fn reflect(source: &str, overrides: &[(&str, f64)]) -> Reflection {
    let overrides = overrides.iter().map(|&(name, value)| (name.to_owned(), value)).collect();
    Module::new("", source).unwrap().reflect(&Options { overrides, ..Options::default() }).unwrap()
}

#[test]
fn members_have_offsets_and_strides() {
    let source =
        "struct Scene { time: f32, @align(32) bones: array<mat3x3f, 2>, tail: array<vec3f> }
        @group(1) @binding(2) var<storage> scene: Scene;";
    let reflection = reflect(source, &[]);
    let members = reflection.structs[0]
        .members
        .iter()
        .map(|member| (member.offset, member.size, &member.strides[..]));
    assert_eq!(
        members.collect::<Vec<_>>(),
        [(0, 4, &[][..]), (32, 96, &[48, 16]), (128, 16, &[16])]
    );
    let kind = ResourceKind::Buffer {
        buffer_type: "read-only-storage",
        min_binding_size: 160,
        strides: vec![],
    };
    assert_eq!(reflection.resources[0].kind, kind);
}

#[test]
fn sizes_wait_for_their_overrides() {
    let source =
        "override width: u32; var<workgroup> row: array<f32, width>; var<workgroup> flag: bool;
        @compute @workgroup_size(width, 2) fn main() { flag = row[0] > 0; }";
    let sizes = |overrides| {
        let entry = &reflect(source, overrides).entry_points[0];
        (entry.workgroup_size, entry.workgroup_storage_size)
    };
    assert_eq!(sizes(&[]), (None, None));
    assert_eq!(sizes(&[("width", 5.0)]), (Some([5, 2, 1]), Some(32 + 16)));
}

#[test]
fn samplings_are_followed_through_parameters_and_lets() {
    let source = "@group(0) @binding(0) var sampled: texture_2d<f32>; @group(0) @binding(1) var loaded: texture_2d<f32>;
        @group(0) @binding(2) var linear: sampler;
        fn gather(s: sampler, t: texture_2d<f32>) -> vec4f { let same = t; return textureGather(1, same, s, vec2f()); }
        @fragment fn main() -> @location(0) vec4f { return gather(linear, sampled) + textureLoad(loaded, vec2i(), 0); }";
    let samplings = &reflect(source, &[]).entry_points[0].samplings;
    let names: Vec<_> =
        samplings.iter().map(|pair| (&pair.texture[..], &pair.sampler[..])).collect();
    assert_eq!(names, [("sampled", "linear")]);
}

#[test]
fn varyings_are_flattened_with_their_default_sampling() {
    let source =
        "struct In { @location(3) @interpolate(flat) id: u32, @builtin(position) at: vec4f }
        @fragment fn main(input: In) -> @location(0) f32 { return 0; }";
    let entry = &reflect(source, &[]).entry_points[0];
    let varyings = entry
        .inputs
        .iter()
        .chain(&entry.outputs)
        .map(|varying| (varying.location, varying.builtin, varying.sampling));
    let expected =
        [(Some(3), None, Some("first")), (None, Some("position"), None), (Some(0), None, None)];
    assert_eq!(varyings.collect::<Vec<_>>(), expected);
}

#[test]
fn constants_and_defaults_have_their_values() {
    let reflection = reflect(
        "const tile = vec2(4 * 4, -1); @id(3) override gain = 0.5; override twice = gain * 2;",
        &[],
    );
    let tile = ConstantValue::List(vec![ConstantValue::Integer(16), ConstantValue::Integer(-1)]);
    assert_eq!(reflection.constants[0].value, Some(tile));
    let defaults: Vec<_> =
        reflection.overrides.iter().map(|info| (info.id, info.default.clone())).collect();
    assert_eq!(defaults, [(Some(3), Some(ConstantValue::Float(0.5))), (None, None)]);
}
