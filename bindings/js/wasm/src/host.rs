//! The functions that JavaScript provides.

use serde::Serialize;
use serde::de::DeserializeOwned;

mod imports {
    #[link(wasm_import_module = "host")]
    unsafe extern "C" {
        /// The most bytes that the next text in the host's queue can have.
        pub safe fn next_room() -> usize;
        /// Takes that text out of the queue, and returns its length.
        pub fn receive(start: *mut u8, room: usize) -> usize;
        pub fn send_bytes(start: *const u8, length: usize);
        pub fn send_text(start: *const u8, length: usize);
        /// The host queues its answer.
        pub fn ask(start: *const u8, length: usize);
        pub fn panicked(start: *const u8, length: usize);
    }
}

pub fn receive_text() -> String {
    let mut bytes = Vec::with_capacity(imports::next_room());
    // SAFETY: the host keeps within the room, and has written as many bytes as it returns.
    unsafe {
        let length = imports::receive(bytes.as_mut_ptr(), bytes.capacity());
        bytes.set_len(length);
    }
    bytes.shrink_to_fit();
    String::from_utf8(bytes).expect("the host encodes texts as UTF-8")
}

pub fn receive_json<T: DeserializeOwned>() -> T {
    serde_json::from_str(&receive_text()).expect("the host follows the protocol")
}

pub fn send_bytes(bytes: &[u8]) {
    // SAFETY: the host only copies them.
    unsafe { imports::send_bytes(bytes.as_ptr(), bytes.len()) }
}

pub fn send_text(text: &str) {
    // SAFETY: the host only copies it.
    unsafe { imports::send_text(text.as_ptr(), text.len()) }
}

pub fn send_json(value: &impl Serialize) {
    send_text(&to_json(value));
}

pub fn ask<T: DeserializeOwned>(question: &impl Serialize) -> T {
    let text = to_json(question);
    // SAFETY: the host only copies it.
    unsafe { imports::ask(text.as_ptr(), text.len()) };
    receive_json()
}

/// A panic ends in a trap, which carries no message.
pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        let message = panic.to_string();
        // SAFETY: the host only copies it.
        unsafe { imports::panicked(message.as_ptr(), message.len()) }
    }));
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every key is a string")
}
