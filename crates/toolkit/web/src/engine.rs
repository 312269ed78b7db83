//! Answers the script's requests. `site/script/engine.js` is the other half.

use grid_core::{Error, Pos};
use grid_gen::Sketch;
use grid_text::{Language, Message, say};
use grid_view::page::{self, Packing, SceneData};
use grid_view::{Exhibit, Scene};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::draft::{Draft, Maze, checked_size, sides};
use crate::playground::{OnBounds, Playground, Solved, Walked};
use crate::{link, setup};

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) enum Request {
    Setup,
    /// The draft of a link.
    Open {
        link: String,
    },
    /// Another maze, under the same settings: the first of a file, whose bytes come beside this.
    Read {
        draft: Draft,
    },
    Example {
        draft: Draft,
        index: usize,
    },
    Generate {
        draft: Draft,
        shape: String,
        size: [usize; 3],
        seed: u32,
    },
    Resize {
        draft: Draft,
        size: [usize; 3],
    },
    /// What can be shown at once, which for a slow problem is not yet the solution.
    Draw {
        draft: Draft,
    },
    Solve {
        draft: Draft,
    },
    Walk {
        draft: Draft,
        route: String,
    },
    /// The bytes that come beside this, as text to be mended.
    Decode,
    /// The text of INPUT.TXT.
    Input {
        draft: Draft,
    },
    Link {
        draft: Draft,
    },
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Reading {
    draft: Draft,
    /// What was left out.
    notes: Vec<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Outcome {
    #[cfg_attr(test, ts(type = "import('../../../view/page/script/data.js').SceneData"))]
    scene: SceneData,
    /// What its walk adds up to.
    total: u64,
    standing: Standing,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) enum Standing {
    /// The reader refuses the maze, and the scene says why.
    Refused,
    /// A search or a walk that has further to go.
    Unfinished,
    /// A walk that `replay` accepts, or a search that can do no more.
    Finished,
    /// The proven solution.
    Best,
}

/// Why a request cannot be met.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Fault {
    text: String,
    /// The line and the column of a text, counted from 1.
    place: Option<(usize, usize)>,
}

struct Engine<'a> {
    problems: &'a [&'static Playground],
    language: Language,
}

