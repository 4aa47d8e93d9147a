// flags: --enable int64
// flags glsl: --glsl-version 460
// Guards and bit builtins at 64 bits.
@group(0) @binding(0) var<storage, read_write> longs: vec2<i64>;
@group(0) @binding(1) var<storage, read_write> bits: u64;

@compute @workgroup_size(1)
fn main(@builtin(workgroup_id) id: vec3u) {
  longs.x = longs.x / longs.y + (longs.y << id.x);
  bits = countOneBits(bits) + bits % u64(id.y) + u64(f32(id.z));
}
