//! A shader as WGSL-like text, for the snapshots that show what each transform does.

use std::collections::HashMap;

use super::{
    Arm, Block, Case, Expr, ExprId, ExprKind, ExprList, Exprs, FunctionId, Global, LocalId, Loop,
    Parameter, Shader, StmtKind,
};
use crate::base::BinaryOp;
use crate::types::{Io, Name, Scalar, Type, TypeKind, Value};

/// The variables that `shader` declares and the functions that its entry points reach.
pub fn dump(shader: &Shader) -> String {
    let mut dump = Dump { shader, lines: Vec::new(), depth: 0 };
    shader.types.interned().for_each(|ty| dump.structure(ty));
    shader.globals.items().iter().for_each(|global| dump.global(global));
    for id in shader.call_order(shader.entry_points.iter().map(|entry| entry.function)) {
        dump.function(id);
    }
    dump.lines.join("\n").trim_start().to_owned()
}

struct Dump<'a> {
    shader: &'a Shader,
    lines: Vec<String>,
    depth: usize,
}

/// A function, with a distinct name for each local.
struct DumpedFunction<'a> {
    exprs: &'a Exprs,
    locals: Vec<String>,
}

fn commas(items: impl IntoIterator<Item = String>) -> String {
    items.into_iter().collect::<Vec<_>>().join(", ")
}

fn attributes(io: Io) -> String {
    let builtin = io.builtin.map(|builtin| format!("@builtin({}) ", builtin.into_str()));
    let location = io.location.map(|location| format!("@location({location}) "));
    builtin.into_iter().chain(location).collect()
}

impl<'a> Dump<'a> {
    fn line(&mut self, text: impl AsRef<str>) {
        self.lines.push("  ".repeat(self.depth) + text.as_ref());
    }

