// shader model 6.0

static const uint PRIMES[4] = {2u, 3u, 5u, 7u};

RWByteAddressBuffer out_ : register(u0, space0);

uint prime(uint index) {
  return PRIMES[min(index, 3u)];
}

[numthreads(1, 1, 1)]
void main() {
  out_.Store(0u, PRIMES[min(prime(out_.Load(0u)), 3u)]);
}
