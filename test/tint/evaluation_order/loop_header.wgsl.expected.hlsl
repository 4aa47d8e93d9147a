// shader model 6.0

RWByteAddressBuffer out_ : register(u0, space0);
static int count;

int next() {
  count = asint(asuint(count) + 1u);
  return count;
}

[numthreads(1, 1, 1)]
void main() {
  uint2 turns_left = (uint2)4294967295u; // Loop guard: makes sure that the next loop ends.
  for (int i = next();;) {
    int result = next();
    if (!(i < result)) {
      break;
    }
    turns_left.x--;
    turns_left.y -= uint(turns_left.x == 0u);
    if (turns_left.y == 0u) {
      break;
    }
    do {
      if (asint(out_.Load(0u)) == 0) {
        continue;
      }
      out_.Store(0u, out_.Load(0u) + asuint(i));
    } while (false);
    int result_1 = next();
    i = asint(asuint(i) + asuint(result_1));
  }
}
