//! The syntax crate's errors, as diagnostics.

use wgslc_syntax::{SyntaxError, SyntaxErrorKind};

use super::{Code, Problem};

impl From<SyntaxError> for Problem {
    fn from(error: SyntaxError) -> Self {
        let code = match error.kind {
            SyntaxErrorKind::InvalidCharacter => Code::InvalidCharacter,
            SyntaxErrorKind::UnterminatedComment => Code::UnterminatedComment,
            SyntaxErrorKind::InvalidLiteral => Code::InvalidLiteral,
            SyntaxErrorKind::ReservedWord => Code::ReservedWord,
            SyntaxErrorKind::UnexpectedToken => Code::UnexpectedToken,
            SyntaxErrorKind::MissingParentheses => Code::MissingParentheses,
            SyntaxErrorKind::MisplacedDirective => Code::MisplacedDirective,
            SyntaxErrorKind::ForeignSyntax => Code::ForeignSyntax,
            SyntaxErrorKind::InvalidCondition => Code::InvalidCondition,
            SyntaxErrorKind::InvalidImport => Code::InvalidImport,
        };
        let mut problem = Self::error(code, error.span, error.message);
        problem.0.labels.extend(error.related);
        problem.0.help = error.help;
        problem.0.replacement = error.replacement.map(|text| (error.span, text));
        problem
    }
}
