// shader model 6.0

RWByteAddressBuffer out_ : register(u0, space0);

[numthreads(1, 1, 1)]
void main() {
  for (int i = 0; i < 3; i++) {
    int sum = 0;
    sum += i;
    out_.Store(0u, out_.Load(0u) + asuint(sum));
  }
}
