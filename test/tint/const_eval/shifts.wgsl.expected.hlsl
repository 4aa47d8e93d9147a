// shader model 6.0

static const int table[4] = {-4, (-2147483647 - 1), -1, 241};

RWByteAddressBuffer data : register(u0, space0);

void data_store(uint offset, int value[4]) {
  data.Store(offset, asuint(value[0]));
  data.Store(offset + 4u, asuint(value[1]));
  data.Store(offset + 8u, asuint(value[2]));
  data.Store(offset + 12u, asuint(value[3]));
}

[numthreads(1, 1, 1)]
void main() {
  data_store(0u, table);
}
