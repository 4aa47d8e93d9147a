//! SPIR-V and GLSL as inputs.

crate::trials![];
