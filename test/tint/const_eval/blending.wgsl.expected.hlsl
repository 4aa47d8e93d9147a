// shader model 6.0

static const float table[5] = {3.0f, 0.15625f, 0.84375f, 2.0f, 10.0f};

RWByteAddressBuffer data : register(u0, space0);

void data_store(uint offset, float value[5]) {
  float elements[5] = value;
  for (uint i = 0u; i < 5u; i++) {
    data.Store(offset + i * 4u, asuint(elements[i]));
  }
}

[numthreads(1, 1, 1)]
void main() {
  data_store(0u, table);
}
