//! The lowest layer: handles, places in the source, and the few things that every other names.

mod arrange;
mod extension;
mod graph;
mod search;
mod shared;
mod slots;

pub use arrange::Arrange;
pub use extension::{Extension, Extensions};
pub use graph::PostOrder;
pub use search::{Finder, SmallMap};
pub use shared::SharedList;
pub(crate) use slots::SAMPLER_HEAP_SIZE;
pub use slots::{Binding, HostValue, HostValueKind, Resource, Slot, Slots};
pub use wgslc_syntax::arena::{Arena, Id, List};
pub use wgslc_syntax::{BinaryOp, Span, UnaryOp};
