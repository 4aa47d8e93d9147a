// flags msl: --msl-version 3.0
// Each workgroup draws one pixel. Counts past the arrays are cut to their lengths, and an index past
// the last vertex takes that one. Without vertices, nothing is drawn.
/* test
skip.glsl = "GLSL has no mesh shaders"
skip.dxil = "our DXIL has no mesh shaders"
main.workgroups = [4, 1, 1]
requests.data = [[3, 1, 2], [0xffffffff, 1000000, 2], [3, 1, 0x7fffffff], [0, 1, 2]]
color = { size = [4, 1], format = "r32uint", expect = [1, 1, 1, 0] }
*/
enable wgpu_mesh_shader;

struct Request { vertices: u32, primitives: u32, last_index: u32 }
struct Vertex { @builtin(position) position: vec4f }
struct Primitive { @builtin(triangle_indices) indices: vec3u }

struct Mesh {
  @builtin(vertices) vertices: array<Vertex, 4>,
  @builtin(primitives) primitives: array<Primitive, 2>,
  @builtin(vertex_count) vertex_count: u32,
  @builtin(primitive_count) primitive_count: u32,
}

@group(0) @binding(0) var<storage> requests: array<Request>;
var<workgroup> mesh: Mesh;

// A corner of the triangle that covers one of 4 pixels in a row.
fn corner(pixel: u32, index: u32) -> vec4f {
  let offset = array(vec2f(0, -1), vec2f(1, -1), vec2f(0.5, 3))[index];
  return vec4((f32(pixel) + offset.x) / 2 - 1, offset.y, 0, 1);
}

@mesh(mesh) @workgroup_size(1)
fn shape(@builtin(workgroup_id) group: vec3u) {
  let request = requests[group.x];
  for (var i = 0u; i < 3; i++) {
    mesh.vertices[i].position = corner(group.x, i);
  }
  mesh.primitives[0].indices = vec3(0, 1, request.last_index);
  mesh.vertex_count = request.vertices;
  mesh.primitive_count = request.primitives;
}

@fragment
fn main() -> @location(0) u32 {
  return 1;
}
