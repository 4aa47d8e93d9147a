// shader model 6.0

static const uint2 table[4] = {uint2(3u, 4u), uint2(9u, 1u), uint2(3u, 4u), (uint2)0};

RWByteAddressBuffer data : register(u0, space0);

void data_store(uint offset, uint2 value[4]) {
  data.Store2(offset, value[0]);
  data.Store2(offset + 8u, value[1]);
  data.Store2(offset + 16u, value[2]);
  data.Store2(offset + 24u, value[3]);
}

[numthreads(1, 1, 1)]
void main() {
  data_store(0u, table);
}
