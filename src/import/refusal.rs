//! Why a module cannot be imported, and where in it.

use std::fmt::Display;
use std::rc::Rc;

use super::binary::{Instruction, Site};
use crate::diagnostics::{ErrorCode, Problem};

pub type Result<T> = std::result::Result<T, Refusal>;

/// A declaration that WGSL lacks keeps its refusal until something uses it, so it clones cheaply.
#[derive(Clone, Debug)]
pub struct Refusal {
    pub code: ErrorCode,
    pub message: Rc<str>,
    pub help: Option<&'static str>,
    pub site: Option<Site>,
}

impl Refusal {
    pub fn new(message: impl Display) -> Self {
        Self {
            code: ErrorCode::ForeignInput,
            message: message.to_string().into(),
            help: None,
            site: None,
        }
    }

    pub fn help(self, help: &'static str) -> Self {
        Self { help: Some(help), ..self }
    }

    /// Blames `instruction`, unless another has been blamed.
    pub fn at(self, instruction: &Instruction<'_>) -> Self {
        Self { site: self.site.or(Some(instruction.site)), ..self }
    }
}

impl From<Problem> for Refusal {
    fn from(problem: Problem) -> Self {
        Self { code: problem.0.code, ..Self::new(&problem.0.message) }
    }
}

/// The module is right, but cannot be translated exactly.
pub fn lacks(what: impl Display) -> Refusal {
    Refusal::new(format_args!("WGSL has no {what}"))
}

/// The module breaks one of SPIR-V's rules.
pub fn damaged(how: impl Display) -> Refusal {
    Refusal::new(format_args!("it is damaged: {how}"))
}

pub fn mistyped() -> Refusal {
    damaged("an operand or result has the wrong type")
}
