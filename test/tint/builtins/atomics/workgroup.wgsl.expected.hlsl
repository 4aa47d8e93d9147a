// shader model 6.0

RWByteAddressBuffer data : register(u0, space0);
groupshared uint counter;

[numthreads(1, 1, 1)]
void main() {
  uint original = 0u;
  InterlockedExchange(counter, 0u, original);
  GroupMemoryBarrierWithGroupSync();
  uint original_1 = 0u;
  InterlockedExchange(counter, data.Load(0u), original_1);
  uint original_2 = 0u;
  InterlockedAdd(counter, 1u, original_2);
  uint value = original_2;
  data.Store(0u, value);
  uint original_3 = 0u;
  InterlockedAdd(counter, 4294967294u, original_3);
  uint value_1 = original_3;
  data.Store(4u, value_1);
  uint original_4 = 0u;
  InterlockedMax(counter, 3u, original_4);
  uint value_2 = original_4;
  data.Store(8u, value_2);
  uint original_5 = 0u;
  InterlockedMin(counter, 4u, original_5);
  uint value_3 = original_5;
  data.Store(12u, value_3);
  uint original_6 = 0u;
  InterlockedAnd(counter, 5u, original_6);
  uint value_4 = original_6;
  data.Store(16u, value_4);
  uint original_7 = 0u;
  InterlockedOr(counter, 6u, original_7);
  uint value_5 = original_7;
  data.Store(20u, value_5);
  uint original_8 = 0u;
  InterlockedXor(counter, 7u, original_8);
  uint value_6 = original_8;
  data.Store(24u, value_6);
  uint original_9 = 0u;
  InterlockedExchange(counter, 8u, original_9);
  uint value_7 = original_9;
  data.Store(28u, value_7);
  uint original_10 = 0u;
  InterlockedOr(counter, 0u, original_10);
  uint value_8 = original_10;
  data.Store(32u, value_8);
}
