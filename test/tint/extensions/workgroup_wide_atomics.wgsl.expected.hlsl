// shader model 6.6

struct compare_exchange_result {
  int64_t old_value;
  bool exchanged;
};

RWByteAddressBuffer out_ : register(u0, space0);
groupshared uint64_t nearest;
groupshared int64_t balances[2];

[numthreads(8, 1, 1)]
void main(uint index : SV_GroupIndex) {
  if (index < 1u) {
    uint64_t original = 0ull;
    InterlockedExchange(nearest, 0ull, original);
  }
  if (index < 2u) {
    int64_t original = 0ll;
    InterlockedExchange(balances[index], 0ll, original);
  }
  GroupMemoryBarrierWithGroupSync();
  InterlockedMax(nearest, uint64_t(index) << 40u);
  int64_t original = 0ll;
  InterlockedAdd(balances[index & 1u], int64_t(0ull - 3ull), original);
  int64_t before = original;
  int64_t original_1 = 0ll;
  InterlockedCompareExchange(balances[0], before, 0ll, original_1);
  compare_exchange_result swap = {original_1, original_1 == before};
  GroupMemoryBarrierWithGroupSync();
  uint64_t original_2 = 0ull;
  InterlockedOr(nearest, 0ull, original_2);
  uint64_t uniform_value = original_2;
  GroupMemoryBarrierWithGroupSync();
  uint64_t result = uniform_value;
  uint64_t value = result + uint64_t(swap.old_value);
  out_.Store2(0u, uint2(uint(value), uint(value >> 32u)));
}
