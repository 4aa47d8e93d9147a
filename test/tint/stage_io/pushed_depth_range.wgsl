// flags: --clamp-depth viewport
// flags spirv: --spirv-depth-range-offset 20
// The range joins each entry point's own immediate data, which other stages may share.
struct Lens {
  scale: vec2f,
  bias: f32,
}

var<immediate> lens: Lens;
var<immediate> unrelated: vec4f;

fn bias(from_lens: ptr<immediate, Lens>) -> f32 {
  return from_lens.bias;
}

@vertex
fn shares() -> @builtin(position) vec4f {
  return vec4(lens.scale, 0, 1);
}

@fragment
fn with_data() -> @builtin(frag_depth) f32 {
  return bias(&lens);
}

@fragment
fn without_data() -> @builtin(frag_depth) f32 {
  return 2;
}

@fragment
fn without_depth() -> @location(0) vec4f {
  return unrelated;
}
