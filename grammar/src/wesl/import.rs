//! Import statements.

use super::extract::{Extractor, Parsed, too_long};
use super::{Import, LONGEST_PATH};
use crate::SyntaxErrorKind::InvalidImport;
use crate::token::Token;
use crate::tree::Ident;

const KEYWORDS: [&str; 6] = ["as", "import", "package", "public", "self", "super"];

impl Extractor<'_, '_> {
    pub(super) fn import_statement(&mut self) -> Parsed<()> {
        let statement = self.span(0).start;
        self.skip(1);
        let mut path = Vec::new();
        let anchor = self.text(0);
        while self.text(0) == "super" && anchor == "super"
            || self.text(0) == "package" && path.is_empty()
        {
            path.extend(self.word());
            self.expect("::", InvalidImport)?;
            if path.len() > LONGEST_PATH {
                return Err(too_long(self.last));
            }
        }
        self.import_tail(&mut path, statement)?;
        self.expect(";", InvalidImport)
    }

    /// What follows `import` or `::`.
    fn import_tail(&mut self, path: &mut Vec<Ident>, statement: u32) -> Parsed<()> {
        if !self.accept("{") {
            return self.import_path(path, statement);
        }
        loop {
            self.import_path(path, statement)?;
            let has_comma = self.accept(",");
            if self.accept("}") {
                return Ok(());
            }
            if !has_comma {
                return Err(self.expected("`,` or `}`", InvalidImport));
            }
        }
    }

    fn import_path(&mut self, path: &mut Vec<Ident>, statement: u32) -> Parsed<()> {
        if !path.is_empty() && self.accept("*") {
            self.extras.imports.push(Import { path: path.clone(), name: None, statement });
            return Ok(());
        }
        let segment = self.import_name()?;
        if path.len() >= LONGEST_PATH {
            return Err(too_long(segment.span));
        }
        path.push(segment);
        if self.accept("::") {
            self.import_tail(path, statement)?;
        } else {
            let name = Some(if self.accept("as") { self.import_name()? } else { segment });
            self.extras.imports.push(Import { path: path.clone(), name, statement });
        }
        path.pop();
        Ok(())
    }

    fn import_name(&mut self) -> Parsed<Ident> {
        let name = if KEYWORDS.contains(&self.text(0)) { None } else { self.word() };
        name.ok_or_else(|| self.expected("a name", InvalidImport))
    }

    pub(super) fn word(&mut self) -> Option<Ident> {
        let Token::Name(symbol) = self.token(0)? else { return None };
        self.skip(1);
        Some(Ident { symbol, span: self.last })
    }
}
