// shader model 6.0

RWByteAddressBuffer out_ : register(u0, space0);

[numthreads(1, 1, 1)]
void main() {
  uint2 turns_left = (uint2)4294967295u; // Loop guard: makes sure that the next loop ends.
  while (out_.Load(0u) != 1u) {
    turns_left.x--;
    turns_left.y -= uint(turns_left.x == 0u);
    if (turns_left.y == 0u) {
      break;
    }
    out_.Store(0u, select(out_.Load(0u) % 2u == 0u, out_.Load(0u) / 2u, out_.Load(0u) * 3u + 1u));
  }
}
