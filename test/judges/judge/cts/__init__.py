"""The WebGPU CTS in Dawn on lavapipe, with our code in the place of Tint's."""
