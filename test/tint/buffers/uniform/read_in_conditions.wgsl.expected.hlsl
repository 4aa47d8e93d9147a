// shader model 6.0

RWByteAddressBuffer out_ : register(u0, space0);
cbuffer steps_block : register(b1, space0) { uint4 steps[2]; };

[numthreads(1, 1, 1)]
void main() {
  uint turns_left = 4294967295u; // Loop guard: makes sure that the next loop ends.
  for (int i = 0;; i = asint(asuint(i) + 1u)) {
    uint index = min(uint(i), 3u);
    if (!(asfloat(steps[index * 8u / 16u][index * 2u % 4u]) > 0.0f)) {
      break;
    }
    if (turns_left == 0u) {
      break;
    }
    turns_left--;
    uint index_1 = min(uint(i), 3u);
    if (asfloat(steps[(index_1 * 8u + 4u) / 16u][(index_1 * 2u + 1u) % 4u]) > 1.0f) {
      out_.Store(0u, out_.Load(0u) + 1u);
    } else {
      uint index_2 = min(asuint(i) + 1u, 3u);
      uint4 row = steps[index_2 * 8u / 16u];
      if (all(asfloat(select(index_2 * 2u % 4u != 0u, row.zw, row.xy)) > (float2)2.0f)) {
        out_.Store(0u, out_.Load(0u) + 2u);
      }
    }
  }
}
