// shader model 6.0

RWByteAddressBuffer counters : register(u0, space0);
static uint counters_size;

[numthreads(1, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  uint view_bytes = 0u;
  counters.GetDimensions(view_bytes);
  counters_size = view_bytes;
  uint original = 0u;
  counters.InterlockedAdd(min(id.x, counters_size / 24u - 1u) * 24u, 1u, original);
  uint hits = original;
  counters.InterlockedMin((min(id.x, counters_size / 24u - 1u) * 6u + min(hits, 1u)) * 4u + 4u, int(clamp(asfloat(counters.Load(20u)), -2147483648.0f, 2147483520.0f)));
}
