// flags: --enable float64
// flags glsl: --glsl-version 410
struct Vertex {
  @location(0) at: vec3<f64>,
  @location(2) origin: vec2<f64>,
}

@vertex
fn main(vertex: Vertex, @location(3) scale: f64) -> @builtin(position) vec4f {
  return vec4(vec3f((vertex.at - vec3(vertex.origin, 0)) * scale), 1);
}
