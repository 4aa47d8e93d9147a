//! The trees of valid programs.

use super::*;
use crate::arena::Id;
use crate::grouping::{Precedence, bare_operands};
use crate::tree::{Block, ExprList, StmtKind};

/// An expression with its grouping made explicit, and template lists in `‹›`.
fn dump(tree: &Tree, id: ExprId) -> String {
    let one = |id| dump(tree, id);
    let list = |list: ExprList| {
        tree.expr_lists[list].iter().map(|&id| one(id)).collect::<Vec<_>>().join(", ")
    };
    match tree.exprs[id].kind {
        ExprKind::Name(symbol) => tree.symbols.text(symbol).to_owned(),
        ExprKind::Template(name, args) => format!("{}‹{}›", one(name), list(args)),
        ExprKind::Call(callee, args) => format!("{}({})", one(callee), list(args)),
        ExprKind::Parenthesized(inner) | ExprKind::Ungrouped(inner) => one(inner),
        ExprKind::Unary(op, operand) => format!("({}{})", op.spelling(), one(operand)),
        ExprKind::AddressOf(operand) => format!("(&{})", one(operand)),
        ExprKind::Deref(operand) => format!("(*{})", one(operand)),
        ExprKind::Binary(op, a, b) => format!("({} {} {})", one(a), op.spelling(), one(b)),
        ExprKind::Index(base, index) => format!("{}[{}]", one(base), one(index)),
        ExprKind::Member(base, name) => format!("{}.{}", one(base), tree.symbols.text(name)),
        other @ (ExprKind::Literal(_) | ExprKind::Default | ExprKind::Invalid) => {
            format!("{other:?}")
        }
    }
}

fn check(cases: &[(&str, &str)]) {
    for (text, expected) in cases {
        let source = format!("const c = {text};");
        let tree = parse_valid(&source);
        assert_eq!(dump(&tree, initializer(&tree)), *expected);
        assert_eq!(&source[tree.exprs[initializer(&tree)].span.range()], *text);
    }
}

#[test]
fn precedence_and_associativity() {
    check(&[
        ("a - b - c", "((a - b) - c)"),
        ("a + b * c % d - e", "((a + ((b * c) % d)) - e)"),
        ("a + b == c << d && e && f", "((((a + b) == (c << d)) && e) && f)"),
        ("a & b & ~c", "((a & b) & (~c))"),
        ("a * f(b + c, d * e) + g", "((a * f((b + c), (d * e))) + g)"),
        ("-*p.x[i]", "(-(*p.x[i]))"),
    ]);
}

#[test]
fn operators_that_lack_parentheses_group_as_in_c() {
    for (text, expected, bare) in [
        ("a << b | c", "((a << b) | c)", &["a << b"][..]),
        ("a << b + c", "(a << (b + c))", &["b + c"]),
        ("a | b ^ c & d", "(a | (b ^ (c & d)))", &["c & d", "b ^ c & d"]),
        ("a & b == c", "(a & (b == c))", &["b == c"]),
        ("a == b <= c", "(a == (b <= c))", &["b <= c"]),
        ("a || b && c", "(a || (b && c))", &["b && c"]),
    ] {
        check(&[(text, expected)]);
        let source = format!("const c = {text};");
        let tree = parse_valid(&source);
        let ExprKind::Ungrouped(chain) = initializer_kind(&tree) else { panic!("in {text}") };
        let found = bare_operands(&tree, chain, Precedence::C);
        assert_eq!(found.iter().map(|it| &source[it.span.range()]).collect::<Vec<_>>(), bare);
    }
}

#[test]
fn doubled_operators_split_where_they_must() {
    check(&[
        ("a--b", "(a - (-b))"),
        ("a- -b", "(a - (-b))"),
        ("a---b * c", "(a - ((-(-b)) * c))"),
        ("--(a)", "(-(-a))"),
        ("&&p", "(&(&p))"),
        ("a&&&p", "(a && (&p))"),
    ]);
    parse_valid("fn f() { a--\u{2028}// é\n; }");
    parse_valid("fn f() { a-- /* */ ; for (;;(*p)[i]--) {} }");
}

