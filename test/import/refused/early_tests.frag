#version 450
// refused: `EarlyFragmentTests`
layout(early_fragment_tests) in;
layout(binding = 0) buffer Io { uint count; } io;
void main() { atomicAdd(io.count, 1u); }
