// flags spirv: --spirv-version 1.5
// Each storage buffer has its own length, and a uniform one may need reading by offset.
enable wgpu_binding_array;

struct Frame { axes: mat2x2f }
struct Points { items: array<vec2f> }

@group(0) @binding(0) var<uniform> frames: binding_array<Frame, 2>;
@group(1) @binding(0) var<storage, read_write> lists: binding_array<Points, 3>;

@compute @workgroup_size(4)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let point = &lists[id.y].items[id.x];
  *point = frames[id.z].axes * *point;
}
