// shader model 6.2

static const float16_t table[4] = {2048.0h, 2052.0h, 5.960464477539063e-8h, 1.4140625h};

RWByteAddressBuffer data : register(u0, space0);

void data_store(uint offset, float16_t value[4]) {
  data.Store(offset, value[0]);
  data.Store(offset + 2u, value[1]);
  data.Store(offset + 4u, value[2]);
  data.Store(offset + 6u, value[3]);
}

[numthreads(1, 1, 1)]
void main() {
  data_store(0u, table);
}
