// shader model 6.0

static const float table[5] = {1025.5f, 5.0f, 2.0f, 270.0f, 1.0f};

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
