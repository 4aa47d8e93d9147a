// shader model 6.2

RWByteAddressBuffer bytes : register(u0, space0);
static uint bytes_size;

[numthreads(4, 1, 1)]
void main(uint index : SV_GroupIndex) {
  uint view_bytes = 0u;
  bytes.GetDimensions(view_bytes);
  bytes_size = view_bytes;
  uint original = 0u;
  bytes.InterlockedOr(min(1u, bytes_size / 4u - 1u) * 4u, 0u, original);
  uint value = original;
  uint offset = (min(8u, max(bytes_size / 4u * 4u, 2u) - 2u) & 4294967294u) + min(index, max(bytes_size / 4u * 4u - (min(8u, max(bytes_size / 4u * 4u, 2u) - 2u) & 4294967294u), 2u) / 2u - 1u) * 2u;
  uint index_1 = min(offset / 4u, bytes_size / 4u - 1u);
  uint original_1 = 0u;
  bytes.InterlockedOr(index_1 * 4u, 0u, original_1);
  uint value_1 = original_1;
  uint2 fields = uint2(asuint16((int16_t2)int16_t(uint16_t2(uint2(value, value >> 16u)).x)));
  bytes.InterlockedXor(index_1 * 4u, (value_1 ^ (fields.x | (fields.y << 16u))) & (65535u << (offset / 2u % 2u * 16u)));
}
