// shader model 6.0

static const float2 table[4] = {float2(531.0f, 642.0f), float2(531.0f, 642.0f), float2(44.0f, 56.0f), (float2)-8.0f};

RWByteAddressBuffer data : register(u0, space0);

void data_store(uint offset, float2 value[4]) {
  data.Store2(offset, asuint(value[0]));
  data.Store2(offset + 8u, asuint(value[1]));
  data.Store2(offset + 16u, asuint(value[2]));
  data.Store2(offset + 24u, asuint(value[3]));
}

[numthreads(1, 1, 1)]
void main() {
  data_store(0u, table);
}
