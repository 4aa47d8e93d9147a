// shader model 6.0

RWByteAddressBuffer out_ : register(u0, space0);
cbuffer draw_block : register(b1, space0) { uint4 draw[2]; };

float2x2 draw_load(uint offset) {
  return float2x2(asfloat(draw[offset / 16u].xy), asfloat(draw[offset / 16u].zw));
}

[numthreads(1, 1, 1)]
void main() {
  out_.Store2(0u, asuint(mul(asfloat(draw[1].xy), draw_load(0u))));
}
