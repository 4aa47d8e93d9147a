// flags: -g
@group(0) @binding(0) var<storage, read_write> out: array<i32>;

@compute @workgroup_size(1)
fn main(@builtin(workgroup_id) id: vec3u) {
  for (var i = 0; i < 3; i++) {
    out[id.x] /= i;
  }
}
