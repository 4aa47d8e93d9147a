//! Prints a program's declarations.

mod expr;
mod stmt;
mod types;

use std::fmt::Write;

use foldhash::HashMap;

use super::inventory::Inventory;
use super::types::WgslStruct;
use super::{GlobalKind, WgslFunction, WgslGlobal, WgslNames, WgslProgram};
use crate::budget::{Budget, Work};
use crate::types::{Access, AddressSpace};

pub use types::numeric as numeric_type;

/// Lists that are longer take a line for each item.
const LINE_BYTES: usize = 100;

/// The text is unfinished if the budget runs out.
pub fn print(mut program: WgslProgram, budget: &Budget) -> String {
    let mut names = std::mem::take(&mut program.names);
    let inventory = Inventory::of(&program);
    let spellings = Spellings::choose(&program, &inventory, &mut names);
    let mut printer = ImportPrinter {
        inventory: &inventory,
        spellings: &spellings,
        budget,
        names,
        locals: Vec::new(),
        in_scope: Vec::new(),
        indent: 0,
        text: String::new(),
    };
    printer.program(&program);
    printer.text
}

/// The names of what is declared at module scope, each by its index.
struct Spellings {
    globals: HashMap<usize, String>,
    functions: Vec<String>,
    helpers: Vec<String>,
    /// With the names of their members.
    structs: HashMap<usize, (String, Vec<String>)>,
}

impl Spellings {
    fn choose(program: &WgslProgram, inventory: &Inventory, names: &mut WgslNames) -> Self {
        let mut name =
            |hint: &str, is_exact| if is_exact { hint.to_owned() } else { names.claim(hint) };
        let global = |&index: &usize| (index, &program.globals[index]);
        let members = |structure: &WgslStruct| {
            let mut names = WgslNames::default();
            structure.members.iter().map(|it| names.claim_unless(&it.name, |_| false)).collect()
        };
        Self {
            globals: (inventory.globals.iter().map(global))
                .map(|(index, global)| (index, name(&global.name, global.is_public())))
                .collect(),
            functions: program
                .functions
                .iter()
                .map(|it| name(&it.name, it.stage.is_some()))
                .collect(),
            structs: (inventory.structs.iter())
                .map(|(&index, it)| (index, (name(&it.name, false), members(it))))
                .collect(),
            helpers: inventory.helpers.iter().map(|helper| name(helper.name, false)).collect(),
        }
    }
}

struct ImportPrinter<'a> {
    inventory: &'a Inventory,
    spellings: &'a Spellings,
    budget: &'a Budget,
    names: WgslNames,
    /// The names of the current function's locals, from their declarations on.
    locals: Vec<String>,
    in_scope: Vec<usize>,
    indent: usize,
    text: String,
}

