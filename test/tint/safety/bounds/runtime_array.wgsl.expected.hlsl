// shader model 6.0

RWByteAddressBuffer out_ : register(u0, space0);
ByteAddressBuffer index : register(t1, space0);
static uint out_size;

[numthreads(1, 1, 1)]
void main() {
  uint view_bytes = 0u;
  out_.GetDimensions(view_bytes);
  out_size = view_bytes;
  out_.Store(min(index.Load(0u), out_size / 4u - 1u) * 4u, out_.Load(0u) + out_.Load(min(7u, out_size / 4u - 1u) * 4u));
}
