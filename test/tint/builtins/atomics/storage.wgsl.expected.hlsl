// shader model 6.0

RWByteAddressBuffer data : register(u0, space0);
RWByteAddressBuffer counter : register(u1, space0);

[numthreads(1, 1, 1)]
void main() {
  uint original = 0u;
  counter.InterlockedExchange(0u, data.Load(0u), original);
  uint original_1 = 0u;
  counter.InterlockedAdd(0u, 1u, original_1);
  int value = asint(original_1);
  data.Store(0u, asuint(value));
  uint original_2 = 0u;
  counter.InterlockedAdd(0u, 4294967294u, original_2);
  int value_1 = asint(original_2);
  data.Store(4u, asuint(value_1));
  int original_3 = 0;
  counter.InterlockedMax(0u, int(3), original_3);
  int value_2 = original_3;
  data.Store(8u, asuint(value_2));
  int original_4 = 0;
  counter.InterlockedMin(0u, int(4), original_4);
  int value_3 = original_4;
  data.Store(12u, asuint(value_3));
  uint original_5 = 0u;
  counter.InterlockedAnd(0u, 5u, original_5);
  int value_4 = asint(original_5);
  data.Store(16u, asuint(value_4));
  uint original_6 = 0u;
  counter.InterlockedOr(0u, 6u, original_6);
  int value_5 = asint(original_6);
  data.Store(20u, asuint(value_5));
  uint original_7 = 0u;
  counter.InterlockedXor(0u, 7u, original_7);
  int value_6 = asint(original_7);
  data.Store(24u, asuint(value_6));
  uint original_8 = 0u;
  counter.InterlockedExchange(0u, 8u, original_8);
  int value_7 = asint(original_8);
  data.Store(28u, asuint(value_7));
  uint original_9 = 0u;
  counter.InterlockedOr(0u, 0u, original_9);
  int value_8 = asint(original_9);
  data.Store(32u, asuint(value_8));
}
