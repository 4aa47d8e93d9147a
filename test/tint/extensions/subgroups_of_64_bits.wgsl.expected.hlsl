error[unsupported-by-target]: HLSL output cannot have subgroup operations on 64 bits
  ┌─ subgroups_of_64_bits.wgsl:9:26
  │
9 │   values[index] = Values(subgroupAdd(own.whole) ^ subgroupOr(own.whole), subgroupShuffleXor(own.real, 1));
  │                          ^^^^^^^^^^^^^^^^^^^^^^
