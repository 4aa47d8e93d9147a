// Each statement meets one of Metal's known faults, which docs/hosts/msl.md lists.
// flags hlsl: --shader-model 6.2
enable f16;

@group(0) @binding(0) var<storage, read_write> out: vec4f;
@group(0) @binding(1) var image: texture_storage_2d<r32float, read_write>;

@fragment
fn main(@location(0) value: f32) {
  out.x = tanh(value) + f32(tanh(f16(value)));
  out.y = unpack2x16unorm(bitcast<u32>(value)).y;
  textureStore(image, vec2(0), out);
  if textureLoad(image, vec2(0)).x < 0 {
    discard;
  }
  let bits = bitcast<u32>(value);
  switch ((bits * bits) >> 16) % 3 {
    case 0 { return; }
    default { out.z = f32(insertBits(bits, 1, bits, u32(value))); }
  }
}
