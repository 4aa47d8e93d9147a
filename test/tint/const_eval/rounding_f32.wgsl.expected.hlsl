// shader model 6.0

static const float table[3] = {0.0f, 1.0f, -1.5f};

RWByteAddressBuffer data : register(u0, space0);

void data_store(uint offset, float value[3]) {
  data.Store(offset, asuint(value[0]));
  data.Store(offset + 4u, asuint(value[1]));
  data.Store(offset + 8u, asuint(value[2]));
}

[numthreads(1, 1, 1)]
void main() {
  data_store(0u, table);
}
