// shader model 6.0

RWByteAddressBuffer data : register(u0, space0);

[numthreads(1, 1, 1)]
void main() {
  uint a = data.Load(0u);
  uint b = data.Load(4u);
  data.Store(0u, dot(((uint4)a << uint4(24u, 16u, 8u, 0u)) >> (uint4)24u, ((uint4)b << uint4(24u, 16u, 8u, 0u)) >> (uint4)24u));
  data.Store(4u, dot(asuint(asint((uint4)a << uint4(24u, 16u, 8u, 0u)) >> (uint4)24u), asuint(asint((uint4)b << uint4(24u, 16u, 8u, 0u)) >> (uint4)24u)));
}
