//! The syntax crate's errors, as diagnostics.

use wgslc_syntax::{SyntaxError, SyntaxErrorKind};

use super::{ErrorCode, Problem};

impl From<SyntaxError> for Problem {
    fn from(error: SyntaxError) -> Self {
        let code = match error.kind {
            SyntaxErrorKind::InvalidCharacter => ErrorCode::InvalidCharacter,
            SyntaxErrorKind::UnterminatedComment => ErrorCode::UnterminatedComment,
            SyntaxErrorKind::InvalidLiteral => ErrorCode::InvalidLiteral,
            SyntaxErrorKind::ReservedWord => ErrorCode::ReservedWord,
            SyntaxErrorKind::UnexpectedToken => ErrorCode::UnexpectedToken,
            SyntaxErrorKind::MisplacedDirective => ErrorCode::MisplacedDirective,
            SyntaxErrorKind::ForeignSyntax => ErrorCode::ForeignSyntax,
            SyntaxErrorKind::InvalidCondition => ErrorCode::InvalidCondition,
            SyntaxErrorKind::InvalidImport => ErrorCode::InvalidImport,
        };
        let mut problem = Self::error(code, error.span, error.message);
        problem.0.labels.extend(error.related);
        problem.0.help = error.help;
        problem.0.edits = error.edits;
        problem
    }
}
