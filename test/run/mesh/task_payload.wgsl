// flags msl: --msl-version 3.0
// Two task workgroups each start two mesh workgroups, as their first invocations say. The payload
// starts as zeros, and has what every invocation wrote.
/* test
skip.glsl = "GLSL has no mesh shaders"
skip.dxil = "our DXIL has no mesh shaders"
main.workgroups = [2, 1, 1]
settings.data = [100, 200]
color = { size = [8, 1], format = "r32uint", expect = [102, 202, 0, 0, 103, 203, 0, 0] }
*/
enable wgpu_mesh_shader;

struct Payload { first_pixel: u32, tags: array<u32, 2>, is_hidden: bool }
struct Vertex { @builtin(position) position: vec4f }

struct Primitive {
  @builtin(triangle_indices) indices: vec3u,
  @per_primitive @location(0) @interpolate(flat) tag: u32,
}

struct Mesh {
  @builtin(vertices) vertices: array<Vertex, 3>,
  @builtin(primitives) primitives: array<Primitive, 1>,
  @builtin(vertex_count) vertex_count: u32,
  @builtin(primitive_count) primitive_count: u32,
}

@group(0) @binding(0) var<storage> settings: array<u32, 2>;
var<task_payload> payload: Payload;
var<workgroup> mesh: Mesh;

// A corner of the triangle that covers one of 8 pixels in a row.
fn corner(pixel: u32, index: u32) -> vec4f {
  let offset = array(vec2f(0, -1), vec2f(1, -1), vec2f(0.5, 3))[index];
  return vec4((f32(pixel) + offset.x) / 4 - 1, offset.y, 0, 1);
}

@task @payload(payload) @workgroup_size(2)
fn plan(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) -> @builtin(mesh_task_size) vec3u {
  if lane == 0 {
    payload.tags = settings;
  }
  workgroupBarrier();
  payload.tags[lane] += group.x;
  if lane == 1 {
    payload.first_pixel = 4 * group.x;
    return vec3(4, 1, 1);
  }
  return vec3(2, 1, 1);
}

@mesh(mesh) @payload(payload) @workgroup_size(3)
fn shape(@builtin(workgroup_id) group: vec3u, @builtin(num_workgroups) groups: vec3u, @builtin(local_invocation_index) lane: u32) {
  mesh.vertices[lane].position = corner(payload.first_pixel + group.x, lane);
  if lane == 0 && !payload.is_hidden {
    mesh.primitives[0] = Primitive(vec3(0, 1, 2), payload.tags[group.x] + groups.x);
    mesh.vertex_count = 3;
    mesh.primitive_count = 1;
  }
}

struct Fragment { @per_primitive @location(0) @interpolate(flat) tag: u32 }

@fragment
fn main(in: Fragment) -> @location(0) u32 {
  return in.tag;
}
