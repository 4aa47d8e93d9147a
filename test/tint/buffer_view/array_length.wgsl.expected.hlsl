// shader model 6.0

RWByteAddressBuffer bytes : register(u0, space0);
static uint bytes_size;

[numthreads(1, 1, 1)]
void main() {
  uint view_bytes = 0u;
  bytes.GetDimensions(view_bytes);
  bytes_size = view_bytes;
  bytes.Store(min((min(16u, max(bytes_size / 4u * 4u, 16u) - 16u) & 4294967288u) / 4u, bytes_size / 4u - 1u) * 4u, (max(bytes_size / 4u * 4u - (min(16u, max(bytes_size / 4u * 4u, 16u) - 16u) & 4294967288u), 16u) - 8u) / 8u);
  bytes.Store(min(((min(16u, max(bytes_size / 4u * 4u, 16u) - 16u) & 4294967288u) + min(bytes.Load(min((min(16u, max(bytes_size / 4u * 4u, 16u) - 16u) & 4294967288u) / 4u, bytes_size / 4u - 1u) * 4u) - 1u, (max(bytes_size / 4u * 4u - (min(16u, max(bytes_size / 4u * 4u, 16u) - 16u) & 4294967288u), 16u) - 8u) / 8u - 1u) * 8u) / 4u + 3u, bytes_size / 4u - 1u) * 4u, 1u);
}
