// shader model 6.0

RWByteAddressBuffer out_ : register(u0, space0);

[numthreads(1, 1, 1)]
void main() {
  int i = 0;
  while (true) {
    int square = i * i;
    do {
      if (square == 4) {
        continue;
      }
      out_.Store(0u, out_.Load(0u) + 1u);
    } while (false);
    out_.Store(0u, out_.Load(0u) + asuint(square));
    i++;
    if (i >= 5) {
      break;
    }
  }
}
