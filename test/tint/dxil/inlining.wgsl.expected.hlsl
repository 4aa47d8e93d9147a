// shader model 6.0

RWByteAddressBuffer out_ : register(u0, space0);

uint scaled(uint value, bool doubles) {
  if (doubles) {
    return value * 2u;
  }
  return value;
}

uint find(uint wanted) {
  for (uint i = 0u; i < 8u; i++) {
    if (out_.Load(i * 4u) == wanted) {
      return i;
    }
  }
  return 8u;
}

[numthreads(1, 1, 1)]
void main() {
  uint first = out_.Load(0u);
  out_.Store(4u, find(scaled(first, true)) + scaled(first, true) + scaled(3u, false));
}