#[test]
fn template_lists() {
    check(&[
        ("a<b<c>>()", "a‹b‹c››()"),
        ("a<b<<c,>", "a‹(b << c)›"),
        ("a<(b>>c)>", "a‹(b >> c)›"),
        ("a<b<=c>", "a‹(b <= c)›"),
        ("a<b>==c", "(a‹b› == c)"),
        ("a<b||c>d", "((a < b) || (c > d))"),
        ("(a<b)>=c", "((a < b) >= c)"),
        ("f(a<b,c>(d))", "f(a‹b, c›(d))"),
    ]);
    parse_valid("const c:a<b<c>>=d; fn f() { var<function>v:a<b>=c; v>>=w; }");
}

#[test]
fn comments_blanks_and_names() {
    check(&[
        ("a /* /* */ // */ + /**/ b", "(a + b)"),
        ("a //\u{b}+ //\u{85}b //\u{2028}\u{200e}+ c", "((a + b) + c)"),
        ("Δέλτα + _朝 + iff", "((Δέλτα + _朝) + iff)"),
        ("fné + classé2 * a_é\u{301}z<b>()", "(fné + (classé2 * a_é\u{301}z‹b›()))"),
        ("a\u{85}+\u{200f}b // é + c\u{2029}+ d", "((a + b) + d)"),
    ]);
    parse_valid("const\u{2028}a = 1;");
    parse_valid("diagnostic(off, __vendor.rule); @diagnostic(off, a) @const fn f() {} // end");
}

#[test]
fn nested_lists_stay_apart() {
    let source = "fn f() { a(); if b { c(); ; if d {} } else if e { g(); } else {} h(); }";
    let tree = parse_valid(source);
    let DeclarationKind::Function(function) = tree.declarations[0].kind else { panic!() };
    let texts = |block: Id<Block>| -> Vec<_> {
        let stmts = &tree.stmts[tree.blocks[block].stmts];
        stmts.iter().map(|stmt| &source[stmt.span.range()]).collect()
    };
    let chain = "if b { c(); ; if d {} } else if e { g(); } else {}";
    assert_eq!(texts(function.body), ["a()", chain, "h()"]);
    let stmt = tree.stmts[tree.blocks[function.body].stmts.at(1)];
    let StmtKind::If { arms, otherwise: Some(_), .. } = stmt.kind else { panic!() };
    let bodies: Vec<_> = tree.arms[arms].iter().map(|arm| texts(arm.body)).collect();
    assert_eq!(bodies, [vec!["c()", "if d {}"], vec!["g()"]]);
}

#[test]
fn a_declaration_owns_its_expressions() {
    let source = "diagnostic(off, a); @id(b) override c = d;; alias e = f;";
    let tree = parse_valid(source);
    let text = |span: crate::Span| &source[span.range()];
    let owned = tree.declarations.iter().map(|declaration| {
        let exprs = tree.exprs[declaration.exprs].iter().map(|expr| text(expr.span));
        (text(declaration.span), exprs.collect::<String>())
    });
    let expected = [("@id(b) override c = d;", "bd".into()), ("alias e = f;", "f".into())];
    assert_eq!(owned.collect::<Vec<_>>(), expected);
}

#[test]
fn depth_needs_no_stack() {
    for (open, middle, close) in [
        ("(", "a", ")"),
        ("a[", "0", "]"),
        ("~", "a", ""),
        ("a<", "b", ">"),
        ("/*", "", "*/"),
        ("a--", "a", ""),
    ] {
        let (open, close) = (open.repeat(100_000), close.repeat(100_000));
        let middle =
            if middle.is_empty() { format!("{close}a") } else { middle.to_owned() + &close };
        parse_valid(&format!("const c = {open}{middle};"));
        assert!(!parse(&format!("const c = {open};")).1.is_empty());
    }
    parse_valid(&format!("fn f() {}{}", "{".repeat(100_000), "}".repeat(100_000)));
}

/// CI also runs this unoptimised, where the lexer's states really call one another.
#[test]
fn length_needs_no_stack() {
    let long = |piece: &str| piece.repeat(200_000);
    let (digits, zeros) = (long("1"), long("0"));
    for value in [
        long("aé"),
        long("a_1"),
        long("a<b>() + \n") + "a",
        format!("f({})", long("a.b,")),
        format!("0.{digits}e-{digits}"),
        format!("{zeros}1e{zeros}1f"),
        format!("0x{zeros}.{zeros}p{zeros}1"),
        format!("0x{zeros}u"),
        long(" \n\u{85}") + "a",
        long("// é é\n/**/ ") + "a",
        format!("//{}\na", long("aé")),
    ] {
        parse_valid(&format!("const c = {value};"));
    }
    only_error(&format!("#{}", long("é\\\n")));
}
