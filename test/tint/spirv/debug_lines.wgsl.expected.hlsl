// shader model 6.0

RWByteAddressBuffer out_ : register(u0, space0);
static uint out_size;

#line 7 "debug_lines.wgsl"
int checked_divide(int a, int b) {
#line 7
  int divisor = select((b == 0) | ((a == (-2147483647 - 1)) & (b == -1)), int(1), b);
#line 7
  return a / divisor;
}

#line 5
[numthreads(1, 1, 1)]
#line 5
void main(uint3 id : SV_GroupID) {
#line 5
  uint view_bytes = 0u;
#line 5
  out_.GetDimensions(view_bytes);
#line 5
  out_size = view_bytes;
  for (int i = 0; i < 3; i++) {
    uint index = min(id.x, out_size / 4u - 1u);
#line 7
    out_.Store(index * 4u, asuint(checked_divide(asint(out_.Load(index * 4u)), i)));
  }
}
