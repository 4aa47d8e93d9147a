// shader model 6.0

RWByteAddressBuffer out_ : register(u0, space0);

[numthreads(1, 1, 1)]
void main() {
  for (int row = 0; row < 3; row++) {
    for (int column = 0; column < 3; column++) {
      if (column > row) {
        break;
      }
      out_.Store(0u, out_.Load(0u) + asuint(column));
    }
    if (row == 1) {
      continue;
    }
    out_.Store(0u, out_.Load(0u) * 2u);
  }
}
