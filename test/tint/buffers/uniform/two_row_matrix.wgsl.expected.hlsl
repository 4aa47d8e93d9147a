// shader model 6.0

RWByteAddressBuffer out_ : register(u0, space0);
cbuffer transform_block : register(b1, space0) { uint4 transform[2]; };

float3x2 transform_load(uint offset) {
  return float3x2(asfloat(transform[offset / 16u].xy), asfloat(transform[offset / 16u].zw), asfloat(transform[offset / 16u + 1u].xy));
}

[numthreads(1, 1, 1)]
void main(uint i : SV_GroupIndex) {
  out_.Store2(0u, asuint(mul(float3(1.0f, 2.0f, 1.0f), transform_load(0u))));
  uint4 row = transform[i * 8u / 16u];
  uint index = i * 2u + i;
  out_.Store2(8u, asuint(asfloat(select(i * 2u % 4u != 0u, row.zw, row.xy)) + asfloat(transform[0].zw) + asfloat(transform[index * 4u / 16u][index % 4u])));
}
