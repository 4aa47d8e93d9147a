//! Tests of the crate on real drivers, in one binary because each takes long to link.
//!
//! They run on the backends that `WGPU_BACKEND` names, or else on Vulkan and OpenGL.

mod draws;
mod features;
mod gpu;
mod modules;
mod pipelines;
mod run;
#[path = "../../examples/scene/terrain.rs"]
mod terrain;

use libtest_mimic::{Arguments, Completion, Trial};
use wgslc_wgpu::wgpu::{Backend, Backends};

/// Why a test cannot run on a device.
pub struct Skip(String);

type Outcome = Result<(), Skip>;
type Test = (String, Box<dyn FnOnce(Backend) -> Outcome + Send>);

/// Lists a module's tests.
#[macro_export]
macro_rules! tests {
    ($($(#[$attribute:meta])* $name:ident),* $(,)?) => {
        pub fn tests() -> Vec<$crate::Test> {
            let module = module_path!().trim_start_matches("suite::");
            vec![$($(#[$attribute])* (format!("{module}::{}", stringify!($name)), Box::new($name))),*]
        }
    };
}

fn main() {
    let mut arguments = Arguments::from_args();
    // Threads would contend for OpenGL's one context, which wgpu takes for a deadlock.
    arguments.test_threads = Some(1);
    gpu::watch_driver_messages();

    let backends = Backends::from_env().unwrap_or(Backends::VULKAN | Backends::GL);
    let mut trials = Vec::new();
    for backend in Backend::ALL.into_iter().filter(|&it| backends.contains(it.into())) {
        let all = [modules::tests, pipelines::tests, draws::tests, features::tests, run::tests];
        trials.extend(all.iter().flat_map(|tests| tests()).map(|(name, test)| {
            Trial::ignorable_test(format!("{backend}::{name}"), move || {
                gpu::take_driver_messages();
                let outcome = test(backend);
                match gpu::take_driver_messages() {
                    messages if !messages.is_empty() => Err(messages.join("\n").into()),
                    _ => Ok(outcome.map_or_else(
                        |Skip(reason)| Completion::ignored_with(reason),
                        |()| Completion::Completed,
                    )),
                }
            })
        }));
    }
    assert!(!trials.is_empty(), "`WGPU_BACKEND` names no backend");
    libtest_mimic::run(&arguments, trials).exit();
}
