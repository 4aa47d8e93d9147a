// shader model 6.0

RWByteAddressBuffer out_ : register(u0, space0);
ByteAddressBuffer count : register(t1, space0);

[numthreads(1, 1, 1)]
void main() {
  out_.Store2(0u, asuint(asint(out_.Load2(0u) << (count.Load2(0u) & (uint2)31u)) | (asint(out_.Load2(0u)) >> (count.Load2(0u) % 8u)) | (asint(out_.Load2(0u)) >> (uint2)31u)));
}
