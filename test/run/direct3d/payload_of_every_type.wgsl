// flags msl: --msl-version 3.0
// Matrices, booleans, halves and signed atomics reach the mesh shader, whose primitive shows them.
/* test
skip.glsl = "GLSL has no mesh shaders"
color = { size = [1, 1], format = "rgba32sint", expect = [-5, 6, 1719, 31] }
*/
enable wgpu_mesh_shader, f16;

struct Item { turn: mat2x3f, marks: vec2<bool>, weight: f16 }

struct Payload {
  items: array<Item, 4>,
  least: atomic<i32>,
  most: atomic<i32>,
  total: atomic<i32>,
  owner: atomic<i32>,
}

struct Vertex { @builtin(position) position: vec4f }

struct Primitive {
  @builtin(triangle_indices) indices: vec3u,
  @per_primitive @location(0) shown: vec4i,
}

struct Mesh {
  @builtin(vertices) vertices: array<Vertex, 3>,
  @builtin(primitives) primitives: array<Primitive, 1>,
  @builtin(vertex_count) vertex_count: u32,
  @builtin(primitive_count) primitive_count: u32,
}

var<task_payload> payload: Payload;
var<workgroup> mesh: Mesh;

@task @payload(payload) @workgroup_size(4)
fn plan(@builtin(local_invocation_index) lane: u32) -> @builtin(mesh_task_size) vec3u {
  let number = array(3, -5, 6, -1)[lane];
  payload.items[lane] = Item(mat2x3f(), vec2(lane == 1, number < 0), f16(lane) + 5);
  payload.items[lane].turn[lane % 2].z = f32(10 + lane + 4);
  atomicMin(&payload.least, number);
  atomicMax(&payload.most, number);
  atomicAdd(&payload.total, number);
  while lane == 2 && !atomicCompareExchangeWeak(&payload.owner, 0, -10).exchanged {}
  return vec3(1);
}

@mesh(mesh) @payload(payload) @workgroup_size(3)
fn shape(@builtin(local_invocation_index) lane: u32) {
  mesh.vertices[lane].position = vec4(f32(lane & 1) * 4 - 1, f32(lane & 2) * 2 - 1, 0, 1);
  if lane == 2 {
    let item = payload.items[lane + 1];
    let marks = i32(item.marks.x) + 2 * i32(item.marks.y) + 4 * i32(payload.items[1].marks.x);
    let digits = i32(100 * item.turn[1].z) + i32(item.weight + payload.items[0].weight) + marks;
    mesh.primitives[0] = Primitive(vec3(0, 1, 2), vec4(
      atomicLoad(&payload.least),
      atomicLoad(&payload.most),
      digits,
      atomicLoad(&payload.total) * 7 - atomicLoad(&payload.owner),
    ));
    mesh.vertex_count = 3;
    mesh.primitive_count = 1;
  }
}

@fragment
fn main(@per_primitive @location(0) shown: vec4i) -> @location(0) vec4i {
  return shown;
}
