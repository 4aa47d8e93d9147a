// shader model 6.0

RWByteAddressBuffer out_ : register(u0, space0);

[numthreads(1, 1, 1)]
void main() {
  for (int i = 0; i < 8; i++) {
    if (i == 2) {
      continue;
    }
    if (asint(out_.Load(0u)) > 20) {
      break;
    }
    out_.Store(0u, out_.Load(0u) + asuint(i));
  }
}
