// shader model 6.0

RWByteAddressBuffer out_ : register(u0, space0);

[numthreads(1, 1, 1)]
void main() {
  int value = asint(out_.Load(0u));
  out_.Store(0u, 0u - (out_.Load(0u) * out_.Load(0u) + 1u) + (out_.Load(0u) << 3u) + asuint(max(value, asint(0u - asuint(value)))));
}
