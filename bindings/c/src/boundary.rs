//! What every call does at the boundary: it checks pointers, catches panics and hands over handles.

use std::ffi::{CStr, CString, c_char};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr;

use wgslc::Diagnostics;

use crate::WgslcDiagnostics;

/// How a call ended.
pub type WgslcStatus = u32;
/// It succeeded. The diagnostics may hold warnings.
pub const WGSLC_OK: WgslcStatus = 0;
/// The shader, or the pipeline that the options describe, is wrong.
pub const WGSLC_REJECTED: WgslcStatus = 1;
/// An argument is NULL, is not UTF-8, or names nothing.
pub const WGSLC_INVALID_ARGUMENT: WgslcStatus = 2;
/// The compiler has a fault. Every handle is still good.
pub const WGSLC_INTERNAL_ERROR: WgslcStatus = 3;

pub(crate) enum CallFailure {
    Rejected(Diagnostics),
    InvalidArgument(String),
}

impl From<Diagnostics> for CallFailure {
    fn from(diagnostics: Diagnostics) -> Self {
        Self::Rejected(diagnostics)
    }
}

/// Runs `work`, which returns warnings, and reports its outcome to C.
pub(crate) unsafe fn call(
    diagnostics: *mut *mut WgslcDiagnostics,
    work: impl FnOnce() -> Result<Diagnostics, CallFailure>,
) -> WgslcStatus {
    // Only options ever change, and by steps that cannot fail, so a panic leaves no handle broken.
    let outcome = catch_unwind(AssertUnwindSafe(|| match work() {
        Ok(warnings) => (WGSLC_OK, WgslcDiagnostics::of(&warnings)),
        Err(CallFailure::Rejected(errors)) => (WGSLC_REJECTED, WgslcDiagnostics::of(&errors)),
        Err(CallFailure::InvalidArgument(message)) => {
            (WGSLC_INVALID_ARGUMENT, WgslcDiagnostics::plain(&message))
        }
    }));
    let (status, found) = outcome.unwrap_or_else(|_| {
        (WGSLC_INTERNAL_ERROR, WgslcDiagnostics::plain("the compiler failed; please report this"))
    });
    if !diagnostics.is_null() {
        unsafe { diagnostics.write(into_handle(found)) };
    }
    status
}

/// Like [`call`], for work that makes a handle.
pub(crate) unsafe fn create<T>(
    result: *mut *mut T,
    diagnostics: *mut *mut WgslcDiagnostics,
    work: impl FnOnce() -> Result<(T, Diagnostics), CallFailure>,
) -> WgslcStatus {
    let mut made = None;
    let status = unsafe {
        call(diagnostics, || {
            require(!result.is_null(), "result")?;
            let (value, warnings) = work()?;
            made = Some(value);
            Ok(warnings)
        })
    };
    if !result.is_null() {
        let handle = made.filter(|_| status == WGSLC_OK).map_or(ptr::null_mut(), into_handle);
        unsafe { result.write(handle) };
    }
    status
}

pub(crate) fn into_handle<T>(value: T) -> *mut T {
    Box::into_raw(Box::new(value))
}

pub(crate) unsafe fn free<T>(handle: *mut T) {
    if !handle.is_null() {
        drop(unsafe { Box::from_raw(handle) });
    }
}

fn require(is_given: bool, parameter: &str) -> Result<(), CallFailure> {
    is_given
        .then_some(())
        .ok_or_else(|| CallFailure::InvalidArgument(format!("`{parameter}` is NULL")))
}

pub(crate) unsafe fn borrow<'a, T>(
    handle: *const T,
    parameter: &str,
) -> Result<&'a T, CallFailure> {
    require(!handle.is_null(), parameter)?;
    Ok(unsafe { &*handle })
}

pub(crate) unsafe fn string<'a>(
    text: *const c_char,
    parameter: &str,
) -> Result<&'a str, CallFailure> {
    require(!text.is_null(), parameter)?;
    utf8(unsafe { CStr::from_ptr(text) }.to_bytes(), parameter)
}

pub(crate) unsafe fn strings<'a>(
    array: *const *const c_char,
    count: usize,
    parameter: &str,
) -> Result<Vec<&'a str>, CallFailure> {
    require(!array.is_null(), parameter)?;
    (0..count).map(|at| unsafe { string(*array.add(at), &format!("{parameter}[{at}]")) }).collect()
}

pub(crate) unsafe fn counted_string<'a>(
    text: *const c_char,
    length: usize,
    parameter: &str,
) -> Result<&'a str, CallFailure> {
    require(!text.is_null(), parameter)?;
    utf8(unsafe { std::slice::from_raw_parts(text.cast(), length) }, parameter)
}

fn utf8<'a>(bytes: &'a [u8], parameter: &str) -> Result<&'a str, CallFailure> {
    str::from_utf8(bytes).map_err(|error| {
        CallFailure::InvalidArgument(format!(
            "`{parameter}` is not UTF-8 at byte {}",
            error.valid_up_to()
        ))
    })
}

/// Owns the strings that a handle lends to C.
#[derive(Default)]
pub(crate) struct Strings(Vec<*mut c_char>);

impl Strings {
    pub(crate) fn keep(&mut self, text: &str) -> *const c_char {
        let kept = CString::new(text.replace('\0', "\u{fffd}")).unwrap_or_default().into_raw();
        self.0.push(kept);
        kept
    }
}

impl Drop for Strings {
    fn drop(&mut self) {
        self.0.iter().for_each(|&kept| drop(unsafe { CString::from_raw(kept) }));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_a_status() {
        let (mut result, mut diagnostics) = (ptr::dangling_mut::<u8>(), ptr::null_mut());
        let status = unsafe { create(&mut result, &mut diagnostics, || panic!("a fault")) };
        assert_eq!((status, result), (WGSLC_INTERNAL_ERROR, ptr::null_mut()));
        assert_eq!(unsafe { crate::wgslc_diagnostics_count(diagnostics) }, 1);
        unsafe { free(diagnostics) };
    }
}
