//! Names, keywords and comments, which the lexer reads several bytes at a time.

use super::parse_valid;
use crate::tree::Tree;
use crate::{Symbols, parse_file};

fn names(tree: &Tree) -> Vec<&str> {
    tree.symbols.iter().map(|(_, name)| name).collect()
}

#[test]
fn a_name_has_one_symbol_whatever_its_length_and_place() {
    for length in 1..40 {
        let [first, second] = ["a", "b"].map(|last| "n".repeat(length - 1) + last);
        let longer = format!("{first}a");
        let source = format!("const {first} = {second} + {longer} + {second} + {first};");
        assert_eq!(names(&parse_valid(&source)), [&first, &second, &longer]);
    }
}

#[test]
fn any_text_can_be_interned() {
    let texts =
        ["", "\0", "a", "a\0", "const", "é", "a::b", "sixteen_letters_", "seventeen_letters"];
    let mut symbols = Symbols::default();
    for _ in 0..2 {
        assert!(texts.iter().map(|text| symbols.intern(text).index()).eq(0..texts.len()));
    }
}

#[test]
fn a_later_file_shares_symbols_and_keeps_its_keywords() {
    let mut tree = parse_valid("@const fn first() {} const value = 1;");
    tree.declarations.clear();
    let file = parse_file(&mut tree, "const second = value; @const fn third() { first(); }", 0);
    assert_eq!(file.errors, []);
    assert_eq!(names(&tree), ["first", "value", "const", "second", "third"]);
}

#[test]
fn a_line_comment_ends_at_any_line_break_and_at_nothing_else() {
    for length in 0..20 {
        let text = "x".repeat(length);
        for end in ["\n", "\u{b}", "\u{c}", "\r", "\u{85}", "\u{2028}", "\u{2029}"] {
            let source = format!("//{text}\t\u{e}é\u{2027}{text}{end}const a = 1; //{text}");
            assert_eq!(names(&parse_valid(&source)), ["a"]);
        }
    }
}
