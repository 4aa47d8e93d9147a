// shader model 6.0

RWByteAddressBuffer data : register(u0, space0);
RWByteAddressBuffer least : register(u1, space0);

[numthreads(1, 1, 1)]
void main() {
  uint count = data.Load(0u) & 7u;
  data.Store(4u, asuint((int(1) << count) + (int(-64) >> count)));
  data.Store(8u, asuint(select(count > 3u, int(2), 1)));
  least.InterlockedMin(0u, int(-1));
}
