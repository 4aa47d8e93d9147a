//! How transforms are tested: from WGSL to a dump of the result, which is kept in `snapshots/`.

use std::cell::RefCell;

use super::sequence_effects::sequence_effects;
use crate::ast::Shader;
use crate::budget::Budget;
use crate::specialize::specialize;
use crate::{Extension, Module, ModuleOptions, Options, Workaround};

/// Every entry point of `source`, before any pass. It may use 64-bit scalars.
pub fn specialized(source: &str) -> Shader {
    let enabled_extensions = [Extension::Int64, Extension::Float64].into_iter().collect();
    let options = ModuleOptions { enabled_extensions, ..ModuleOptions::default() };
    let module = Module::with_options("test.wgsl", source, &options)
        .unwrap_or_else(|errors| panic!("{errors}"));
    specialize(&module.program, &Options::default(), Budget::new(None, 0))
        .expect("a valid pipeline")
}

/// The same with its effects sequenced, for one transform to run on alone.
pub fn shader(source: &str) -> Shader {
    let (mut shader, options) = (specialized(source), Options::default());
    // A pass that is nothing but a workaround is tested with its row on.
    shader.workarounds = {
        use Workaround::*;
        [
            EarlyReturns,
            IntegerDivision,
            LargeLayers,
            ResultStructures,
            SwitchReturns,
            WorkgroupInitializers,
        ]
        .into_iter()
        .collect()
    };
    shader.progress.allows_any_order = true;
    shader.apply(|shader| sequence_effects(shader, &options.safety)).expect("enough budget");
    shader
}

/// The dump of `source` after `transform`, whose result is verified.
pub fn transformed<R>(source: &str, transform: impl FnOnce(&mut Shader) -> R) -> String {
    let mut shader = shader(source);
    shader.apply(transform).expect("enough budget");
    crate::ast::dump::dump(&shader)
}

thread_local! {
    /// While it is `Some`, the file of each pass that runs, and the dump that it leaves.
    pub static TRACE: RefCell<Option<Vec<(&'static str, String)>>> = const { RefCell::new(None) };
}

pub(super) fn record(shader: &Shader) {
    TRACE.with_borrow_mut(|trace| {
        if let Some((trace, pass)) = trace.as_mut().zip(shader.progress.declared_at) {
            trace.push((pass.file(), crate::ast::dump::dump(shader)));
        }
    });
}

/// `check!(source, transform)` compares [`transformed`] with the snapshot named after the test.
macro_rules! check {
    ($source:expr, $transform:expr $(,)?) => {
        insta::with_settings!({
            snapshot_path => concat!(env!("CARGO_MANIFEST_DIR"), "/snapshots/transforms"),
            omit_expression => true,
        }, {
            insta::assert_snapshot!($crate::transform::testing::transformed($source, $transform));
        })
    };
}

pub(crate) use check;
