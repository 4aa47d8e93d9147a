// shader model 6.0

RWByteAddressBuffer out_ : register(u0, space0);
ByteAddressBuffer signed_ : register(t1, space0);
ByteAddressBuffer unsigned_ : register(t2, space0);

[numthreads(1, 1, 1)]
void main() {
  out_.Store(min(signed_.Load(0u), 3u) * 4u, out_.Load(min(unsigned_.Load(0u), 3u) * 4u) + out_.Load(12u));
}
