// shader model 6.0

RWByteAddressBuffer out_ : register(u0, space0);
ByteAddressBuffer bound : register(t1, space0);

[numthreads(1, 1, 1)]
void main() {
  for (uint i = 0u; i < bound.Load(0u); i++) {
    out_.Store(0u, out_.Load(0u) + i);
  }
  uint2 turns_left = (uint2)4294967295u; // Loop guard: makes sure that the next loop ends.
  for (uint i_1 = 0u; i_1 <= bound.Load(0u); i_1++) {
    turns_left.x--;
    turns_left.y -= uint(turns_left.x == 0u);
    if (turns_left.y == 0u) {
      break;
    }
    out_.Store(0u, out_.Load(0u) + i_1);
  }
}
