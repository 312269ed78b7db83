//! A fourth problem, whole: a traveller `A` must reach a camp `B`, and wades through water `~` only
//! if there is no dry way. Try `cargo run -p grid-cli --example ford -- --help`.

use std::io::Read;
use std::process::ExitCode;

use grid_cli::{Problem, Program, Show, Solved, Task};
use grid_core::{Alphabet, Error, Format, Grid, Move, Note, Refusal, Route, Search, Sheet};
use grid_text::{Message, say};
use grid_view::{Ground, Mark, Part, Passage, Piece, Presence, Rgb, Scene, Stage};
use grid_view::{Terrain, Texture, Tone, Wave};

pub(crate) mod messages {
    use grid_core::text;
    grid_text::catalogue!("examples/locales/ford.ftl");
}

fn main() -> ExitCode {
    Program::<Ford>::new("ford", say!(about), "RRDRRRRRR").show().run()
}

#[derive(Default)]
pub(crate) struct Ford;

pub(crate) fn format() -> Format {
    let markers = [('A', TRAVELLER.name), ('B', CAMP.name)];
    let (rock, grass, water) = (('#', ROCK.name), ('.', GRASS.name), ('~', WATER.name));
    Format::flat(Alphabet::catalogued(rock, grass, &[water], &markers))
}

/// The cells that he may enter, and a shortest route on them.
pub(crate) fn cross(map: &Sheet) -> (&Grid, Option<Route>) {
    let route = |open| Search::new().route(open, &[map.marker('A')], map.marker('B'));
    match route(map.floor()) {
        Some(dry) => (map.floor(), Some(dry)),
        None => (map.floor_and('~'), route(map.floor_and('~'))),
    }
}

pub(crate) fn answer(route: Option<&Route>) -> String {
    route.map_or("No way".into(), |route| route.moves().len().to_string())
}

impl Problem for Ford {
    type Maze = Sheet;

    fn read(&self, input: &mut dyn Read) -> Result<Vec<Sheet>, Error> {
        format().read(input).map(|map| vec![map])
    }

    fn notes(map: &Sheet) -> &[Note] {
        map.notes()
    }

    fn solve(&self, map: &Sheet, _: &Task) -> Solved {
        let (_, route) = cross(map);
        Solved::new(answer(route.as_ref())).with("route", route.map(|route| route.to_string()))
    }

    fn replay(&self, map: &Sheet, route: &str) -> Result<u64, Message> {
        let ((open, _), mut at) = (cross(map), map.marker('A'));
        let moves = Refusal::check(route.chars(), |letter| {
            let to = Move::from_letter(letter).and_then(|step| map.size().step(at, step));
            at = to.filter(|&to| open.get(to)).ok_or_else(|| say!(cannot_go, cell = at))?;
            Ok(())
        })?;
        match at == map.marker('B') {
            true => Ok(moves as u64),
            false => Err(Refusal::unfinished(say!(not_in_camp, cell = at)).into()),
        }
    }
}

static TRAVELLER: Piece =
    Piece { name: || say!(traveller), symbol: 'A', icon: Piece::PERSON, tone: Tone::Ink };
static CAMP: Piece =
    Piece { name: || say!(camp), symbol: 'B', icon: "M12 5l8 13H4z", tone: Tone::Pink };

static GRASS: Terrain = Terrain::floor(|| say!(grass));
static ROCK: Terrain = Terrain::wall(|| say!(rock));
static WATER: Terrain = Terrain {
    name: || say!(water),
    passage: Passage::Conditional(|| say!(wading)),
    colours: [Rgb::hex(0x56b4e9), Rgb::hex(0x1f6a94)],
    texture: Texture::Hatched,
    glyph: '≈',
    shades: [117, 25],
};

impl Show for Ford {
    fn size(map: &Sheet) -> grid_core::Size {
        map.size()
    }

    fn scene(&self, map: &Sheet, _: &Task) -> Scene {
        let ((open, route), start) = (cross(map), map.marker('A'));
        let moves = route.as_ref().map_or(&[][..], Route::moves);
        let ground = Ground::new(map.size(), &[&GRASS, &ROCK, &WATER], |pos| match pos {
            _ if map.floor().get(pos) => &GRASS,
            _ if map.floor_and('~').get(pos) => &WATER,
            _ => &ROCK,
        });
        let wave = Wave::new(say!(from_the_start), open, start);
        let stage = Stage::new(wave, vec![Part::of_moves(say!(to_the_camp), moves, 1, None)]);
        let stages = vec![Stage { tone: Tone::Green, ..stage }];
        let marks = vec![
            Mark::new(start, &TRAVELLER, Presence::Until(0)),
            Mark::new(map.marker('B'), &CAMP, Presence::Always),
        ];
        let headline = say!(headline, moves = moves.len());
        Scene { marks, ..Scene::new(answer(route.as_ref()), headline, ground, &TRAVELLER, stages) }
    }
}
