//! The files that are known, those that are being read, and which of them include which.

use foldhash::HashMap;

use super::branches::Conditional;
use super::{Include, Preprocessor};
use crate::base::{Arena, Id, Span};
use crate::budget::{Budget, Work};
use crate::diagnostics::{ErrorCode, Problem, Source};
use crate::limits;

const BYTE_ORDER_MARK: &str = "\u{feff}";

#[derive(Default)]
pub struct FileStack {
    known: Arena<KnownFile>,
    by_name: HashMap<String, Id<KnownFile>>,
    /// What the loader has answered, by the file that asked and what it asked for.
    answers: HashMap<(Id<KnownFile>, String, bool), Id<KnownFile>>,
    /// The innermost is last.
    pub open: Vec<OpenFile>,
}

pub struct KnownFile {
    name: String,
    text: Span,
    was_opened: bool,
    /// Whether it has been imported, or has `#pragma once`.
    is_once: bool,
}

pub struct OpenFile {
    id: Id<KnownFile>,
    /// The path in the directive that asked for it.
    directive: Option<Span>,
    /// What is still to be read.
    pub rest: Span,
    pub starts_line: bool,
    /// The innermost is last.
    pub conditionals: Vec<Conditional>,
}

impl FileStack {
    pub fn innermost(&mut self) -> &mut OpenFile {
        self.open.last_mut().expect("a directive is in a file")
    }

    pub fn is_skipping(&self) -> bool {
        let conditional = self.open.last().and_then(|file| file.conditionals.last());
        conditional.is_some_and(Conditional::is_skipping)
    }

    pub fn never_reopen_innermost(&mut self) {
        let id = self.innermost().id;
        self.known[id].is_once = true;
    }
}

impl Preprocessor<'_> {
    /// `directive` is the one that asks for it.
    pub(super) fn add_file(
        &mut self,
        source: &Source,
        directive: Option<Span>,
    ) -> Result<Id<KnownFile>, Problem> {
        limits::SOURCE_BYTES.check(self.written.len_with(source), directive)?;
        let range = self.written.add(source, &mut self.problems);
        let spent = self.budget.spent();
        self.budget = Budget::new(self.options.budget, self.written.written_len());
        self.budget.spend(Work::Unit, spent as usize, None);

        let mark = source.text().starts_with(BYTE_ORDER_MARK).then_some(BYTE_ORDER_MARK.len());
        let text = Span::new((range.start + mark.unwrap_or(0)) as u32, range.end as u32);
        let name = source.name().to_owned();
        let file = KnownFile { name: name.clone(), text, was_opened: false, is_once: false };
        let id = self.files.known.push(file);
        self.files.by_name.insert(name, id);
        Ok(id)
    }

    /// Reads on in this file, unless it is one that comes in once, and has.
    pub(super) fn open(&mut self, id: Id<KnownFile>, directive: Option<Span>, is_import: bool) {
        let file = &mut self.files.known[id];
        file.is_once |= is_import;
        if !(std::mem::replace(&mut file.was_opened, true) && file.is_once) {
            let rest = file.text;
            self.files.open.push(OpenFile {
                id,
                directive,
                rest,
                starts_line: true,
                conditionals: Vec::new(),
            });
        }
    }

    pub(super) fn include(
        &mut self,
        path: String,
        span: Span,
        prefers_folders: bool,
        is_import: bool,
    ) -> Result<(), Problem> {
        self.charge(Work::Function, 1, span)?;
        let question = (self.files.innermost().id, path, prefers_folders);
        let id = match self.files.answers.get(&question) {
            Some(&id) => id,
            None => self.load(&question.1, span, prefers_folders)?,
        };
        self.files.answers.insert(question, id);
        self.open(id, Some(span), is_import);
        limits::INCLUDE_NESTING.check(self.files.open.len() - 1, span)
    }

    /// If a limit was reached within a cycle of includes, moves its error to the cycle.
    pub(super) fn blame_cycle(&self, mut problem: Problem) -> Problem {
        let open = &self.files.open;
        let is_reopened = |&at: &usize| open[..at].iter().any(|file| file.id == open[at].id);
        let Some(at) = (0..open.len()).rfind(is_reopened) else { return problem };
        if problem.0.code != ErrorCode::LimitExceeded {
            return problem;
        }
        (problem.0.span, problem.0.labels) = (open[at].directive, Vec::new());
        problem
            .note(format!("`{}` includes itself, in a cycle", self.files.known[open[at].id].name))
            .help("start it with `#pragma once`, or bring it in with `#import`")
    }

    fn load(
        &mut self,
        path: &str,
        span: Span,
        prefers_folders: bool,
    ) -> Result<Id<KnownFile>, Problem> {
        limits::INCLUDES.check(self.files.answers.len() + 1, span)?;
        limits::INCLUDE_PATH_BYTES.check(path.len(), span)?;
        let from = self.files.innermost().id;
        let include = Include { path, from: &self.files.known[from].name, prefers_folders };
        let error = |message| Problem::error(ErrorCode::UnknownInclude, span, message);
        let source = self.loader.load(&include);
        let source = source.map_err(|why| error(format!("cannot include `{path}`")).note(why))?;
        let source = source.ok_or_else(|| {
            error(format!("cannot find `{path}`"))
                .help("it is looked for beside this file, and in each folder that `-I` gives")
        })?;
        self.charge(Work::Byte, source.text().len(), span)?;
        match self.files.by_name.get(source.name()) {
            Some(&id) => Ok(id),
            None => self.add_file(&source, Some(span)),
        }
    }
}
