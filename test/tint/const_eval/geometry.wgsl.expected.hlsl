// shader model 6.0

static const float3 table[5] = {float3(0.0f, 0.0f, 1.0f), float3(0.0f, -1.0f, 0.0f), float3(1.0f, 2.0f, 3.0f), (float3)0, float3(5.0f, 7.0f, 3.0f)};

RWByteAddressBuffer data : register(u0, space0);

void data_store(uint offset, float3 value[5]) {
  float3 elements[5] = value;
  for (uint i = 0u; i < 5u; i++) {
    data.Store3(offset + i * 16u, asuint(elements[i]));
  }
}

[numthreads(1, 1, 1)]
void main() {
  data_store(0u, table);
}
