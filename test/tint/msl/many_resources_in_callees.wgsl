// A function that uses very many variables reaches them through one structure.
@group(0) @binding(0) var<storage> list: array<vec3f>;
@group(0) @binding(1) var<storage> direction: vec3f;
@group(0) @binding(2) var filtering: sampler;
@group(0) @binding(3) var image: texture_storage_2d<r32float, read_write>;
var<private> total: vec4f;
@group(1) @binding(0) var t0: texture_2d<f32>;
@group(1) @binding(1) var t1: texture_2d<f32>;
@group(1) @binding(2) var t2: texture_2d<f32>;
@group(1) @binding(3) var t3: texture_2d<f32>;
@group(1) @binding(4) var t4: texture_2d<f32>;
@group(1) @binding(5) var t5: texture_2d<f32>;
@group(1) @binding(6) var t6: texture_2d<f32>;
@group(1) @binding(7) var t7: texture_2d<f32>;
@group(1) @binding(8) var t8: texture_2d<f32>;
@group(1) @binding(9) var t9: texture_2d<f32>;
@group(1) @binding(10) var t10: texture_2d<f32>;
@group(1) @binding(11) var t11: texture_2d<f32>;
@group(1) @binding(12) var t12: texture_2d<f32>;
@group(1) @binding(13) var t13: texture_2d<f32>;
@group(1) @binding(14) var t14: texture_2d<f32>;
@group(1) @binding(15) var t15: texture_2d<f32>;
@group(1) @binding(16) var t16: texture_2d<f32>;
@group(1) @binding(17) var t17: texture_2d<f32>;
@group(1) @binding(18) var t18: texture_2d<f32>;
@group(1) @binding(19) var t19: texture_2d<f32>;
@group(1) @binding(20) var t20: texture_2d<f32>;
@group(1) @binding(21) var t21: texture_2d<f32>;
@group(1) @binding(22) var t22: texture_2d<f32>;
@group(1) @binding(23) var t23: texture_2d<f32>;
@group(1) @binding(24) var t24: texture_2d<f32>;
@group(1) @binding(25) var t25: texture_2d<f32>;
@group(1) @binding(26) var t26: texture_2d<f32>;
@group(1) @binding(27) var t27: texture_2d<f32>;

fn add(layer: texture_2d<f32>) {
  total += textureSampleLevel(layer, filtering, direction.xy + list[1].xy, 0);
}

fn blend() {
  add(t0); add(t1); add(t2); add(t3); add(t4); add(t5); add(t6);
  add(t7); add(t8); add(t9); add(t10); add(t11); add(t12); add(t13);
  add(t14); add(t15); add(t16); add(t17); add(t18); add(t19); add(t20);
  add(t21); add(t22); add(t23); add(t24); add(t25); add(t26); add(t27);
  textureStore(image, vec2(0), total + textureLoad(image, vec2(1)));
}

@compute @workgroup_size(1) fn main() { blend(); }
