error[unsupported-by-target]: GLSL output cannot have subgroup matrices
   ┌─ matrices_among_other_elements.wgsl:20:45
   │
20 │   subgroupMatrixStore<row_major>(&words, 0, subgroupMatrixLoad<Floats, col_major>(&triples, 0, 2), 4);
   │                                             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
