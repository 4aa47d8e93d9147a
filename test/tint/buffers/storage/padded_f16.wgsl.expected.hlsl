// shader model 6.2

struct Vertex {
  float16_t weight;
  float16_t3 normal;
  float16_t2x3 basis;
};

static const Vertex preset = {1.0h, (float16_t3)2.0h, (float16_t2x3)0};

RWByteAddressBuffer out_ : register(u0, space0);

void out_store(uint offset, float16_t2x3 value) {
  out_.Store(offset, value[0]);
  out_.Store(offset + 8u, value[1]);
}

void out_store_1(uint offset, Vertex value) {
  out_.Store(offset, value.weight);
  out_.Store(offset + 8u, value.normal);
  out_store(offset + 16u, value.basis);
}

[numthreads(1, 1, 1)]
void main() {
  out_store_1(0u, preset);
}
