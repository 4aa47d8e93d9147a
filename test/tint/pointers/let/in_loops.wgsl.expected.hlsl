// shader model 6.0

RWByteAddressBuffer out_ : register(u0, space0);

[numthreads(1, 1, 1)]
void main() {
  uint2 turns_left = (uint2)4294967295u; // Loop guard: makes sure that the next loop ends.
  uint index = out_.Load(0u);
  while (out_.Load(min(index, 7u) * 4u) < 4u) {
    turns_left.x--;
    turns_left.y -= uint(turns_left.x == 0u);
    if (turns_left.y == 0u) {
      break;
    }
    int i = 0;
    uint2 turns_left_1 = (uint2)4294967295u; // Loop guard: makes sure that the next loop ends.
    while (true) {
      turns_left_1.x--;
      turns_left_1.y -= uint(turns_left_1.x == 0u);
      if (turns_left_1.y == 0u) {
        break;
      }
      int index_1 = asint(asuint(i) + 1u);
      i = asint(asuint(i) + 1u);
      uint index_2 = min(uint(index_1), 7u);
      out_.Store(index_2 * 4u, out_.Load(index_2 * 4u) + 1u);
      if (out_.Load(min(uint(index_1), 7u) * 4u) > 2u) {
        break;
      }
    }
    uint index_3 = min(index, 7u);
    out_.Store(index_3 * 4u, out_.Load(index_3 * 4u) + 1u);
  }
}
