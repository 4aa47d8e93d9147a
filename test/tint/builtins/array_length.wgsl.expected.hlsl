// shader model 6.0

RWByteAddressBuffer words : register(u0, space0);
ByteAddressBuffer list : register(t1, space0);
static uint words_size;
static uint list_size;

[numthreads(1, 1, 1)]
void main() {
  uint view_bytes = 0u;
  words.GetDimensions(view_bytes);
  words_size = view_bytes;
  list.GetDimensions(view_bytes);
  list_size = view_bytes;
  words.Store(0u, words_size / 4u);
  words.Store(min(1u, words_size / 4u - 1u) * 4u, (list_size - 16u) / 16u);
}
