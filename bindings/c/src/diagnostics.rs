//! Errors and warnings, as text and as data.

use std::ffi::c_char;
use std::ptr;

use wgslc::{Diagnostic, Diagnostics, Severity};

use crate::boundary::{Strings, free};

/// How serious a message is.
pub type WgslcSeverity = u32;
/// Worth knowing.
pub const WGSLC_SEVERITY_INFO: WgslcSeverity = 0;
/// Probably a mistake, but the call succeeds.
pub const WGSLC_SEVERITY_WARNING: WgslcSeverity = 1;
/// The call fails.
pub const WGSLC_SEVERITY_ERROR: WgslcSeverity = 2;

/// The errors and warnings of one call.
pub struct WgslcDiagnostics {
    text: *const c_char,
    messages: Vec<WgslcMessage>,
    _strings: Strings,
}

/// One error, warning or remark. Its numbers are 0 if it has no place in a source.
#[repr(C)]
pub struct WgslcMessage {
    /// Whether it fails the call.
    pub severity: WgslcSeverity,
    /// The stable name of its kind; empty unless it is about a shader or a pipeline.
    pub code: *const c_char,
    /// One sentence.
    pub message: *const c_char,
    /// What to do about it, or empty.
    pub help: *const c_char,
    /// The name of the source that it is in, or empty.
    pub source: *const c_char,
    /// The line where it starts, from 1.
    pub line: usize,
    /// The character where it starts in that line, from 1.
    pub column: usize,
    /// The byte where it starts in the source.
    pub offset: usize,
    /// Its length in bytes.
    pub length: usize,
    /// All of it, with labels, notes and UTF-16 places, as `--message-format json` writes it.
    pub json: *const c_char,
}

impl WgslcDiagnostics {
    pub(crate) fn of(diagnostics: &Diagnostics) -> Self {
        let mut strings = Strings::default();
        let messages = diagnostics.iter().map(|found| message(found, &mut strings)).collect();
        Self { text: strings.keep(&diagnostics.to_string()), messages, _strings: strings }
    }

    /// An error that is not about a shader.
    pub(crate) fn plain(sentence: &str) -> Self {
        let mut strings = Strings::default();
        let json = serde_json::json!({ "severity": "error", "message": sentence });
        let message = WgslcMessage {
            severity: WGSLC_SEVERITY_ERROR,
            code: c"".as_ptr(),
            message: strings.keep(sentence),
            help: c"".as_ptr(),
            source: c"".as_ptr(),
            line: 0,
            column: 0,
            offset: 0,
            length: 0,
            json: strings.keep(&json.to_string()),
        };
        let text = strings.keep(&format!("error: {sentence}"));
        Self { text, messages: vec![message], _strings: strings }
    }
}

fn message(diagnostic: &Diagnostic, strings: &mut Strings) -> WgslcMessage {
    let location = diagnostic.location.as_ref();
    WgslcMessage {
        severity: match diagnostic.severity {
            Severity::Error => WGSLC_SEVERITY_ERROR,
            Severity::Warning => WGSLC_SEVERITY_WARNING,
            _ => WGSLC_SEVERITY_INFO,
        },
        code: strings.keep(diagnostic.code),
        message: strings.keep(&diagnostic.message),
        help: strings.keep(diagnostic.help.as_deref().unwrap_or_default()),
        source: strings.keep(location.map_or("", |at| &at.source)),
        line: location.map_or(0, |at| at.line),
        column: location.map_or(0, |at| at.column),
        offset: location.map_or(0, |at| at.bytes.start),
        length: location.map_or(0, |at| at.bytes.len()),
        json: strings.keep(&serde_json::to_string(diagnostic).expect("its keys are strings")),
    }
}

/// All the messages as the command line prints them, with excerpts of the source. Never NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgslc_diagnostics_text(
    diagnostics: *const WgslcDiagnostics,
) -> *const c_char {
    unsafe { diagnostics.as_ref() }.map_or(c"".as_ptr(), |diagnostics| diagnostics.text)
}

/// The number of messages.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgslc_diagnostics_count(diagnostics: *const WgslcDiagnostics) -> usize {
    unsafe { diagnostics.as_ref() }.map_or(0, |diagnostics| diagnostics.messages.len())
}

/// A message, in source order; NULL past the last.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgslc_diagnostics_message(
    diagnostics: *const WgslcDiagnostics,
    index: usize,
) -> *const WgslcMessage {
    let found = unsafe { diagnostics.as_ref() }.and_then(|all| all.messages.get(index));
    found.map_or(ptr::null(), ptr::from_ref)
}

/// Frees diagnostics.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgslc_diagnostics_free(diagnostics: *mut WgslcDiagnostics) {
    unsafe { free(diagnostics) }
}