    fn name(&self, name: Name) -> &'a str {
        self.shader.names.text(name)
    }

    fn ty(&self, ty: Type) -> String {
        self.shader.types.spell(&self.shader.names, ty)
    }

    fn structure(&mut self, ty: Type) {
        let members = self.shader.types.members(ty).iter().map(|member| {
            format!("{}{}: {}", attributes(member.io), self.name(member.name), self.ty(member.ty))
        });
        if members.len() > 0 {
            self.line(format!("struct {} {{ {} }}", self.ty(ty), commas(members)));
        }
    }

    fn global(&mut self, global: &Global) {
        let initializer = global.initializer.map(|value| format!(" = {}", self.value(value)));
        self.line(format!(
            "{}var<{}> {}: {}{};",
            attributes(global.io),
            global.space.into_str(),
            self.name(global.name),
            self.ty(global.ty),
            initializer.unwrap_or_default(),
        ));
    }

    fn function(&mut self, id: FunctionId) {
        let function = &self.shader.functions[id];
        let mut uses = HashMap::new();
        let locals = function.locals.items().iter().map(|local| {
            let name = self.name(local.name);
            match *uses.entry(name).and_modify(|count| *count += 1).or_insert(0) {
                0 => name.to_owned(),
                count => format!("{name}_{count}"),
            }
        });
        let scope = DumpedFunction { exprs: &function.exprs, locals: locals.collect() };
        let parameters = commas(function.parameters.iter().map(|&Parameter { local, io }| {
            let ty = self.ty(function.locals[local].ty);
            format!("{}{}: {ty}", attributes(io), scope.locals[local.index()])
        }));
        let entry = self.shader.entry_points.iter().find(|entry| entry.function == id);
        let stage = entry.map(|entry| format!("@{} ", entry.stage.name())).unwrap_or_default();
        let result = match function.result {
            Type::VOID => String::new(),
            ty => format!(" -> {}{}", attributes(function.result_io), self.ty(ty)),
        };
        self.line("");
        let head = format!("{stage}fn {}({parameters}){result} {{", self.name(function.name));
        self.section(&scope, head, &function.body);
        self.line("}");
    }

    /// A line that opens a brace, and the statements inside.
    fn section(&mut self, scope: &DumpedFunction, head: impl AsRef<str>, block: &Block) {
        self.line(head);
        self.indented(|dump| dump.stmts(scope, block));
    }

    fn indented(&mut self, write: impl FnOnce(&mut Self)) {
        self.depth += 1;
        write(self);
        self.depth -= 1;
    }

    fn stmts(&mut self, scope: &DumpedFunction, block: &Block) {
        block.iter().for_each(|stmt| self.stmt(scope, &stmt.kind));
    }

    fn stmt(&mut self, scope: &DumpedFunction, kind: &StmtKind) {
        let expr = |id: &ExprId| self.expr(scope, *id);
        let local = |id: &LocalId| &scope.locals[id.index()];
        let last_line = match kind {
            StmtKind::Let(id, value) => format!("let {} = {};", local(id), expr(value)),
            StmtKind::Var(id, Some(value)) => format!("var {} = {};", local(id), expr(value)),
            StmtKind::Var(id, None) => format!("var {};", local(id)),
            StmtKind::Assign { place, op, value } => {
                format!("{} {}= {};", expr(place), op.map_or("", BinaryOp::spelling), expr(value))
            }
            StmtKind::Evaluate(value) => format!("{};", expr(value)),
            StmtKind::Break => "break;".into(),
            StmtKind::Continue => "continue;".into(),
            StmtKind::Return(Some(value)) => format!("return {};", expr(value)),
            StmtKind::Return(None) => "return;".into(),
            StmtKind::Discard => "discard;".into(),
            compound => {
                match compound {
                    StmtKind::If { arms, otherwise } => self.if_(scope, arms, otherwise),
                    StmtKind::Switch { selector, cases } => self.switch(scope, *selector, cases),
                    StmtKind::Loop(parts) => self.loop_(scope, parts),
                    StmtKind::Block(block) => self.section(scope, "{", block),
                    _ => unreachable!("other statements are one line"),
                }
                "}".into()
            }
        };
        self.line(last_line);
    }

    fn if_(&mut self, scope: &DumpedFunction, arms: &[Arm], otherwise: &Block) {
        for (position, arm) in arms.iter().enumerate() {
            let keyword = match (position, arm.prelude.is_empty()) {
                (0, _) => "if",
                (_, true) => "} else if",
                (_, false) => {
                    self.section(scope, "} else first {", &arm.prelude);
                    "} if"
                }
            };
            let head = format!("{keyword} {} {{", self.expr(scope, arm.condition));
            self.section(scope, head, &arm.body);
        }
        if !otherwise.is_empty() {
            self.section(scope, "} else {", otherwise);
        }
    }

    fn switch(&mut self, scope: &DumpedFunction, selector: ExprId, cases: &[Case]) {
        self.line(format!("switch {} {{", self.expr(scope, selector)));
        self.indented(|dump| {
            for case in cases {
                let values = case.values.iter().map(|&value| dump.value(value));
                let labels = commas(values.chain(case.is_default.then(|| "default".into())));
                dump.section(scope, format!("case {labels} {{"), &case.body);
                dump.line("}");
            }
        });
    }

    fn loop_(&mut self, scope: &DumpedFunction, parts: &Loop) {
        self.stmts(scope, &parts.initializer);
        self.section(scope, "loop {", &parts.prelude);
        self.indented(|dump| {
            if let Some(condition) = parts.condition {
                dump.line(format!("break unless {};", dump.expr(scope, condition)));
            }
            dump.stmts(scope, &parts.body);
        });
        if !parts.continuing.is_empty() || parts.break_if.is_some() {
            self.section(scope, "} continuing {", &parts.continuing);
        }
        if let Some(condition) = parts.break_if {
            self.line(format!("  break if {};", self.expr(scope, condition)));
        }
    }

    fn expr(&self, scope: &DumpedFunction, id: ExprId) -> String {
        let Expr { kind, ty, .. } = scope.exprs[id];
        let expr = |id| self.expr(scope, id);
        let operand = |id: ExprId| match scope.exprs[id].kind {
            ExprKind::Binary(..) => format!("({})", expr(id)),
            _ => expr(id),
        };
        let base = |id: ExprId| match scope.exprs[id].kind {
            ExprKind::Deref(_) | ExprKind::Unary(..) => format!("({})", expr(id)),
            _ => operand(id),
        };
        let call = |name: &str, list: ExprList| {
            format!("{name}({})", commas(scope.exprs[list].iter().copied().map(expr)))
        };
        match kind {
            ExprKind::Constant(value) => self.value(value),
            ExprKind::Function(id) => format!("function{id:?}"),
            ExprKind::Override(id) => format!("override{id:?}"),
            ExprKind::Local(id) | ExprKind::Variable(id) => scope.locals[id.index()].clone(),
            ExprKind::Global(id) => self.name(self.shader.globals[id].name).into(),
            ExprKind::Deref(pointer) => format!("*{}", operand(pointer)),
            ExprKind::AddressOf(place) => format!("&{}", expr(place)),
            ExprKind::Load(place) => expr(place),
            ExprKind::Member(whole, index) => {
                let member = self.shader.types.members(scope.exprs[whole].ty)[index as usize];
                format!("{}.{}", base(whole), self.name(member.name))
            }
            ExprKind::Index(whole, index) => format!("{}[{}]", base(whole), expr(index)),
            ExprKind::Swizzle(vector, swizzle) => {
                format!("{}.{}", base(vector), swizzle.letters().collect::<String>())
            }
            ExprKind::Unary(op, value) => format!("{}{}", op.spelling(), operand(value)),
            ExprKind::Binary(op, left, right) => {
                format!("{} {} {}", operand(left), op.spelling(), operand(right))
            }
            ExprKind::Construct(parts) => call(&self.ty(ty), parts),
            ExprKind::Splat(value) | ExprKind::Convert(value) => {
                format!("{}({})", self.ty(ty), expr(value))
            }
            ExprKind::Bitcast(value) => format!("bitcast<{}>({})", self.ty(ty), expr(value)),
            ExprKind::Call(id, args) => call(self.name(self.shader.functions[id].name), args),
            ExprKind::Builtin(builtin, args) => call(builtin.into_str(), args),
            ExprKind::Intrinsic(intrinsic, args) => call(&format!("`{}`", intrinsic.name), args),
        }
    }

    fn value(&self, value: Value) -> String {
        let Shader { constants, types, .. } = self.shader;
        match types.kind(value.ty) {
            TypeKind::Scalar(Scalar::Bool) => value.as_bool().to_string(),
            TypeKind::Scalar(Scalar::F32) => format!("{:?}", value.as_float() as f32),
            TypeKind::Scalar(Scalar::F16) => format!("{:?}h", value.as_float()),
            TypeKind::Scalar(Scalar::I32) => value.as_int().to_string(),
            TypeKind::Scalar(Scalar::F64) => format!("{:?}lf", value.as_float()),
            TypeKind::Scalar(Scalar::I64) => format!("{}li", value.as_int()),
            TypeKind::Scalar(Scalar::U64) => format!("{}lu", value.as_exact_int()),
            TypeKind::Scalar(short @ (Scalar::I16 | Scalar::U16)) => {
                format!("{}({})", short.into_str(), value.as_int())
            }
            TypeKind::Scalar(_) => format!("{}u", value.as_int()),
            _ if value.is_zero() => format!("{}()", self.ty(value.ty)),
            _ => {
                let is_splat = value.ty.is_vector() && constants.as_splat(value).is_some();
                let parts = constants.parts(types, value).map(|part| self.value(part));
                let shown = if is_splat { 1 } else { parts.len() };
                format!("{}({})", self.ty(value.ty), commas(parts.take(shown)))
            }
        }
    }
}
