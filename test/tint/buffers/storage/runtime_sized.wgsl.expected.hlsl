// shader model 6.0

RWByteAddressBuffer queue : register(u0, space0);
ByteAddressBuffer source : register(t1, space0);
static uint queue_size;
static uint source_size;

[numthreads(1, 1, 1)]
void main() {
  uint view_bytes = 0u;
  queue.GetDimensions(view_bytes);
  queue_size = view_bytes;
  source.GetDimensions(view_bytes);
  source_size = view_bytes;
  queue.Store(0u, (queue_size - 16u) / 16u + source_size / 4u);
  queue.Store(20u, source.Load(min(queue.Load(0u), source_size / 4u - 1u) * 4u));
}
