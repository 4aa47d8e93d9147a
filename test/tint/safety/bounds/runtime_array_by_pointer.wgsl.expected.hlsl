// shader model 6.0

RWByteAddressBuffer out_ : register(u0, space0);
static uint out_size;

uint item_out(uint index) {
  return out_.Load(min(index, (out_size - 4u) / 4u - 1u) * 4u + 4u);
}

[numthreads(1, 1, 1)]
void main() {
  uint view_bytes = 0u;
  out_.GetDimensions(view_bytes);
  out_size = view_bytes;
  out_.Store(0u, item_out(out_.Load(0u)));
}
