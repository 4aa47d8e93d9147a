// shader model 6.0

static const uint table[5] = {3u, 0u, 4294967040u, 4294967294u, 1u};

RWByteAddressBuffer data : register(u0, space0);

void data_store(uint offset, uint value[5]) {
  uint elements[5] = value;
  for (uint i = 0u; i < 5u; i++) {
    data.Store(offset + i * 4u, elements[i]);
  }
}

[numthreads(1, 1, 1)]
void main() {
  data_store(0u, table);
}
