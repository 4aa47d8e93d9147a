// shader model 6.0

struct Particle {
  float mass;
  float3 position;
};

static const Particle preset = {1.0f, (float3)2.0f};

RWByteAddressBuffer particles : register(u0, space0);
static uint particles_size;

void particles_store(uint offset, Particle value) {
  particles.Store(offset, asuint(value.mass));
  particles.Store3(offset + 16u, asuint(value.position));
}

[numthreads(1, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  uint view_bytes = 0u;
  particles.GetDimensions(view_bytes);
  particles_size = view_bytes;
  particles_store(min(id.x, particles_size / 32u - 1u) * 32u, preset);
}
