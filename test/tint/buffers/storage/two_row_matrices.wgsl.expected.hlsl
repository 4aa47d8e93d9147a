// shader model 6.0

RWByteAddressBuffer out_ : register(u0, space0);

float3x2 out_load(uint offset) {
  return float3x2(asfloat(out_.Load2(offset)), asfloat(out_.Load2(offset + 8u)), asfloat(out_.Load2(offset + 16u)));
}

void out_store(uint offset, float3x2 value) {
  out_.Store2(offset, asuint(value[0]));
  out_.Store2(offset + 8u, asuint(value[1]));
  out_.Store2(offset + 16u, asuint(value[2]));
}

[numthreads(1, 1, 1)]
void main(uint i : SV_GroupIndex) {
  out_store(0u, out_load(24u));
  out_.Store2((i * 3u + i) * 8u, out_.Load2(40u));
  uint index = i * 6u + i;
  out_.Store(index * 4u + 8u, asuint(asfloat(out_.Load(index * 4u + 8u)) + 1.0f));
}
