// shader model 6.0

RWByteAddressBuffer out_ : register(u0, space0);
static uint out_size;

[numthreads(64, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  uint view_bytes = 0u;
  out_.GetDimensions(view_bytes);
  out_size = view_bytes;
  if (id.x >= out_size / 4u) {
    return;
  }
  uint index = id.x;
  out_.Store(index * 4u, asuint(asfloat(out_.Load(index * 4u)) * 2.0f));
}
