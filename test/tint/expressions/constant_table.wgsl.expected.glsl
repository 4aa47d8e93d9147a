// entry point: main (compute)
#version 310 es

layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

const int primes[4] = int[4](2, 3, 5, 7);

layout(std430, binding = 0) buffer out_block {
  int out_;
};

void main() {
  out_ = int(uint(primes[min(uint(out_), 3u)]) + uint(primes[min(uint(out_) + 1u, 3u)]) + 7u /* primes[3] */);
}
