//! The text of the names in an output, all in one string.

use super::TextBuffer;

/// A name as the output spells it. The default is empty, and stands for what has none.
#[derive(Clone, Copy, Default)]
pub struct Identifier {
    start: u32,
    length: u32,
}

impl Identifier {
    pub fn is_empty(self) -> bool {
        self.length == 0
    }

    fn range(self) -> std::ops::Range<usize> {
        self.start as usize..self.start as usize + self.length as usize
    }
}

/// How many bytes of a name are read at once, whatever its length.
const WINDOW: usize = 32;
const PADDING: &str = "                                ";
const _: () = assert!(PADDING.len() == WINDOW);

/// It ends in [`PADDING`], so that a window fits wherever it starts.
pub struct Identifiers(String);

impl Identifiers {
    pub fn with_capacity(bytes: usize) -> Self {
        let mut text = String::with_capacity(bytes + WINDOW);
        text.push_str(PADDING);
        Self(text)
    }

    #[inline]
    pub fn text(&self, name: Identifier) -> &str {
        &self.0[name.range()]
    }

    #[inline]
    pub fn bytes(&self, name: Identifier) -> &[u8] {
        &self.0.as_bytes()[name.range()]
    }

    #[inline]
    pub fn write(&self, name: Identifier, out: &mut TextBuffer) {
        match self.0.as_bytes()[name.start as usize..].first_chunk::<WINDOW>() {
            Some(window) if name.length as usize <= WINDOW => {
                out.push_start_of(window, name.length as usize)
            }
            _ => self.write_long(name, out),
        }
    }

    #[cold]
    fn write_long(&self, name: Identifier, out: &mut TextBuffer) {
        out.push_str(self.text(name));
    }

    #[inline(always)]
    pub fn add(&mut self, text: &str) -> Identifier {
        self.add_with(|all| all.push_str(text))
    }

    pub fn add_numbered(&mut self, stem: &str, number: u32) -> Identifier {
        self.add_with(|all| all.extend([stem, itoa::Buffer::new().format(number)]))
    }

    /// Adds `name` and `suffix`, with exactly one underscore between the two.
    pub fn join(&mut self, name: Identifier, suffix: &str) -> Identifier {
        let underscores = self.bytes(name).iter().rev().take_while(|&&it| it == b'_').count();
        self.add_with(|all| {
            all.extend_from_within(name.range().start..name.range().end - underscores);
            all.push('_');
            all.push_str(suffix);
        })
    }

    #[inline(always)]
    fn add_with(&mut self, spell: impl FnOnce(&mut String)) -> Identifier {
        let start = self.0.len() - WINDOW;
        self.0.truncate(start);
        spell(&mut self.0);
        let length = self.0.len() - start;
        self.0.push_str(PADDING);
        Identifier { start: start as u32, length: length as u32 }
    }

    /// An empty name, after all the others.
    pub fn end(&self) -> Identifier {
        Identifier { start: (self.0.len() - WINDOW) as u32, length: 0 }
    }

    /// Takes back `first` and all that were added after it.
    pub fn forget_from(&mut self, first: Identifier) {
        self.0.truncate(first.start as usize);
        self.0.push_str(PADDING);
    }

    /// Whether the last name to be added has a letter beyond ASCII, or two underscores in a row.
    #[inline(always)]
    pub fn has_odd_letters(&self, last: Identifier) -> bool {
        const STEP: usize = WINDOW / 2;
        let mut rest = &self.0.as_bytes()[last.start as usize..];
        while let Some(window) = rest.first_chunk::<{ WINDOW + 1 }>() {
            // Without a branch, all the letters of a step are tested at once.
            let is_odd = |at: usize| {
                !window[at].is_ascii() | (window[at] == b'_') & (window[at + 1] == b'_')
            };
            if (0..STEP).fold(false, |found, at| found | is_odd(at)) {
                return true;
            }
            rest = &rest[STEP..];
        }
        false
    }
}
