use super::*;
use crate::backends::{glsl, hlsl, msl, spirv};
use crate::specialize::specialize;
use crate::transform::external_textures::split_external_textures;
use crate::{Binding, Module, Slot};

const SOURCE: &str = "
    @group(0) @binding(3) var<uniform> scale: vec4f;
    @group(0) @binding(7) var<storage> unused: f32;
    @group(1) @binding(0) var video: texture_external;
    @group(2) @binding(9) var<storage, read_write> out: vec4f;
    var<immediate> bias: vec4f;

    @compute @workgroup_size(1) fn all() { out = scale * textureLoad(video, vec2(0)) + bias; }
    @compute @workgroup_size(1) fn few() { out = vec4(1); }
";

const SCALE: Binding = Binding { group: 0, binding: 3 };
const VIDEO: Binding = Binding { group: 1, binding: 0 };
const OUT: Binding = Binding { group: 2, binding: 9 };

/// Each entry point's slots in the order of [`Resource`] (for `all`: `scale`, `video`, `out`, the
/// second plane, the parameters, `bias`), or else the error.
fn slots(rules: &SlotRules, options: &Options) -> String {
    let program = &Module::new("test.wgsl", SOURCE).unwrap().program;
    let mut shader = specialize(program, options, crate::budget::Budget::new(None, 0)).unwrap();
    shader.progress.allows_any_order = true;
    split_external_textures(&mut shader).unwrap();
    let spell = |slot: &Slot| match slot.set {
        Some(set) => format!("{set}:{}", slot.index),
        None => slot.index.to_string(),
    };
    let spell_all = |slots: &Slots| slots.values().map(spell).collect::<Vec<_>>().join(" ");
    match assign_slots(&mut shader, program, options, rules) {
        Ok(slots) => slots.iter().map(spell_all).collect::<Vec<_>>().join(" | "),
        Err(problem) => problem.0.message,
    }
}

fn bind(binding: Binding, set: Option<u32>, index: u32) -> Options {
    Options { bindings: [(binding, Slot { set, index })].into(), ..Options::default() }
}

#[test]
fn defaults() {
    let options = Options::default();
    assert_eq!(slots(&spirv::slots::SLOT_RULES, &options), "0:3 1:0 2:9 1:1 1:2 | 2:9");
    assert_eq!(slots(&hlsl::slots::SLOT_RULES, &options), "0:3 1:0 2:9 1:1 1:2 0:8 | 2:9");
    assert_eq!(slots(&msl::slots::SLOT_RULES, &options), "0 0 1 1 2 3 | 0");
    assert_eq!(slots(&glsl::slots::SLOT_RULES, &options), "0 0 1 1 1 2 | 1");
}

#[test]
fn the_parts_of_an_external_texture_follow_it_to_another_set() {
    let options = bind(VIDEO, Some(2), 4);
    assert_eq!(slots(&spirv::slots::SLOT_RULES, &options), "0:3 2:4 2:9 2:10 2:11 | 2:9");
}

#[test]
fn dense_defaults_avoid_the_hosts_choices() {
    assert_eq!(slots(&msl::slots::SLOT_RULES, &bind(OUT, None, 0)), "1 0 0 1 2 3 | 0");
}

#[test]
fn the_host_can_place_what_we_add() {
    let added_slots = [(Resource::Immediates, Slot { set: None, index: 0 })].into();
    let options = Options { added_slots, ..Options::default() };
    assert_eq!(slots(&msl::slots::SLOT_RULES, &options), "1 0 2 1 3 0 | 0");
}

#[test]
fn only_resources_of_one_table_collide() {
    let options = bind(SCALE, Some(2), 9);
    let message = "`scale` and `out` are both given binding 9 of set 2";
    assert_eq!(slots(&spirv::slots::SLOT_RULES, &options), message);
    assert_eq!(slots(&hlsl::slots::SLOT_RULES, &options), "2:9 1:0 2:9 1:1 1:2 0:8 | 2:9");
}

#[test]
fn a_slot_that_the_target_lacks_is_an_error() {
    let message = "`out` is given buffer slot 31, but the target has only 31";
    assert!(slots(&msl::slots::SLOT_RULES, &bind(OUT, None, 28)).starts_with("0 0 28 1 29 30"));
    let options = Options { entry_point: Some("few".into()), ..bind(OUT, None, 31) };
    assert_eq!(slots(&msl::slots::SLOT_RULES, &options), message);
}

#[test]
fn dense_defaults_pass_several_choices() {
    let mut options = bind(OUT, None, 0);
    options.added_slots.insert(Resource::Immediates, Slot { set: None, index: 1 });
    assert_eq!(slots(&msl::slots::SLOT_RULES, &options), "2 0 0 1 3 1 | 0");
}

#[test]
fn placing_one_added_resource_does_not_move_the_others() {
    let added_slots = [(Resource::Immediates, Slot { set: Some(1), index: 30 })].into();
    let options = Options { added_slots, ..Options::default() };
    assert_eq!(slots(&hlsl::slots::SLOT_RULES, &options), "0:3 1:0 2:9 1:1 1:2 1:30 | 2:9");
}
