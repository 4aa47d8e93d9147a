// shader model 6.0

RWByteAddressBuffer out_ : register(u0, space0);

[numthreads(1, 1, 1)]
void main() {
  int x = asint(out_.Load(0u));
  {
    int x_1 = asint(asuint(x) + 1u);
    {
      int x_2 = asint(asuint(x_1) * 2u);
      x_2 = asint(asuint(x_2) + 1u);
      out_.Store(0u, asuint(x_2));
    }
    out_.Store(0u, out_.Load(0u) + asuint(x_1));
  }
  out_.Store(0u, out_.Load(0u) + asuint(x));
}
