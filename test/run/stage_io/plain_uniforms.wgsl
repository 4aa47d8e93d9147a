// flags glsl: --immediates-as-uniform --first-instance-as-uniform
// Immediate data keeps WGSL's layout in both stages, and `instance_index` counts from the first.
/* test
given.data = [0.5, 7, [1.0, 2.0], [3.0, 4.0], [0, 0], [-1, -2, -3], 9]
shade = { first_instance = 40, instances = 2 }
color = { size = [1, 1], expect = [41.5, 7, 3, 6] }
*/
struct Given { bias: f32, count: u32, turn: mat2x2f, @align(16) steps: vec3i, last: i32 }
struct Between { @builtin(position) at: vec4f, @location(0) @interpolate(flat) instance: f32 }

var<immediate> given: Given;

@vertex
fn place(@builtin(vertex_index) index: u32, @builtin(instance_index) instance: u32) -> Between {
  let at = vec4f(f32(index & 1) * 4 - 1, f32(index & 2) * 2 - 1, 0, 1);
  return Between(at, f32(instance) + given.bias);
}

@fragment
fn shade(between: Between) -> @location(0) vec4f {
  let all = given;
  return vec4(between.instance, f32(all.count), given.turn[1].x, f32(all.steps.z + all.last));
}
