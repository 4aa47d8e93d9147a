// A `vec3f` has 12 bytes and is aligned to 16, so `Particle` has holes.
// Move `mass` up, below `position`, and watch it shrink.
// "Host code" has the same layout in TypeScript, Rust and C.

struct Particle {
  position: vec3f,
  velocity: vec3f,
  color: vec4f,
  mass: f32,
}

struct Forces {
  spin: mat3x3f,
  gravity: vec3f,
  seconds: f32,
}

struct Swarm {
  bounces: atomic<u32>,
  particles: array<Particle>,
}

@group(0) @binding(0) var<uniform> forces: Forces;
@group(1) @binding(0) var<storage, read_write> swarm: Swarm;

@compute @workgroup_size(64)
fn advance(@builtin(global_invocation_id) id: vec3u) {
  if id.x >= arrayLength(&swarm.particles) {
    return;
  }
  let particle = &swarm.particles[id.x];
  let wind = forces.spin * particle.position / particle.mass;
  particle.velocity += (forces.gravity + wind) * forces.seconds;
  particle.position += particle.velocity * forces.seconds;

  if particle.position.y < 0.0 {
    particle.velocity.y = abs(particle.velocity.y);
    atomicAdd(&swarm.bounces, 1u);
  }
}
