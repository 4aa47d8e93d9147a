//! A device's error scopes.
//!
//! wgpu 30 lets nobody else add an error to its scopes. So the real device has none, and hands each
//! of its errors to these, which ours reach too.

use std::collections::HashMap;
use std::sync::Arc;
use std::thread::{self, ThreadId};

use parking_lot::Mutex;

use crate::wgpu::wgc::error::ContextError;
use crate::wgpu::{Error, ErrorFilter, ErrorSource, Label, UncapturedErrorHandler};

#[derive(Default)]
pub struct ErrorScopes {
    stacks: Mutex<HashMap<ThreadId, Vec<Scope>>>,
    handler: Mutex<Option<Arc<dyn UncapturedErrorHandler>>>,
}

struct Scope {
    /// `None` takes every kind.
    filter: Option<ErrorFilter>,
    first_error: Option<Error>,
}

impl ErrorScopes {
    pub fn set_handler(&self, handler: Arc<dyn UncapturedErrorHandler>) {
        let _old = self.handler.lock().replace(handler);
    }

    /// Returns the scope's depth.
    pub fn push(&self, filter: Option<ErrorFilter>) -> u32 {
        let mut stacks = self.stacks.lock();
        let stack = stacks.entry(thread::current().id()).or_default();
        stack.push(Scope { filter, first_error: None });
        stack.len() as u32 - 1
    }

    pub fn pop(&self, depth: u32) -> Option<Error> {
        let (mut stacks, id) = (self.stacks.lock(), thread::current().id());
        let stack = stacks.entry(id).or_default();
        let is_innermost = stack.len() == depth as usize + 1;
        assert!(
            is_innermost || thread::panicking(),
            "error scopes must be popped in reverse order"
        );
        let scope = stack.pop();
        if stack.is_empty() {
            stacks.remove(&id);
        }
        scope?.first_error
    }

    /// Keeps the errors of `work` from the application, and returns the first beside its result.
    pub fn capture<T>(&self, work: impl FnOnce() -> T) -> (T, Option<Error>) {
        /// Pops the scope if `work` panics.
        struct Open<'a>(&'a ErrorScopes, u32);
        impl Drop for Open<'_> {
            fn drop(&mut self) {
                self.0.pop(self.1);
            }
        }
        let open = Open(self, self.push(None));
        let result = work();
        let error = self.pop(open.1);
        std::mem::forget(open);
        (result, error)
    }

    /// Like [`Self::capture`], for work whose result is of no use if it fails.
    pub fn attempt<T>(&self, work: impl FnOnce() -> T) -> Result<T, Error> {
        let (result, error) = self.capture(work);
        error.map_or(Ok(result), Err)
    }

    /// Gives `error` to this thread's innermost scope for its kind, or else to the handler.
    pub fn report(&self, error: Error) {
        let kind = match error {
            Error::OutOfMemory { .. } => ErrorFilter::OutOfMemory,
            Error::Validation { .. } => ErrorFilter::Validation,
            Error::Internal { .. } => ErrorFilter::Internal,
        };
        let takes_it = |scope: &&mut Scope| scope.filter.is_none_or(|filter| filter == kind);
        if let Some(stack) = self.stacks.lock().get_mut(&thread::current().id())
            && let Some(scope) = stack.iter_mut().rfind(takes_it)
        {
            scope.first_error.get_or_insert(error);
            return;
        }
        // The handler may use the device, so no lock is held while it runs.
        let handler = self.handler.lock().clone();
        match handler {
            Some(handler) => handler(error),
            None => panic!("wgpu error: {error}\n"),
        }
    }
}

/// An error in the form of wgpu's, which names the call that failed and the object's label.
pub fn validation_error(call: &'static str, label: Label, cause: impl Into<ErrorSource>) -> Error {
    let label = label.unwrap_or_default().to_owned();
    let error = ContextError { fn_ident: call, label, source: cause.into() };
    let description = format!("Validation Error\n\nCaused by:\n  {error}\n{}\n", error.source);
    Error::Validation { source: Box::new(error), description }
}
