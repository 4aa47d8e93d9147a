// shader model 6.0

struct Sprite {
  float4 tint;
  float2x2 transform;
};

RWByteAddressBuffer out_ : register(u0, space0);
cbuffer sprites_block : register(b1, space0) { uint4 sprites[16]; };

float2x2 sprites_load(uint offset) {
  return float2x2(asfloat(sprites[offset / 16u].xy), asfloat(sprites[offset / 16u].zw));
}

Sprite sprites_load_1(uint offset) {
  Sprite value = {asfloat(sprites[offset / 16u]), sprites_load(offset + 16u)};
  return value;
}

void out_store(uint offset, float2x2 value) {
  out_.Store2(offset, asuint(value[0]));
  out_.Store2(offset + 8u, asuint(value[1]));
}

void out_store_1(uint offset, Sprite value) {
  out_.Store4(offset, asuint(value.tint));
  out_store(offset + 16u, value.transform);
}

[numthreads(1, 1, 1)]
void main(uint i : SV_GroupIndex) {
  out_store_1(0u, sprites_load_1(i * 32u));
  uint index = i * 4u + i;
  out_.Store(0u, sprites[(index * 8u + 20u) / 16u][(index * 2u + 5u) % 4u]);
}
