// flags: --pull-vertices mesh.json --entry-point main
// Inputs that are narrower and wider than their attributes, beside a builtin in a structure.
struct Vertex {
  @location(0) at: vec4f,
  @builtin(instance_index) instance: u32,
  @location(1) bone: i32,
}

@vertex
fn main(vertex: Vertex, @location(2) shift: vec2f, @location(3) scale: f32) -> @builtin(position) vec4f {
  return vertex.at * scale + vec4f(shift, f32(vertex.bone), f32(vertex.instance));
}
