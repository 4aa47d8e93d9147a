// shader model 6.0

struct Inner {
  uint tag;
  float2x3 basis;
};

struct Outer {
  Inner inners[2];
  float4 dense[2];
};

RWByteAddressBuffer out_ : register(u0, space0);

void out_store(uint offset, float2x3 value) {
  out_.Store3(offset, asuint(value[0]));
  out_.Store3(offset + 16u, asuint(value[1]));
}

void out_store_1(uint offset, Inner value) {
  out_.Store(offset, value.tag);
  out_store(offset + 16u, value.basis);
}

void out_store_2(uint offset, Inner value[2]) {
  out_store_1(offset, value[0]);
  out_store_1(offset + 48u, value[1]);
}

void out_store_3(uint offset, float4 value[2]) {
  out_.Store4(offset, asuint(value[0]));
  out_.Store4(offset + 16u, asuint(value[1]));
}

void out_store_4(uint offset, Outer value) {
  out_store_2(offset, value.inners);
  out_store_3(offset + 96u, value.dense);
}

[numthreads(1, 1, 1)]
void main() {
  out_store_4(0u, (Outer)0);
}
