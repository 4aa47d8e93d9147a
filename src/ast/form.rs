//! What the passes so far have made true of a shader. Each pass says first how it depends on that,
//! so that a pipeline in the wrong order fails in every debug build, whatever the shader.

use std::panic::Location;

use bitflags::bitflags;

use super::Shader;

bitflags! {
    /// The verifier checks each of these that shows in the AST, after every pass.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Form: u32 {
        /// An expression with effects is only ever the whole value of its statement. The rest may be
        /// moved or copied, but put under a condition only if it is not collective.
        const SEQUENCED = 1 << 0;
        /// No `let` holds a pointer, a texture or a sampler, so each access names its variable.
        const PLAIN_LETS = 1 << 1;
        /// No assignment is to several components of a vector.
        const NO_SWIZZLE_ASSIGNMENTS = 1 << 2;
        const NO_COOPERATION = 1 << 3;
        const NO_EXTERNAL_TEXTURES = 1 << 4;
        /// Indices and operations have their guards. What is built from here on gets none.
        const GUARDED = 1 << 5;
        /// No view is taken of a `buffer`.
        const NO_BUFFER_VIEWS = 1 << 6;
        /// Functions take only the pointers that the target can pass.
        const PASSABLE_POINTERS = 1 << 7;
        /// No `switch` holds a `continue` of the loop around it.
        const NO_CONTINUE_IN_SWITCH = 1 << 8;
        /// Entry points take and give their varyings in the target's way.
        const TARGET_STAGE_IO = 1 << 9;
        /// Only the builtins that the target has are left.
        const TARGET_BUILTINS = 1 << 10;
        /// Each resource that needs a slot has one, so no more may be added.
        const SLOTS_ASSIGNED = 1 << 11;
        /// Buffers are reached in the target's way, and no longer have WGSL's types.
        const TARGET_BUFFERS = 1 << 12;
        /// Each loop has a shape that C has.
        const C_LOOPS = 1 << 13;
        /// Entry points set the zero that Metal's optimiser cannot see through, if anything reads it.
        const UNKNOWN_ZERO_SET = 1 << 14;

        /// Where the passes that open every pipeline leave a shader.
        const OPENED = Self::SEQUENCED.bits()
            | Self::PLAIN_LETS.bits()
            | Self::NO_SWIZZLE_ASSIGNMENTS.bits()
            | Self::NO_EXTERNAL_TEXTURES.bits()
            | Self::GUARDED.bits();
    }
}

/// How far a shader has come through its pipeline.
#[derive(Clone, Copy, Debug, Default)]
pub struct Progress {
    pub form: Form,
    /// Where the pass that is running has said what it needs.
    pub declared_at: Option<&'static Location<'static>>,
    /// For a test that runs one pass alone.
    pub allows_any_order: bool,
}

impl Shader {
    /// Starts a pass, which relies on `form`.
    #[track_caller]
    pub fn needs(&mut self, form: Form) -> &mut Self {
        let missing = form - self.progress.form;
        debug_assert!(
            missing.is_empty() || self.progress.allows_any_order,
            "this pass runs too early: it needs {missing:?}"
        );
        if cfg!(debug_assertions) {
            self.progress.declared_at.get_or_insert(Location::caller());
        }
        self
    }

    /// Says that the pass builds what the passes that establish `form` must still see.
    #[track_caller]
    pub fn precedes(&mut self, form: Form) -> &mut Self {
        let passed = form & self.progress.form;
        debug_assert!(
            passed.is_empty() || self.progress.allows_any_order,
            "this pass runs too late: it precedes {passed:?}"
        );
        self
    }

    /// Says that `form` holds from the end of the pass on.
    pub fn establishes(&mut self, form: Form) -> &mut Self {
        self.progress.form |= form;
        self
    }

    /// Says that `form` no longer holds after the pass.
    pub fn undoes(&mut self, form: Form) -> &mut Self {
        self.progress.form -= form;
        self
    }
}
