// shader model 6.0

static const int2 table[3] = {int2(3, 2), int2(0, 1), int2(-1, 1)};

RWByteAddressBuffer data : register(u0, space0);

void data_store(uint offset, int2 value[3]) {
  data.Store2(offset, asuint(value[0]));
  data.Store2(offset + 8u, asuint(value[1]));
  data.Store2(offset + 16u, asuint(value[2]));
}

[numthreads(1, 1, 1)]
void main() {
  data_store(0u, table);
}
