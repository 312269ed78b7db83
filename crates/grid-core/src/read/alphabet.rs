//! The symbols of a maze, and the other characters that people type for them.

use super::error::{Error, ErrorKind};
use crate::say;
use crate::text::Message;

/// Cyrillic capitals, and the Latin ones that they look like.
const LOOK_ALIKES: [(char, u8); 12] = [
    ('А', b'A'),
    ('В', b'B'),
    ('Е', b'E'),
    ('К', b'K'),
    ('М', b'M'),
    ('Н', b'H'),
    ('О', b'O'),
    ('Р', b'P'),
    ('С', b'C'),
    ('Т', b'T'),
    ('У', b'Y'),
    ('Х', b'X'),
];

/// The symbols that a maze is written in, each with a name for messages.
///
/// A reader also takes a letter in the other case, and its Cyrillic look-alike.
///
/// # Panics
/// Each method panics on a symbol that is not printable ASCII, or is in the alphabet already. Only
/// the floor may be a space.
#[derive(Clone, Debug)]
pub struct Alphabet {
    symbols: Vec<Symbol>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Symbol {
    pub(super) byte: u8,
    name: Name,
    pub(super) role: Role,
}

#[derive(Clone, Copy, Debug)]
enum Name {
    Verbatim(&'static str),
    Catalogued(fn() -> Message),
}

/// A symbol, and its name in a catalogue.
type Named = (char, fn() -> Message);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Wall,
    Floor,
    Terrain,
    Marker,
}

/// What one typed character stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Glyph {
    /// A symbol, so many times over: an ellipsis is three dots.
    Cells(u8, usize),
    Space,
    Tab,
    /// It has no width, and means nothing.
    Invisible,
    Foreign,
}

impl Alphabet {
    /// An alphabet of a wall and a floor, each given as its symbol and its name.
    pub fn new(wall: (char, &'static str), floor: (char, &'static str)) -> Self {
        let walls = Self { symbols: Vec::new() }.with(wall.0, Name::Verbatim(wall.1), Role::Wall);
        walls.with(floor.0, Name::Verbatim(floor.1), Role::Floor)
    }

    /// A whole alphabet whose names can be translated. Internal to the toolkit.
    #[doc(hidden)]
    pub fn catalogued(wall: Named, floor: Named, terrains: &[Named], markers: &[Named]) -> Self {
        let terrains = terrains.iter().map(|&it| (it, Role::Terrain));
        let scenery = [(wall, Role::Wall), (floor, Role::Floor)].into_iter().chain(terrains);
        let all = scenery.chain(markers.iter().map(|&it| (it, Role::Marker)));
        all.fold(Self { symbols: Vec::new() }, |alphabet, ((symbol, name), role)| {
            alphabet.with(symbol, Name::Catalogued(name), role)
        })
    }

    /// Adds a symbol that may appear any number of times, such as a door.
    #[must_use]
    pub fn terrain(self, symbol: char, name: &'static str) -> Self {
        self.with(symbol, Name::Verbatim(name), Role::Terrain)
    }

    /// Adds a symbol that stands on floor exactly once, such as the start.
    #[must_use]
    pub fn marker(self, symbol: char, name: &'static str) -> Self {
        self.with(symbol, Name::Verbatim(name), Role::Marker)
    }

    fn with(mut self, symbol: char, name: Name, role: Role) -> Self {
        let printable = symbol.is_ascii_graphic() || (symbol == ' ' && role == Role::Floor);
        assert!(printable, "{symbol:?} is not a printable ASCII symbol");
        assert!(self.exact(symbol).is_none(), "{symbol:?} is in the alphabet twice");
        self.symbols.push(Symbol { byte: symbol as u8, name, role });
        self
    }

    pub(super) fn wall(&self) -> u8 {
        self.symbols[0].byte
    }

    pub(super) fn floor(&self) -> u8 {
        self.symbols[1].byte
    }

    pub(super) fn with_role(&self, role: Role) -> impl Iterator<Item = Symbol> {
        self.symbols.iter().copied().filter(move |symbol| symbol.role == role)
    }

    /// Whether whole rows may be digits, as a header is.
    pub(super) fn has_digits_as_scenery(&self) -> bool {
        self.symbols
            .iter()
            .any(|symbol| symbol.role != Role::Marker && symbol.byte.is_ascii_digit())
    }

    /// The symbol that is written exactly so.
    pub(super) fn exact(&self, character: char) -> Option<Symbol> {
        self.symbols.iter().copied().find(|symbol| char::from(symbol.byte) == character)
    }

    /// `character` is no symbol: says which are, and which one was probably meant.
    pub(super) fn unknown(&self, character: char) -> Error {
        let code = if character.is_ascii_graphic() {
            String::new()
        } else {
            format!(" (U+{:04X})", u32::from(character))
        };
        let known = Message::list(", ", self.symbols.iter().map(|symbol| symbol.described()));
        let cause = say!(unknown_symbol, symbol = format!("{character:?}{code}"), known);
        ErrorKind::UnknownSymbol.because(cause).advising(match (character, self.latin(character)) {
            ('0', _) if self.exact('o').is_some() => say!(zero_help),
            _ if is_made_of_hyphens(character) && self.exact('-').is_some() => say!(dash_help),
            (_, Some(meant)) => say!(look_alike_help, symbol = format!("{:?}", char::from(meant))),
            (',' | ';', _) => say!(separator_help),
            _ => say!(unknown_symbol_help),
        })
    }

