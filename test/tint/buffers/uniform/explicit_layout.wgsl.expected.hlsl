// shader model 6.0

struct Spaced {
  float first;
  int2 second;
  uint3 third;
  uint last;
};

RWByteAddressBuffer out_ : register(u0, space0);
cbuffer spaced_block : register(b1, space0) { uint4 spaced[6]; };

Spaced spaced_load(uint offset) {
  Spaced value = {asfloat(spaced[offset / 16u].x), asint(spaced[offset / 16u + 2u].xy), spaced[offset / 16u + 3u].xyz, spaced[offset / 16u + 5u].z};
  return value;
}

[numthreads(1, 1, 1)]
void main() {
  Spaced copy = spaced_load(0u);
  out_.Store4(0u, uint4(copy.third, spaced[5].z) + uint(clamp(copy.first, 0.0f, 4294967040.0f)) + spaced[2].y);
}
