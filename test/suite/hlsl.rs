//! What the HLSL backend promises beyond its expectation files.

crate::trials![];
