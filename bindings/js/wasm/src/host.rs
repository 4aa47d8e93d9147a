//! The functions that JavaScript provides.

use serde::Serialize;
use serde::de::DeserializeOwned;

mod imports {
    #[link(wasm_import_module = "host")]
    unsafe extern "C" {
        /// The length of the next text that the host has queued.
        pub safe fn next_length() -> usize;
        /// Takes that text out of the queue.
        pub fn receive(start: *mut u8);
        pub fn send(start: *const u8, length: usize);
        /// The host queues its answer.
        pub fn ask(start: *const u8, length: usize);
        pub fn panicked(start: *const u8, length: usize);
    }
}

pub fn receive_text() -> String {
    let mut bytes = vec![0; imports::next_length()];
    // SAFETY: the host writes as many bytes as it announced.
    unsafe { imports::receive(bytes.as_mut_ptr()) };
    String::from_utf8(bytes).expect("the host encodes texts as UTF-8")
}

pub fn receive_json<T: DeserializeOwned>() -> T {
    serde_json::from_str(&receive_text()).expect("the host follows the protocol")
}

pub fn send(bytes: &[u8]) {
    // SAFETY: the host only copies them.
    unsafe { imports::send(bytes.as_ptr(), bytes.len()) }
}

pub fn send_json(value: &impl Serialize) {
    send(&to_json(value));
}

pub fn ask<T: DeserializeOwned>(question: &impl Serialize) -> T {
    let bytes = to_json(question);
    // SAFETY: the host only copies them.
    unsafe { imports::ask(bytes.as_ptr(), bytes.len()) };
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

fn to_json(value: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(value).expect("every key is a string")
}
