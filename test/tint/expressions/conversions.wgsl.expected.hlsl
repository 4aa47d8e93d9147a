// shader model 6.0

RWByteAddressBuffer out_ : register(u0, space0);
ByteAddressBuffer a : register(t1, space0);
ByteAddressBuffer b : register(t2, space0);

[numthreads(1, 1, 1)]
void main() {
  out_.Store4(0u, asuint(float4(float(asint(a.Load(0u))), float(a.Load(0u)), float(bool(asfloat(b.Load(0u)))), float(int(bool(asint(a.Load(0u))))))));
}
