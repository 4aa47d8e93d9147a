//! The one test binary. Most of its tests drive the real `wgslc` command.

mod budget;
mod command_line;
mod depfile;
mod device;
mod dxil;
mod error_examples;
mod expectations;
mod extensions;
mod files;
mod fixes;
mod flag_scopes;
mod glsl;
mod hlsl;
mod host_code;
mod import;
mod includes;
mod layers;
mod lenient;
mod links;
mod lints;
mod manual;
mod many_files;
mod modules;
mod msl;
mod mutations;
mod options_file;
mod passthrough;
mod pipeline_checks;
mod pipelines;
mod preprocessor;
mod projects;
mod properties;
mod reflection;
mod safety;
mod sandbox;
mod shrinking;
mod slots;
mod snapshot_command;
mod spirv;
mod validate;
mod watch;
mod webgl;
mod workarounds;

use libtest_mimic::{Arguments, Trial};

/// Makes a test of each of a module's functions. One with `if` is ignored where that is false.
macro_rules! trials {
    ($($test:ident $(if $can_run:expr)?),* $(,)?) => {
        pub fn trials() -> Vec<libtest_mimic::Trial> {
            vec![$($crate::trial(format!("{}::{}", module_path!(), stringify!($test)), $test)
                $(.with_ignored_flag(!$can_run))?),*]
        }
    };
}
use trials;

/// A test that fails by panicking.
fn trial(name: String, test: impl FnOnce() + Send + 'static) -> Trial {
    Trial::test(name.trim_start_matches("suite::"), || {
        test();
        Ok(())
    })
}

fn main() -> std::process::ExitCode {
    let trials = [
        command_line::trials(),
        options_file::trials(),
        many_files::trials(),
        files::trials(),
        depfile::trials(),
        flag_scopes::trials(),
        watch::trials(),
        validate::trials(),
        manual::trials(),
        host_code::trials(),
        layers::trials(),
        links::trials(),
        snapshot_command::trials(),
        error_examples::trials(),
        fixes::trials(),
        lenient::trials(),
        lints::trials(),
        safety::trials(),
        budget::trials(),
        spirv::trials(),
        shrinking::trials(),
        dxil::trials(),
        glsl::trials(),
        msl::trials(),
        properties::trials(),
        pipeline_checks::trials(),
        pipelines::trials(),
        device::trials(),
        workarounds::trials(),
        reflection::trials(),
        import::trials(),
        extensions::trials(),
        modules::trials(),
        preprocessor::trials(),
        includes::trials(),
        projects::trials(),
        slots::trials(),
        passthrough::trials(),
        webgl::trials(),
        hlsl::trials(),
        expectations::trials(),
        mutations::trials(),
    ];
    libtest_mimic::run(&Arguments::from_args(), trials.into_iter().flatten().collect()).exit_code()
}
