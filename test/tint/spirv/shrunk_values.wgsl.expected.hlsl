// shader model 6.0

struct Light {
  float4 colour;
  float reach;
};

cbuffer light_block : register(b0, space0) { Light light; };
RWByteAddressBuffer out_ : register(u1, space0);
static float4 sum;

[numthreads(1, 1, 1)]
void main() {
  int left = -1;
  for (int i = 0; i < 4; i++) {
    sum += light.colour;
    sum.w = light.reach;
    if (left >= 0) {
      out_.Store4(min(uint(left), 3u) * 16u, asuint(sum));
    }
    left = -1;
  }
  out_.Store4(0u, asuint(float4(sum.y, sum.x, light.colour.z, sum.w)));
}
