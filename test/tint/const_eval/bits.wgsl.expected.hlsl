// shader model 6.0

static const int3 table[5] = {int3(-1, 2, 3), int3(-1, 3, 0), int3(32, 31, 32), int3(-2, 7, 0), int3(-4, -3, -2)};

RWByteAddressBuffer data : register(u0, space0);

void data_store(uint offset, int3 value[5]) {
  int3 elements[5] = value;
  for (uint i = 0u; i < 5u; i++) {
    data.Store3(offset + i * 16u, asuint(elements[i]));
  }
}

[numthreads(1, 1, 1)]
void main() {
  data_store(0u, table);
}
