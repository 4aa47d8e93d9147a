// shader model 6.0

RWByteAddressBuffer list : register(u0, space0);
static uint list_size;

uint last_list() {
  return list.Load(min((list_size - 8u) / 8u - 1u, (list_size - 8u) / 8u - 1u) * 8u + 8u);
}

[numthreads(1, 1, 1)]
void main() {
  uint view_bytes = 0u;
  list.GetDimensions(view_bytes);
  list_size = view_bytes;
  uint found = last_list();
  list.Store(0u, found);
}
