// entry point: main (compute)
#version 310 es

layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

struct Table {
  int rows[3][3];
};

layout(std430, binding = 0) buffer table_block {
  Table table;
};

void negate_table(uint cell_index, uint cell_index_1) {
  table.rows[cell_index][cell_index_1] = int(0u - uint(table.rows[cell_index][cell_index_1]));
}

void negate_in_row_table(uint row_index, int column) {
  negate_table(row_index, min(uint(column), 2u));
}

void main() {
  negate_in_row_table(min(uint(table.rows[0][0]), 2u), 2);
}
