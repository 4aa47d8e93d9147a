// shader model 6.0

static const float4 table[5] = {float4(-2.0f, -0.0f, 0.0f, 2.0f), float4(-2.0f, -1.0f, 0.0f, 2.0f), float4(-1.0f, -0.0f, 1.0f, 3.0f), float4(-1.0f, -0.0f, 0.0f, 2.0f), (float4)0.5f};

RWByteAddressBuffer data : register(u0, space0);

void data_store(uint offset, float4 value[5]) {
  float4 elements[5] = value;
  for (uint i = 0u; i < 5u; i++) {
    data.Store4(offset + i * 16u, asuint(elements[i]));
  }
}

[numthreads(1, 1, 1)]
void main() {
  data_store(0u, table);
}
