// shader model 6.0

RWByteAddressBuffer bases : register(u0, space0);

float3x3 bases_load(uint offset) {
  return float3x3(asfloat(bases.Load3(offset)), asfloat(bases.Load3(offset + 16u)), asfloat(bases.Load3(offset + 32u)));
}

void bases_store(uint offset, float3x3 value) {
  bases.Store3(offset, asuint(value[0]));
  bases.Store3(offset + 16u, asuint(value[1]));
  bases.Store3(offset + 32u, asuint(value[2]));
}

[numthreads(1, 1, 1)]
void main(uint i : SV_GroupIndex) {
  bases_store(0u, transpose(bases_load(48u)));
  uint index = i + 1u;
  bases_store(index * 48u, bases_load(index * 48u) * 2.0f);
}
