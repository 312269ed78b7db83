//! Endless and oversized inputs are refused after a bounded amount of reading.

use std::io::Read;

use grid_core::ErrorKind;

use crate::forms::Kind;

/// `head`, then `cycle` for ever. Panics if much more is read than any limit allows.
struct Endless {
    head: &'static [u8],
    cycle: Vec<u8>,
    served: usize,
}

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        assert!(self.served < 40 << 20, "the reader did not give up");
        if !self.head.is_empty() {
            return self.head.read(buffer);
        }
        let count = (&self.cycle[self.served % self.cycle.len()..]).read(buffer)?;
        self.served += count;
        Ok(count)
    }
}

fn refusal(kind: Kind, head: &'static str, cycle: &str) -> ErrorKind {
    let endless = Endless { head: head.as_bytes(), cycle: cycle.repeat(4096).into(), served: 0 };
    kind.read(endless).unwrap_err().kind()
}

#[test]
fn endless_streams_end() {
    for kind in [Kind::Flat, Kind::Layered, Kind::Drawn] {
        assert_eq!(refusal(kind, "", "\0"), ErrorKind::NotText);
        assert_eq!(refusal(kind, "", "y\n"), ErrorKind::UnknownSymbol);
        for cycle in ["        \n", ".", "z"] {
            assert_eq!(refusal(kind, "", cycle), ErrorKind::TooLarge, "{cycle:?}");
        }
    }
    assert_eq!(refusal(Kind::Flat, "", ".\n"), ErrorKind::TooLarge);
    assert_eq!(refusal(Kind::Drawn, "", "############\n"), ErrorKind::TooLarge);
    assert_eq!(refusal(Kind::Flat, "2 2\n", "..\n"), ErrorKind::RowCount);
    assert_eq!(refusal(Kind::Flat, "2 2\n", "...\n"), ErrorKind::RowLength);
    assert_eq!(refusal(Kind::Flat, "1 2\nTK\n", "        \n"), ErrorKind::TooLarge);
    assert_eq!(refusal(Kind::Flat, "1 268435456\n", "z"), ErrorKind::TooLarge);
}

#[test]
fn the_cell_limit_is_exact() {
    let kind_of = |text: &str| Kind::Flat.read(text.as_bytes()).unwrap_err().kind();
    assert_eq!(kind_of("16384 16385\nTK\n"), ErrorKind::TooLarge);
    assert_eq!(kind_of("16384 16384\nTK\n"), ErrorKind::Header);

    let square = format!("E{}", &format!("{}\n", "#".repeat(1024)).repeat(1024)[1..]);
    assert_eq!(Kind::Drawn.read(square.as_bytes()).unwrap()[0].len(), 1024);
    let error = Kind::Drawn.read(format!("{square}#\n").as_bytes()).unwrap_err();
    assert_eq!((error.kind(), error.line()), (ErrorKind::TooLarge, Some(1025)));
}
