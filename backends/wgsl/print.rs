//! Tokens and layout, directives and module-scope declarations.

use wgslc_syntax::tree::*;

use super::minify::Minified;
use crate::base::{List, Span};
use crate::diagnostics::Severity;
use crate::options::ModuleOptions;

pub struct WgslPrinter<'a> {
    source: &'a str,
    pub tree: &'a Tree,
    /// The attributes that the compiler chose, by the name that they belong to, in order.
    chosen: &'a [(Span, String)],
    pub minified: Option<&'a Minified>,
    out: String,
    depth: usize,
}

pub fn module(
    source: &str,
    tree: &Tree,
    chosen: &[(Span, String)],
    options: &ModuleOptions,
    minified: Option<&Minified>,
) -> String {
    let mut printer = WgslPrinter {
        source,
        tree,
        chosen,
        minified,
        out: String::with_capacity(source.len()),
        depth: 0,
    };
    printer.directives();
    printer.host_directives(options);
    let mut follows_block = true;
    for (index, declaration) in tree.declarations.iter().enumerate() {
        if minified.is_none_or(|minified| minified.is_kept[index]) {
            let is_block = matches!(
                declaration.kind,
                DeclarationKind::Struct { .. } | DeclarationKind::Function(_)
            );
            if (is_block || follows_block) && !printer.out.is_empty() {
                printer.newline();
            }
            printer.declaration(declaration);
            printer.newline();
            follows_block = is_block;
        }
    }
    printer.out
}

impl<'a> WgslPrinter<'a> {
    /// Writes a token, set off from the last one if they would otherwise read as another.
    pub fn token(&mut self, text: &str) {
        let is_word = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'_' || !byte.is_ascii();
        if let (Some(last), Some(first)) = (self.out.bytes().last(), text.bytes().next())
            && (matches!(&[last, first], b"--" | b"&&" | b"/*" | b">=")
                || is_word(last) && is_word(first))
        {
            self.out.push(' ');
        }
        self.out.push_str(text);
    }

    /// A space that is only there for people.
    pub fn space(&mut self) {
        if self.minified.is_none() {
            self.out.push(' ');
        }
    }

    /// A token with a space on each side.
    pub fn spaced(&mut self, text: &str) {
        self.space();
        self.keyword(text);
    }

    /// A token with a space after it.
    pub fn keyword(&mut self, text: &str) {
        self.token(text);
        self.space();
    }

    pub fn newline(&mut self) {
        if self.minified.is_none() {
            self.out.push('\n');
            self.out.extend(std::iter::repeat_n("  ", self.depth));
        }
    }

    /// The source's token at `span`.
    pub fn word(&mut self, span: Span) {
        self.token(self.text(span));
    }

    /// A name as the linker left it, or its short form.
    pub fn name(&mut self, Ident { symbol, span }: Ident) {
        let short = self.minified.and_then(|minified| minified.name(span));
        self.token(short.unwrap_or(self.tree.symbols.text(symbol)));
    }

    fn chosen_attributes(&mut self, name: Ident) {
        if let Ok(index) = self.chosen.binary_search_by_key(&name.span, |&(span, _)| span) {
            self.keyword(&self.chosen[index].1);
        }
    }

