// shader model 6.0

RWByteAddressBuffer bytes : register(u0, space0);
static uint bytes_size;

[numthreads(1, 1, 1)]
void main() {
  uint view_bytes = 0u;
  bytes.GetDimensions(view_bytes);
  bytes_size = view_bytes;
  bytes.Store(min((min(8u, max(bytes_size / 4u * 4u, 4u) - 4u) & 4294967292u) / 4u, bytes_size / 4u - 1u) * 4u, bytes_size / 4u * 4u);
}
