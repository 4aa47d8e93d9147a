// shader model 6.0

RWByteAddressBuffer out_ : register(u0, space0);

[numthreads(1, 1, 1)]
void main() {
  for (int up = 0; up < 7; up++) {
    int index = up + 1;
    out_.Store(uint(index) * 4u, out_.Load(uint(index) * 4u) + out_.Load(uint(up) * 4u));
  }
  for (int down = 7; down >= 0; down--) {
    uint index = uint(down);
    out_.Store(index * 4u, asuint(asint(out_.Load(index * 4u)) / (down + 1)));
  }
  for (uint half_ = 4u; half_ > 0u; half_ >>= 1u) {
    out_.Store(0u, out_.Load(0u) + out_.Load(half_ * 4u));
  }
}
