// shader model 6.0

struct Spaced {
  uint first;
  uint padding;
  float aligned;
  uint last;
};

struct Unshared {
  bool flag;
  uint count;
};

static const Spaced preset = {1u, 2u, 3.0f, 4u};

RWByteAddressBuffer spaced : register(u0, space0);

void spaced_store(uint offset, Spaced value) {
  spaced.Store(offset, value.first);
  spaced.Store(offset + 12u, value.padding);
  spaced.Store(offset + 32u, asuint(value.aligned));
  spaced.Store(offset + 36u, value.last);
}

[numthreads(1, 1, 1)]
void main() {
  Unshared unshared = {true, spaced.Load(36u)};
  spaced_store(0u, preset);
  Spaced value = {unshared.count, 2u, 3.0f, uint(unshared.flag)};
  spaced_store(96u, value);
}