/// Takes a `Request` as JSON, and gives `{"value": …}` or `{"fault": …}`. `locale` is a tag such as
/// `ru-RU`.
pub fn reply(
    problems: &[&'static Playground],
    locale: &str,
    request: &str,
    bytes: &[u8],
    on_bounds: OnBounds,
) -> String {
    let language = Language::of_locale(locale, &setup::languages()).unwrap_or(Language::ENGLISH);
    let engine = Engine { problems, language };
    let request = serde_json::from_str(request).map_err(|it| engine.fault(it.to_string().into()));
    match request.and_then(|request| engine.serve(request, bytes, on_bounds)) {
        Ok(value) => json!({ "value": value }).to_string(),
        Err(fault) => json!({ "fault": fault }).to_string(),
    }
}

impl Engine<'_> {
    fn serve(&self, request: Request, bytes: &[u8], on_bounds: OnBounds) -> Result<Value, Fault> {
        let with = |maze: Maze, sketch| json!(Maze { sketch, ..maze }.into_draft());
        Ok(match request {
            Request::Setup => json!(setup::all(self.problems, self.language)),
            Request::Open { link } => {
                json!(self.maze(link::read(&link).map_err(|it| self.fault(it))?)?.into_draft())
            }
            Request::Read { draft } => json!(self.read(self.maze(draft)?, bytes)?),
            Request::Example { draft, index } => {
                let maze = self.maze(draft)?;
                let picture =
                    maze.problem.course.examples.get(index).ok_or_else(|| self.broken())?;
                with(maze, Sketch::from_picture(picture))
            }
            Request::Generate { draft, shape, size, seed } => {
                let maze = self.maze(draft)?;
                let shape =
                    maze.problem.course.generator.shape(&shape).ok_or_else(|| self.broken())?;
                let sketch = shape.draw(self.size(&maze, size)?, seed.into());
                with(maze, sketch)
            }
            Request::Resize { draft, size } => {
                let maze = self.maze(draft)?;
                let size = self.size(&maze, size)?;
                json!(maze.resized(size).into_draft())
            }
            Request::Draw { draft } => {
                let maze = self.maze(draft)?;
                json!(if maze.problem.is_slow {
                    self.walk(&maze, "", say!(searching))?
                } else {
                    self.solve(&maze, on_bounds)
                })
            }
            Request::Solve { draft } => json!(self.solve(&self.maze(draft)?, on_bounds)),
            Request::Walk { draft, route } => {
                json!(self.walk(&self.maze(draft)?, &route, say!(your_turn))?)
            }
            Request::Decode => json!(encoding_rs::UTF_8.decode(bytes).0),
            Request::Input { draft } => {
                let maze = self.maze(draft)?;
                json!(maze.problem.course.generator.input(&maze.sketch))
            }
            Request::Link { draft } => json!(link::write(&draft)),
        })
    }

    fn fault(&self, reason: Message) -> Fault {
        Fault { text: self.language.word(&reason), place: None }
    }

    /// Only a link can bring a draft that is not sound.
    fn broken(&self) -> Fault {
        self.fault(say!(link_broken))
    }

    fn maze(&self, draft: Draft) -> Result<Maze, Fault> {
        Maze::of(draft, self.problems).ok_or_else(|| self.broken())
    }

    /// No side is made less than the problem's least.
    fn size(&self, maze: &Maze, wanted: [usize; 3]) -> Result<grid_core::Size, Fault> {
        let least = sides(maze.problem.course.generator.smallest);
        checked_size([0, 1, 2].map(|axis| wanted[axis].max(least[axis])))
            .map_err(|it| self.fault(it))
    }

    fn read(&self, maze: Maze, bytes: &[u8]) -> Result<Reading, Fault> {
        let refusal = |error: Error| Fault {
            place: error.line().zip(error.column()),
            ..self.fault(error.in_full())
        };
        let mut mazes = (maze.problem.read)(bytes).map_err(refusal)?;
        let (count, (sketch, skipped)) = (mazes.len(), mazes.swap_remove(0));
        checked_size(sides(sketch.size())).map_err(|it| self.fault(it))?;
        let others = (count > 1).then(|| say!(first_of_several, count));
        let notes = skipped.iter().map(|note| note.message()).chain(&others);
        let notes = notes.map(|note| self.language.word(note)).collect();
        Ok(Reading { draft: Maze { sketch, ..maze }.into_draft(), notes })
    }

    fn solve(&self, maze: &Maze, on_bounds: OnBounds) -> Outcome {
        match (maze.problem.solve)(&maze.sketch, &maze.settings, on_bounds) {
            Ok(Solved { scene, is_best: true, .. }) => self.outcome(maze, scene, Standing::Best),
            Ok(Solved { scene, may_improve: true, .. }) => {
                self.outcome(maze, scene, Standing::Unfinished)
            }
            Ok(Solved { scene, .. }) => self.outcome(maze, scene, Standing::Finished),
            Err(error) => self.refused(maze, &error),
        }
    }

    fn walk(&self, maze: &Maze, route: &str, headline: Message) -> Result<Outcome, Fault> {
        match (maze.problem.walk)(&maze.sketch, &maze.settings, route) {
            Ok(Walked::Legal { scene, is_finished }) => {
                // Where the right route is empty, saying so at once would give the answer away.
                let is_finished = is_finished && !route.is_empty();
                let standing = if is_finished { Standing::Finished } else { Standing::Unfinished };
                Ok(self.outcome(maze, Scene { headline, ..*scene }, standing))
            }
            Ok(Walked::Refused(reason)) => Err(self.fault(say!(step_refused, reason))),
            Err(error) => Ok(self.refused(maze, &error)),
        }
    }

    fn refused(&self, maze: &Maze, error: &Error) -> Outcome {
        // The editor can spoil only a drawing without a header, whose lines are its rows.
        let blamed =
            error.line().zip(error.column()).map(|(line, column)| Pos::new(line - 1, column - 1));
        let scene = maze
            .problem
            .refused(&maze.sketch, blamed.filter(|&it| maze.sketch.size().contains(it)));
        let (cause, mend) = error.in_brief();
        let reasons = [cause].into_iter().chain(mend.cloned()).collect();
        self.outcome(
            maze,
            Scene { headline: say!(not_a_maze), reasons, ..scene },
            Standing::Refused,
        )
    }

    fn outcome(&self, maze: &Maze, scene: Scene, standing: Standing) -> Outcome {
        let (total, name) = (scene.total(), (maze.problem.course.title)());
        let scene = page::scene(&Exhibit { name, scene }, self.language, Packing::Plain);
        Outcome { scene, total, standing }
    }
}
