// shader model 6.0

RWByteAddressBuffer data : register(u0, space0);

[numthreads(1, 1, 1)]
void main() {
  int2 a = asint(data.Load2(0u));
  data.Store2(0u, 31u - firstbithigh(uint2(a)));
  data.Store2(8u, min(firstbitlow(uint2(a)), (uint2)32u));
  data.Store2(16u, countbits(asuint(a)));
  data.Store2(24u, firstbithigh(a));
  data.Store2(32u, firstbitlow(asuint(a)));
  data.Store2(40u, reversebits(asuint(a)));
}
