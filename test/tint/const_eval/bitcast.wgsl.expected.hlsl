// shader model 6.0

static const uint table[4] = {1065353216u, 2147483648u, 3221240832u, 4000000000u};

RWByteAddressBuffer data : register(u0, space0);

void data_store(uint offset, uint value[4]) {
  data.Store(offset, value[0]);
  data.Store(offset + 4u, value[1]);
  data.Store(offset + 8u, value[2]);
  data.Store(offset + 12u, value[3]);
}

[numthreads(1, 1, 1)]
void main() {
  data_store(0u, table);
}