    fn text(&self, span: Span) -> &'a str {
        &self.source[span.range()]
    }

    /// Braces around what `lines` writes, which starts each line with [`Self::newline`].
    pub fn braces(&mut self, lines: impl FnOnce(&mut Self)) {
        self.token("{");
        let start = self.out.len();
        self.depth += 1;
        lines(self);
        self.depth -= 1;
        if self.out.len() > start {
            self.newline();
        }
        self.token("}");
    }

    pub fn separated<T>(&mut self, items: &'a [T], mut item: impl FnMut(&mut Self, &'a T)) {
        for (position, each) in items.iter().enumerate() {
            if position > 0 {
                self.keyword(",");
            }
            item(self, each);
        }
    }

    fn directives(&mut self) {
        for &directive in &self.tree.directives {
            match directive {
                Directive::Enable(name) => self.extension("enable", self.text(name.span)),
                Directive::Requires(name) => self.extension("requires", self.text(name.span)),
                Directive::Diagnostic { args, .. } => {
                    self.token("diagnostic");
                    self.list("(", args, ")");
                    self.token(";");
                    self.newline();
                }
            }
        }
    }

    fn extension(&mut self, keyword: &str, name: &str) {
        [keyword, name, ";"].into_iter().for_each(|token| self.token(token));
        self.newline();
    }

    /// Writes out what the host's options assumed, so that the text means the same without them.
    fn host_directives(&mut self, options: &ModuleOptions) {
        let (tree, source) = (self.tree, self.source);
        let is_named = |name: &str| {
            tree.directives.iter().any(|directive| match *directive {
                Directive::Enable(Ident { span, .. }) | Directive::Requires(Ident { span, .. }) => {
                    source[span.range()] == *name
                }
                Directive::Diagnostic { args, .. } => tree.expr_lists[args]
                    .iter()
                    .any(|&arg| source[tree.exprs[arg].span.range()] == *name),
            })
        };
        for extension in options.enabled_extensions.iter() {
            if extension.needs_enable()
                && let Some(keyword) = extension.directive()
                && options.allowed_extensions.contains(extension)
                && !is_named(extension.name())
            {
                self.extension(keyword, extension.name());
            }
        }
        for (rule, severity) in (options.default_severities.iter())
            .filter(|&(rule, _)| !rule.is_lint() && !is_named(rule.into()))
        {
            self.token("diagnostic(");
            self.token(match severity {
                Some(Severity::Error) => "error",
                Some(Severity::Warning) => "warning",
                Some(Severity::Info) => "info",
                None => "off",
            });
            self.keyword(",");
            self.token(rule.into());
            self.token(");");
            self.newline();
        }
    }

    fn declaration(&mut self, declaration: &'a Declaration) {
        self.attributes(declaration.attributes);
        match &declaration.kind {
            DeclarationKind::Variable(variable) => {
                self.chosen_attributes(variable.name);
                self.variable(variable);
            }
            DeclarationKind::Alias { name, ty } => {
                self.token("alias");
                self.name(*name);
                self.spaced("=");
                self.expr(*ty);
            }
            DeclarationKind::ConstAssert(condition) => {
                self.keyword("const_assert");
                self.expr(*condition);
            }
            DeclarationKind::Struct { name, members } => return self.structure(*name, *members),
            DeclarationKind::Function(function) => return self.function(function),
            DeclarationKind::Invalid(_) => unreachable!("the module is valid"),
        }
        self.token(";");
    }

    pub fn attributes(&mut self, attributes: Attributes) {
        for attribute in &self.tree.attributes[attributes] {
            self.token("@");
            self.word(attribute.name.span);
            attribute.args.into_iter().for_each(|args| self.list("(", args, ")"));
            self.space();
        }
    }

    pub fn variable(&mut self, variable: &Variable) {
        self.token(match variable.keyword {
            Keyword::Var => "var",
            Keyword::Let => "let",
            Keyword::Const => "const",
            Keyword::Override => "override",
        });
        if !variable.template.is_empty() {
            self.list("<", variable.template, ">");
        }
        self.space();
        self.name(variable.name);
        if let Some(ty) = variable.ty {
            self.keyword(":");
            self.expr(ty);
        }
        if let Some(initializer) = variable.initializer {
            self.spaced("=");
            self.expr(initializer);
        }
    }

    fn field(&mut self, field: &Field) {
        self.attributes(field.attributes);
        self.chosen_attributes(field.name);
        self.name(field.name);
        self.keyword(":");
        self.expr(field.ty);
    }

    fn structure(&mut self, name: Ident, members: List<Field>) {
        self.token("struct");
        self.name(name);
        self.space();
        self.braces(|this| {
            for (position, member) in this.tree.fields[members].iter().enumerate() {
                this.newline();
                this.field(member);
                if this.minified.is_none() || position + 1 < members.len() {
                    this.token(",");
                }
            }
        });
    }

    fn function(&mut self, function: &Function) {
        self.token("fn");
        self.name(function.name);
        self.token("(");
        self.separated(&self.tree.fields[function.parameters], Self::field);
        self.token(")");
        if let Some((attributes, ty)) = function.result {
            self.spaced("->");
            self.attributes(attributes);
            self.expr(ty);
        }
        self.space();
        self.block(function.body);
    }
}