    /// The symbol that a character is, in either case and either script.
    fn latin(&self, character: char) -> Option<u8> {
        let capital = character.to_uppercase().next()?;
        let typed = match LOOK_ALIKES.iter().find(|(cyrillic, _)| *cyrillic == capital) {
            Some(&(_, latin)) if capital == character => latin,
            Some(&(_, latin)) => latin.to_ascii_lowercase(),
            None => u8::try_from(character).ok()?,
        };
        let spellings = [typed, typed.to_ascii_uppercase(), typed.to_ascii_lowercase()];
        spellings.into_iter().find(|&spelling| self.exact(spelling.into()).is_some())
    }
}

impl Symbol {
    fn name(self) -> Message {
        match self.name {
            Name::Verbatim(name) => name.into(),
            Name::Catalogued(name) => name(),
        }
    }

    /// `'K' (key)`.
    pub(super) fn described(self) -> Message {
        say!(named_symbol, symbol = format!("{:?}", char::from(self.byte)), name = self.name())
    }

    pub(super) fn missing(self) -> Error {
        let letter = char::from(self.byte);
        let cause = say!(missing_marker, letter, name = self.name());
        ErrorKind::MissingMarker.because(cause).advising(say!(missing_marker_help, letter))
    }

    /// The first one is at `line` and `column`.
    pub(super) fn repeated(self, line: usize, column: usize) -> Error {
        let letter = char::from(self.byte);
        let cause = say!(second_marker, letter, name = self.name(), line, column);
        ErrorKind::DuplicateMarker.because(cause).advising(say!(second_marker_help, letter))
    }
}

/// What editors make of one hyphen or several: a dash, a rule or a bullet.
fn is_made_of_hyphens(character: char) -> bool {
    matches!(character, '‐'..='―' | '−' | '─' | '━' | '_' | '•' | '·')
}

/// Whether a character other than white space may stand between two sizes.
pub(super) fn is_separator(character: char) -> bool {
    ",;*xX×хХ".contains(character)
}

/// An alphabet made ready to read characters with.
pub(super) struct Glyphs<'a> {
    pub(super) alphabet: &'a Alphabet,
    ascii: [Glyph; 128],
}

impl<'a> Glyphs<'a> {
    pub(super) fn new(alphabet: &'a Alphabet) -> Self {
        let mut ascii = [Glyph::Foreign; 128];
        if alphabet.floor() == b' ' {
            // A floor that cannot be seen is often typed as dots.
            ascii[usize::from(b'.')] = Glyph::Cells(b' ', 1);
        }
        // Later entries win, so a symbol is never taken for another's other case.
        for spell in [u8::to_ascii_lowercase, u8::to_ascii_uppercase, u8::clone] {
            for symbol in &alphabet.symbols {
                ascii[usize::from(spell(&symbol.byte))] = Glyph::Cells(symbol.byte, 1);
            }
        }
        ascii[usize::from(b' ')] = Glyph::Space;
        ascii[usize::from(b'\t')] = Glyph::Tab;
        Self { alphabet, ascii }
    }

    /// Where the floor is a space, takes a space for that cell rather than for white space.
    pub(super) fn with_literal_floor(mut self) -> Self {
        let floor = self.alphabet.floor();
        self.ascii[usize::from(floor)] = Glyph::Cells(floor, 1);
        self
    }

    #[inline]
    pub(super) fn of(&self, character: char) -> Glyph {
        self.ascii.get(character as usize).copied().unwrap_or_else(|| self.beyond_ascii(character))
    }

    fn beyond_ascii(&self, character: char) -> Glyph {
        match (character, self.ascii[usize::from(b'.')]) {
            ('…', Glyph::Cells(dot, _)) => Glyph::Cells(dot, 3),
            ('\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}', _) => self.of(' '),
            _ if Self::width(character) == 0 => Glyph::Invisible,
            _ => self.alphabet.latin(character).map_or(Glyph::Foreign, |it| Glyph::Cells(it, 1)),
        }
    }

    /// How many cells of a drawing a character takes.
    pub(super) fn width(character: char) -> usize {
        match character {
            '\u{200b}' | '\u{2060}' | '\u{feff}' => 0,
            '…' => 3,
            _ => 1,
        }
    }

    pub(super) fn is_blank(&self, character: char) -> bool {
        matches!(self.of(character), Glyph::Space | Glyph::Tab | Glyph::Invisible)
    }

    /// The first character that has no place in a maze, with its index.
    pub(super) fn first_foreign(&self, text: &str) -> Option<(usize, char)> {
        text.chars().enumerate().find(|&(_, character)| self.of(character) == Glyph::Foreign)
    }
}
