//! naga as a WebAssembly module, called as the native benchmark calls it.

#![cfg(any(target_arch = "wasm32", clippy))]

#[path = "../../../../benches/peer.rs"]
mod peer;

/// What `peer` takes from the native benchmark.
mod comparison {
    pub type Outcome<T> = Result<T, Box<dyn std::error::Error>>;
}

use std::cell::RefCell;

const WRITERS: [peer::Writer; 4] = [peer::spirv, peer::msl, peer::hlsl, peer::glsl];

thread_local! {
    static SOURCE: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static ENTRY_POINT: RefCell<Option<peer::EntryPoint>> = const { RefCell::new(None) };
}

fn with_source<T>(work: impl FnOnce(&str) -> Option<T>) -> Option<T> {
    SOURCE.with_borrow(|bytes| work(str::from_utf8(bytes).ok()?))
}

/// Where the host writes a source of this many bytes.
#[unsafe(no_mangle)]
pub extern "C" fn reserve(length: usize) -> *mut u8 {
    SOURCE.with_borrow_mut(|bytes| {
        bytes.resize(length, 0);
        bytes.as_mut_ptr()
    })
}

/// Chooses the source's last entry point.
#[unsafe(no_mangle)]
pub extern "C" fn choose() {
    ENTRY_POINT.set(with_source(|source| peer::last_entry_point(source).ok()));
}

/// Whether that entry point compiles with the writer at this index.
#[unsafe(no_mangle)]
pub extern "C" fn compile(writer: usize) -> bool {
    ENTRY_POINT.with_borrow(|chosen| {
        with_source(|source| peer::compile(source, chosen.as_ref()?, WRITERS[writer]).ok())
            .is_some()
    })
}
