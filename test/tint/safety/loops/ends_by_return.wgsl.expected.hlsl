// shader model 6.0

RWByteAddressBuffer out_ : register(u0, space0);

uint root(uint x) {
  uint guess = 0u;
  uint2 turns_left = (uint2)4294967295u; // Loop guard: makes sure that the next loop ends.
  while (true) {
    turns_left.x--;
    turns_left.y -= uint(turns_left.x == 0u);
    if (turns_left.y == 0u) {
      break;
    }
    if (guess * guess == x) {
      return guess;
    }
    guess++;
  }
  return 0u;
}

[numthreads(1, 1, 1)]
void main() {
  out_.Store(0u, root(out_.Load(0u)));
}
