// shader model 6.0

RWByteAddressBuffer row : register(u0, space0);

[numthreads(1, 1, 1)]
void main() {
  int left = -1;
  if (left >= 0) {
    row.Store(min(uint(left), 3u) * 4u, 1u);
  }
}
