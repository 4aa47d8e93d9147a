// shader model 6.0

RWByteAddressBuffer bytes : register(u0, space0);
RWByteAddressBuffer plain : register(u1, space0);
static uint plain_size;

void fill_bytes(uint items_offset, uint items_size) {
  for (uint i = 0u; i < max(min(items_size, 64u - (min(items_offset, 60u) & 4294967292u)), 4u) / 4u; i++) {
    bytes.Store(((min(items_offset, 60u) & 4294967292u) + min(i, max(min(items_size, 64u - (min(items_offset, 60u) & 4294967292u)), 4u) / 4u - 1u) * 4u) / 4u * 4u, i);
  }
}

void fill_plain() {
  for (uint i = 0u; i < plain_size / 4u; i++) {
    plain.Store(min(i, plain_size / 4u - 1u) * 4u, i);
  }
}

[numthreads(1, 1, 1)]
void main() {
  uint view_bytes = 0u;
  plain.GetDimensions(view_bytes);
  plain_size = view_bytes;
  fill_bytes(plain.Load(0u), 16u);
  fill_plain();
}
