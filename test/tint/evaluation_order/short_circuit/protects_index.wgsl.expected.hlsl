// shader model 6.0

RWByteAddressBuffer out_ : register(u0, space0);
ByteAddressBuffer index : register(t1, space0);
ByteAddressBuffer data : register(t2, space0);
static uint data_size;

[numthreads(1, 1, 1)]
void main() {
  uint view_bytes = 0u;
  data.GetDimensions(view_bytes);
  data_size = view_bytes;
  bool condition = index.Load(0u) < data_size / 4u;
  if (condition) {
    condition = asint(data.Load(min(index.Load(0u), data_size / 4u - 1u) * 4u)) > 0;
  }
  out_.Store(0u, asuint(int(condition)));
}
