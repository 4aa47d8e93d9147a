// flags msl: --msl-version 3.0
// A task shader that asks for too many workgroups starts none, even if their product wraps around.
/* test
skip.glsl = "GLSL has no mesh shaders"
skip.dxil = "our DXIL has no mesh shaders"
main.workgroups = [4, 1, 1]
requests.data = [[1, 2, 1, 0], [0x10000, 1, 1, 0], [0xffff, 0xffff, 1, 0], [0x80000001, 0x80000001, 1, 0]]
color = { size = [4, 1], format = "r32uint", expect = [1, 0, 0, 0] }
*/
enable wgpu_mesh_shader;

struct Vertex { @builtin(position) position: vec4f }
struct Primitive { @builtin(triangle_indices) indices: vec3u }

struct Mesh {
  @builtin(vertices) vertices: array<Vertex, 3>,
  @builtin(primitives) primitives: array<Primitive, 1>,
  @builtin(vertex_count) vertex_count: u32,
  @builtin(primitive_count) primitive_count: u32,
}

@group(0) @binding(0) var<storage> requests: array<vec3u>;
var<task_payload> pixel: u32;
var<workgroup> mesh: Mesh;

// A corner of the triangle that covers one of 4 pixels in a row.
fn corner(pixel: u32, index: u32) -> vec4f {
  let offset = array(vec2f(0, -1), vec2f(1, -1), vec2f(0.5, 3))[index];
  return vec4((f32(pixel) + offset.x) / 2 - 1, offset.y, 0, 1);
}

@task @payload(pixel) @workgroup_size(1)
fn plan(@builtin(workgroup_id) group: vec3u) -> @builtin(mesh_task_size) vec3u {
  pixel = group.x;
  return requests[group.x];
}

@mesh(mesh) @payload(pixel) @workgroup_size(1)
fn shape() {
  mesh = Mesh(
    array(Vertex(corner(pixel, 0)), Vertex(corner(pixel, 1)), Vertex(corner(pixel, 2))),
    array(Primitive(vec3(0, 1, 2))), 3, 1,
  );
}

@fragment
fn main() -> @location(0) u32 {
  return 1;
}
