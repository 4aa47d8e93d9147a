// shader model 6.0

static const float table[6] = {1.0f, 0.5f, 250.0f, 43.75f, 0.5f, 16.0f};
static const uint table_1[3] = {31u, 4294967295u, 7u};

RWByteAddressBuffer floats : register(u0, space0);
RWByteAddressBuffer gr_en : register(u1, space0);

void floats_store(uint offset, float value[6]) {
  float elements[6] = value;
  for (uint i = 0u; i < 6u; i++) {
    floats.Store(offset + i * 4u, asuint(elements[i]));
  }
}

void gr_en_store(uint offset, uint value[3]) {
  gr_en.Store(offset, value[0]);
  gr_en.Store(offset + 4u, value[1]);
  gr_en.Store(offset + 8u, value[2]);
}

[numthreads(1, 1, 1)]
void main() {
  floats_store(0u, table);
  gr_en_store(0u, table_1);
}
