//! Options, set by the names of the command line's flags so that a new one needs no new function.

use std::borrow::Cow;
use std::ffi::{OsStr, c_char};

use wgslc::Diagnostics;
use wgslc::flags::{Change, Flag, Settings};

use crate::boundary::{CallFailure, borrow, call, free, into_handle, string};
use crate::{WgslcDiagnostics, WgslcStatus};

/// How a module is checked and translated. Wherever a call reads options, NULL means the defaults.
pub struct WgslcOptions(Settings);

pub(crate) unsafe fn settings<'a>(options: *const WgslcOptions) -> Cow<'a, Settings> {
    unsafe { options.as_ref() }.map_or_else(Cow::default, |options| Cow::Borrowed(&options.0))
}

/// New options, which start as a copy of `base`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgslc_options_new(base: *const WgslcOptions) -> *mut WgslcOptions {
    into_handle(WgslcOptions(unsafe { settings(base) }.into_owned()))
}

/// Sets what the flag `--NAME=VALUE` sets, as in ("bind", "2:9=5") or ("override", "size=64").
/// `value` is NULL for a flag that takes none. A flag that can be repeated can be set many times.
/// A failure leaves the options as they were.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgslc_options_set(
    options: *mut WgslcOptions,
    name: *const c_char,
    value: *const c_char,
    diagnostics: *mut *mut WgslcDiagnostics,
) -> WgslcStatus {
    unsafe {
        call(diagnostics, || {
            borrow(options, "options")?;
            let name = string(name, "name")?;
            let value = (!value.is_null()).then(|| string(value, "value")).transpose()?;
            (*options).0.apply(&parse(name, value).map_err(CallFailure::InvalidArgument)?);
            Ok(Diagnostics::default())
        })
    }
}

fn parse(name: &str, value: Option<&str>) -> Result<Vec<Change>, String> {
    if name.is_empty() {
        return Err("`name` is empty".to_owned());
    }
    let flag = Flag::named(name).map_err(|error| error.to_string())?;
    if let Some(change) = value.and_then(|text| flag.parse_contents(text)) {
        return change.map(|it| vec![it]).map_err(|reason| format!("in `{name}`: {reason}"));
    }
    let changes = flag.parse(value.map(OsStr::new)).map_err(|error| error.to_string())?;
    // Its folders are only the starts of names.
    match value.filter(|_| flag.takes_path() && name != "include-dir") {
        Some(path) => {
            Err(format!("`--{name}={path}` reads files; give `wgslc_module_link` their text"))
        }
        None => Ok(changes),
    }
}

/// Frees options.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgslc_options_free(options: *mut WgslcOptions) {
    unsafe { free(options) }
}
