// shader model 6.0

struct Particle {
  float3 position;
  float mass;
};

static const Particle preset = {float3(1.0f, 2.0f, 3.0f), 4.0f};

RWByteAddressBuffer out_ : register(u0, space0);

void out_store(uint offset, Particle value) {
  out_.Store3(offset, asuint(value.position));
  out_.Store(offset + 12u, asuint(value.mass));
}

[numthreads(1, 1, 1)]
void main() {
  out_store(0u, preset);
}
