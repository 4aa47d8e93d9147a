// shader model 6.0

RWByteAddressBuffer out_ : register(u0, space0);
static int count;

int next() {
  count = asint(asuint(count) + 1u);
  return count;
}

[numthreads(1, 1, 1)]
void main() {
  int result = next();
  uint index = min(uint(result), 3u);
  out_.Store(index * 4u, out_.Load(index * 4u) + 2u);
  int result_1 = next();
  uint index_1 = min(uint(result_1), 3u);
  out_.Store(index_1 * 4u, out_.Load(index_1 * 4u) + 1u);
}
