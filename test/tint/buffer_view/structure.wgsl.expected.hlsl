// shader model 6.0

struct Record {
  uint id;
  float2x3 basis;
  float2 samples[6];
};

RWByteAddressBuffer to : register(u0, space0);
ByteAddressBuffer source : register(t1, space0);

float2x3 source_load(uint offset) {
  return float2x3(asfloat(uint3(source.Load(offset / 4u * 4u), source.Load((offset / 4u + 1u) * 4u), source.Load((offset / 4u + 2u) * 4u))), asfloat(uint3(source.Load((offset / 4u + 4u) * 4u), source.Load((offset / 4u + 5u) * 4u), source.Load((offset / 4u + 6u) * 4u))));
}

typedef float2 source_load_1_result[6];
source_load_1_result source_load_1(uint offset) {
  float2 elements[6] = (float2[6])0;
  for (uint i = 0u; i < 6u; i++) {
    uint offset_1 = offset + i * 8u;
    elements[i] = asfloat(uint2(source.Load(offset_1 / 4u * 4u), source.Load((offset_1 / 4u + 1u) * 4u)));
  }
  return elements;
}

Record source_load_2(uint offset) {
  Record value = {source.Load(offset / 4u * 4u), source_load(offset + 16u), source_load_1(offset + 48u)};
  return value;
}

void to_store(uint offset, float2x3 value) {
  uint3 words = asuint(value[0]);
  to.Store(offset / 4u * 4u, words.x);
  to.Store((offset / 4u + 1u) * 4u, words.y);
  to.Store((offset / 4u + 2u) * 4u, words.z);
  uint3 words_1 = asuint(value[1]);
  to.Store((offset / 4u + 4u) * 4u, words_1.x);
  to.Store((offset / 4u + 5u) * 4u, words_1.y);
  to.Store((offset / 4u + 6u) * 4u, words_1.z);
}

void to_store_1(uint offset, float2 value[6]) {
  float2 elements[6] = value;
  for (uint i = 0u; i < 6u; i++) {
    uint offset_1 = offset + i * 8u;
    uint2 words = asuint(elements[i]);
    to.Store(offset_1 / 4u * 4u, words.x);
    to.Store((offset_1 / 4u + 1u) * 4u, words.y);
  }
}

void to_store_2(uint offset, Record value) {
  to.Store(offset / 4u * 4u, value.id);
  to_store(offset + 16u, value.basis);
  to_store_1(offset + 48u, value.samples);
}

[numthreads(1, 1, 1)]
void main() {
  to_store_2(32u, source_load_2(0u));
}
