// shader model 6.0

RWByteAddressBuffer table : register(u0, space0);

void negate_table(uint cell_index, uint cell_index_1) {
  table.Store((cell_index * 3u + cell_index_1) * 4u, 0u - table.Load((cell_index * 3u + cell_index_1) * 4u));
}

void negate_in_row_table(uint row_index, int column) {
  negate_table(row_index, min(uint(column), 2u));
}

[numthreads(1, 1, 1)]
void main() {
  negate_in_row_table(min(table.Load(0u), 2u), 2);
}
