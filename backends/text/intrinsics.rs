//! A target's own operations as expressions of the AST. Each macro gives a
//! `&'static` [`Intrinsic`](crate::ast::Intrinsic).

macro_rules! intrinsic {
    ($form:ident, $name:expr, has_effects: $has_effects:literal) => {
        const {
            &$crate::ast::Intrinsic::untyped($name, $crate::ast::IntrinsicForm::$form, $has_effects)
        }
    };
}

/// `name(a, b)`, which has no effects.
macro_rules! function {
    ($name:expr) => {
        $crate::backends::text::intrinsic!(Function, $name, has_effects: false)
    };
}

/// `a.name(b)`, which has no effects.
macro_rules! method {
    ($name:expr) => {
        $crate::backends::text::intrinsic!(Method, $name, has_effects: false)
    };
}

/// A [pattern](super::Spelling::Pattern) that has no effects.
macro_rules! pattern {
    ($text:expr) => {
        $crate::backends::text::intrinsic!(Pattern, $text, has_effects: false)
    };
}

/// A [pattern](super::Spelling::Pattern) that writes memory or synchronises.
macro_rules! effect {
    ($text:expr) => {
        $crate::backends::text::intrinsic!(Pattern, $text, has_effects: true)
    };
}

pub(crate) use {effect, function, intrinsic, method, pattern};
