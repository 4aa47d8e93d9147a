// shader model 6.0

static const float2 table[3] = {float2(-0.75f, 4.0f), float2(-2.0f, -0.25f), float2(48.0f, 1.5f)};

RWByteAddressBuffer data : register(u0, space0);

void data_store(uint offset, float2 value[3]) {
  data.Store2(offset, asuint(value[0]));
  data.Store2(offset + 8u, asuint(value[1]));
  data.Store2(offset + 16u, asuint(value[2]));
}

[numthreads(1, 1, 1)]
void main() {
  data_store(0u, table);
}
