// flags: --lenient
// A vertex shader writes a buffer, and a fragment shader ends a path with `discard`.
/* test
seen.data = [0, 0, 0, 0]
seen.expect = [10, 11, 12, 7]
color.size = [2, 1]
color.data = 0.5
color.expect = [[1.0, 0.0, 0.0, 1.0], [0.5, 0.5, 0.5, 0.5]]
*/
struct Seen { vertices: array<u32, 3>, mask: atomic<u32> }

@group(0) @binding(0) var<storage, read_write> seen: Seen;

@vertex fn corner(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
  seen.vertices[index] = 10 + index;
  atomicOr(&seen.mask, 1u << index);
  return vec4f(f32(index & 1) * 4 - 1, f32(index >> 1) * 4 - 1, 0, 1);
}

@fragment fn paint(@builtin(position) position: vec4f) -> @location(0) vec4f {
  if position.x < 1 {
    return vec4f(1, 0, 0, 1);
  } else {
    discard;
  }
}
