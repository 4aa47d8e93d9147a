// shader model 6.0

globallycoherent RWByteAddressBuffer published : register(u0, space0);
globallycoherent RWByteAddressBuffer ready : register(u1, space0);
ByteAddressBuffer limit : register(t2, space0);
static uint published_size;

[numthreads(1, 1, 1)]
void main(uint3 group : SV_GroupID) {
  uint view_bytes = 0u;
  published.GetDimensions(view_bytes);
  published_size = view_bytes;
  DeviceMemoryBarrier();
  uint loaded = ready.Load(0u);
  published.Store4(min(group.x, published_size / 16u - 1u) * 16u, published.Load4(min(loaded, published_size / 16u - 1u) * 16u));
  DeviceMemoryBarrier();
  uint loaded_1 = ready.Load(0u);
  DeviceMemoryBarrier();
  ready.Store(0u, min(loaded_1 + 1u, limit.Load(0u)));
}
