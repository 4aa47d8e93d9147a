//! Makes parameters of an entry point's inputs, and a result of its outputs.
//!
//! ```glsl
//! layout(location = 0) in Varyings { vec2 uv; flat int id; } ins;
//! ```
//! ```wgsl
//! fn main(@location(0) ins_uv: vec2f, @location(1) @interpolate(flat) ins_id: i32) {
//!     let ins = Varyings(ins_uv, ins_id);
//! ```

mod inputs;
mod locations;
mod outputs;

pub use inputs::{Implicit, StageInputs};
pub use outputs::Outputs;