impl ImportPrinter<'_> {
    fn program(&mut self, program: &WgslProgram) {
        let (inventory, spellings) = (self.inventory, self.spellings);
        inventory.extensions.iter().for_each(|name| self.line(format_args!("enable {name};")));
        // SPIR-V has no such rules, so its shaders were not written to satisfy them.
        inventory.rules.iter().for_each(|rule| self.line(format_args!("diagnostic(off, {rule});")));
        inventory.structs.values().for_each(|structure| self.structure(structure));
        self.paragraph();
        let mut globals: Vec<_> = inventory.globals.iter().collect();
        globals.sort_by_key(|&&index| match program.globals[index].kind {
            GlobalKind::Const | GlobalKind::Override { .. } => None,
            GlobalKind::Variable { binding, .. } => Some((binding.is_none(), binding)),
        });
        for index in globals {
            self.global(&program.globals[*index], &spellings.globals[index]);
        }
        for (helper, name) in inventory.helpers.iter().zip(&spellings.helpers) {
            self.paragraph();
            self.line(format_args!("fn {name}{}", helper.source));
        }
        let mut functions: Vec<_> = program.functions.iter().zip(&spellings.functions).collect();
        functions.sort_by_key(|(function, _)| (function.stage.is_some(), function.rank));
        for (function, name) in functions.into_iter().take_while(|_| !self.budget.is_exhausted()) {
            self.function(function, name);
        }
    }

    fn line(&mut self, text: impl std::fmt::Display) {
        if !self.budget.is_exhausted() {
            let start = self.text.len();
            _ = writeln!(self.text, "{:1$}{text}", "", 4 * self.indent);
            self.budget.spend(Work::Byte, self.text.len() - start, None);
        }
    }

    fn paragraph(&mut self) {
        if !self.text.is_empty() && !self.text.ends_with("\n\n") {
            self.text.push('\n');
        }
    }

    /// Items between parentheses, after `taken` bytes of the line.
    fn list(&self, items: &[String], taken: usize) -> String {
        if taken + items.iter().map(|item| item.len() + 2).sum::<usize>() <= LINE_BYTES {
            return format!("({})", items.join(", "));
        }
        let indent = "    ".repeat(self.indent);
        let lines =
            items.iter().map(|item| format!("{indent}    {},\n", item.replace('\n', "\n    ")));
        format!("(\n{}{indent})", lines.collect::<String>())
    }

    fn structure(&mut self, structure: &WgslStruct) {
        let (name, members) = &self.spellings.structs[&structure.index];
        self.paragraph();
        self.line(format_args!("struct {name} {{"));
        for (member, name) in structure.members.iter().zip(members) {
            self.line(format_args!("    {}{name}: {},", member.attributes, self.ty(&member.ty)));
        }
        self.line("}");
    }

    fn global(&mut self, global: &WgslGlobal, name: &str) {
        let typed = format!("{name}: {}", self.ty(&global.ty));
        let head = match global.kind {
            GlobalKind::Const => format!("const {name}"),
            GlobalKind::Override { id: Some(id) } => format!("@id({id}) override {typed}"),
            GlobalKind::Override { id: None } => format!("override {typed}"),
            GlobalKind::Variable { space, access, binding } => {
                let slot =
                    binding.map(|(group, binding)| format!("@group({group}) @binding({binding}) "));
                let template = match (space, access) {
                    (AddressSpace::Handle, _) => String::new(),
                    (AddressSpace::Storage, Access::ReadWrite) => {
                        "<storage, read_write>".to_owned()
                    }
                    _ => format!("<{}>", space.into_str()),
                };
                format!("{}{}var{template} {typed}", global.attributes, slot.unwrap_or_default())
            }
        };
        match &global.value {
            Some(value) => self.line(format_args!("{head} = {};", self.expr(value))),
            None => self.line(format_args!("{head};")),
        }
    }

    fn function(&mut self, function: &WgslFunction, name: &str) {
        self.paragraph();
        self.names.restart_numbers();
        self.locals = vec![String::new(); function.locals.len()];
        if let Some(stage) = function.stage {
            let sizes: Vec<_> =
                function.workgroup_size.iter().map(|size| self.expr(size)).collect();
            let size =
                (!sizes.is_empty()).then(|| format!(" @workgroup_size({})", sizes.join(", ")));
            let tests = if function.tests_early { " @early_depth_test(force)" } else { "" };
            self.line(format_args!("@{}{}{tests}", stage.name(), size.unwrap_or_default()));
        }
        let parameters: Vec<_> = (function.parameters.iter())
            .map(|&(local, ref attributes)| {
                let name = self.declare(function, local, None);
                format!("{attributes}{name}: {}", self.ty(&function.locals[local].ty))
            })
            .collect();
        let result = function.result.as_ref();
        let result = result.map(|(ty, attributes)| format!(" -> {attributes}{}", self.ty(ty)));
        let result = result.unwrap_or_default();
        let parameters = self.list(&parameters, "fn  {".len() + name.len() + result.len());
        self.line(format_args!("fn {name}{parameters}{result} {{"));
        self.block(function, &function.body);
        self.line("}");
        self.leave_scope(0);
        self.budget.spend(Work::Node, std::mem::take(&mut self.names.collisions), None);
    }
}
