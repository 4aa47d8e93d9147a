// shader model 6.0

RWByteAddressBuffer sums : register(u0, space0);
static uint sums_size;

[numthreads(8, 1, 1)]
void main(uint index : SV_GroupIndex) {
  uint view_bytes = 0u;
  sums.GetDimensions(view_bytes);
  sums_size = view_bytes;
  uint original = sums.Load(0u);
  while (true) {
    uint expected = original;
    sums.InterlockedCompareExchange(0u, expected, asuint(asfloat(expected) + 1.5f), original);
    if (original == expected) {
      break;
    }
  }
  float before = asfloat(original);
  uint argument = min(index, (sums_size - 4u) / 4u - 1u) * 4u + 4u;
  uint original_1 = sums.Load(argument);
  while (true) {
    uint expected = original_1;
    sums.InterlockedCompareExchange(argument, expected, asuint(asfloat(expected) - before), original_1);
    if (original_1 == expected) {
      break;
    }
  }
  uint original_2 = 0u;
  sums.InterlockedOr(0u, asuint(0.0f), original_2);
  float result = asfloat(original_2);
  uint original_3 = 0u;
  sums.InterlockedExchange(min(1u, (sums_size - 4u) / 4u - 1u) * 4u + 4u, asuint(result), original_3);
  float result_1 = asfloat(original_3);
  uint original_4 = 0u;
  sums.InterlockedExchange(4u, asuint(result_1), original_4);
}
