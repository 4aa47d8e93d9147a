// One step of particles that all attract each other.
/* bench
workgroups = [16]
step.data = [0.01, 0.05]
before.floats = 8192
after.floats = 8192
*/
struct Particle { position: vec3f, mass: f32, velocity: vec3f, age: f32 }
struct Step { seconds: f32, softening: f32 }

@group(0) @binding(0) var<uniform> step: Step;
@group(0) @binding(1) var<storage> before: array<Particle>;
@group(0) @binding(2) var<storage, read_write> after: array<Particle>;

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) global: vec3u) {
  if global.x >= arrayLength(&before) {
    return;
  }
  var particle = before[global.x];
  var pull = vec3f();
  for (var other = 0u; other < arrayLength(&before); other++) {
    let offset = before[other].position - particle.position;
    let nearness = inverseSqrt(dot(offset, offset) + step.softening);
    pull += offset * before[other].mass * nearness * nearness * nearness;
  }
  particle.velocity += pull * step.seconds;
  particle.position += particle.velocity * step.seconds;
  particle.age += step.seconds;
  after[global.x] = particle;
}
