//! Options, set by the names of the command line's flags so that a new one needs no new function.

use std::borrow::Cow;
use std::ffi::c_char;

use clap::{Args, Command, FromArgMatches};
use wgslc::Diagnostics;
use wgslc::flags::{Flags, Settings};

use crate::boundary::{Failure, borrow, call, free, into_handle, string};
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
            let before = borrow(options, "options")?.0.clone();
            let mut argument = format!("--{}", string(name, "name")?);
            if !value.is_null() {
                argument = format!("{argument}={}", string(value, "value")?);
            }
            let after = before.with(&parse(&argument)?);
            if names_files(&after) {
                let message =
                    format!("`{argument}` reads files; give `wgslc_module_link` their text");
                return Err(Failure::InvalidArgument(message));
            }
            (*options).0 = after;
            Ok(Diagnostics::default())
        })
    }
}

fn names_files(Settings { sources, .. }: &Settings) -> bool {
    !sources.prepend.is_empty() || !sources.packages.is_empty() || sources.package_root.is_some()
}

fn parse(argument: &str) -> Result<Flags, Failure> {
    if argument == "--" {
        return Err(Failure::InvalidArgument("`name` is empty".to_owned()));
    }
    let command = Flags::augment_args(Command::new("wgslc").disable_help_flag(true));
    let matches = command.try_get_matches_from(["wgslc", argument]);
    matches.and_then(|matches| Flags::from_arg_matches(&matches)).map_err(|error| {
        let text = error.to_string();
        let lines = text.lines().take_while(|line| !line.starts_with("Usage:"));
        let lines: Vec<_> = lines.map(str::trim).filter(|line| !line.is_empty()).collect();
        Failure::InvalidArgument(lines.join("; ").trim_start_matches("error: ").to_owned())
    })
}

/// Frees options.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgslc_options_free(options: *mut WgslcOptions) {
    unsafe { free(options) }
}
