//! A module whose included files come from a function of the host.

use std::ffi::{c_char, c_int, c_void};
use std::ptr;

use wgslc::{Include, IncludeLoader, Source};

use crate::boundary::{CallFailure, Strings, counted_string, create, string};
use crate::module::with_warnings;
use crate::options::settings;
use crate::{WgslcDiagnostics, WgslcModule, WgslcOptions, WgslcStatus};

/// What an `#include` or an `#import` asks for, and the host's answer.
#[repr(C)]
pub struct WgslcInclude {
    /// The path or name as it is written, without its quotes or angle brackets.
    pub path: *const c_char,
    /// The name of the source that has the directive.
    pub from: *const c_char,
    /// 1 for `#include <path>` and `#import name`, which look in the host's folders first.
    pub prefers_folders: c_int,
    /// The host sets it to the file's name, which is the same whatever path leads to the file.
    pub name: *const c_char,
    /// The host sets it to the file's text, or leaves it NULL if there is no such file.
    pub text: *const c_char,
    /// The host sets it to the bytes in `text`.
    pub length: usize,
    /// The host may instead set it to why the file cannot or may not be read.
    pub error: *const c_char,
}

/// Answers in `include`. The strings of the answer must last until the next call of the loader, or
/// until the function that calls it returns.
pub type WgslcIncludeLoader =
    Option<unsafe extern "C" fn(context: *mut c_void, include: *mut WgslcInclude)>;

struct HostLoader(unsafe extern "C" fn(*mut c_void, *mut WgslcInclude), *mut c_void);

impl IncludeLoader for HostLoader {
    fn load(&mut self, include: &Include) -> Result<Option<Source>, String> {
        let mut strings = Strings::default();
        let mut answer = WgslcInclude {
            path: strings.keep(include.path),
            from: strings.keep(include.from),
            prefers_folders: include.prefers_folders.into(),
            name: ptr::null(),
            text: ptr::null(),
            length: 0,
            error: ptr::null(),
        };
        unsafe {
            (self.0)(self.1, &mut answer);
            source_of(&answer).map_err(|failure| match failure {
                CallFailure::InvalidArgument(message) => message,
                CallFailure::Rejected(errors) => errors.to_string(),
            })
        }
    }
}

unsafe fn source_of(answer: &WgslcInclude) -> Result<Option<Source>, CallFailure> {
    unsafe {
        if !answer.error.is_null() {
            return Err(CallFailure::InvalidArgument(string(answer.error, "error")?.to_owned()));
        }
        if answer.text.is_null() {
            return Ok(None);
        }
        let text = counted_string(answer.text, answer.length, "text")?;
        Ok(Some(Source::new(string(answer.name, "name")?, text)))
    }
}

/// Like `wgslc_module_new` with the option `preprocess`, but calls `loader` with `context` for each
/// file that is included. Which files a shader may read is for the loader to decide.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgslc_module_preprocess(
    name: *const c_char,
    source: *const c_char,
    length: usize,
    loader: WgslcIncludeLoader,
    context: *mut c_void,
    options: *const WgslcOptions,
    result: *mut *mut WgslcModule,
    diagnostics: *mut *mut WgslcDiagnostics,
) -> WgslcStatus {
    unsafe {
        create(result, diagnostics, || {
            let (name, source) = (string(name, "name")?, counted_string(source, length, "source")?);
            let loader = loader
                .ok_or_else(|| CallFailure::InvalidArgument("`loader` is NULL".to_owned()))?;
            let mut settings = settings(options).into_owned();
            settings.sources.preprocesses = true;
            let sources = [Source::new(name, source)];
            Ok(with_warnings(settings.link_with(&sources, &mut HostLoader(loader, context))?))
        })
    }
}
