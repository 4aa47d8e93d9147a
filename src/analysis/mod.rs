//! Analyses of the typed AST.

pub mod alias;
pub mod behavior;
mod dynamic_uniformity;
pub mod extent;
pub mod facts;
pub mod range;
pub mod static_use;
pub mod uniformity;

pub use dynamic_uniformity::{UniformLets, is_dynamically_uniform};
