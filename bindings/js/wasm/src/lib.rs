//! The compiler as a WebAssembly module. `../src/instance.ts` is the other side.
//!
//! An export takes its input from the host and hands its output over, both through imports. So no
//! pointer outlives a call, and nothing is left to free.

// Only a WebAssembly host has the imports.
#![cfg(any(target_arch = "wasm32", clippy))]

mod flag_table;
mod host;
mod load;
mod request;
mod response;

/// It is faster and smaller than the standard library's.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// Sends the table of flags.
#[unsafe(no_mangle)]
pub extern "C" fn describe() {
    host::send_json(&flag_table::describe());
}

/// Receives a request and its sources, and sends each output and then the response.
#[unsafe(no_mangle)]
pub extern "C" fn run() {
    host::report_panics();
    host::send_json(&response::Response::to(&host::receive_json()));
}
