//! Solves a sample of each problem, draws it in every view, generates every shape, and words
//! the hints. A wrong result panics, and so does any use of a clock or a thread in WebAssembly.

use grid_text::Language;
use grid_view::terminal::Screen;
use grid_view::{Exhibit, Scene, page, svg, terminal};
use mouse_dynamite::{Options, Rules};

macro_rules! sample {
    ($path:literal) => {
        include_str!(concat!("../../../testdata/", $path))
    };
}

fn main() -> Result<(), grid_core::Error> {
    let maze = theseus::Maze::parse(sample!("theseus/sample-2.txt"))?;
    draw(theseus::scene::describe(&maze, &theseus::solve_with_route(&maze)), "No way 6 2");

    let maze = jaffar::Maze::parse(sample!("jaffar/more-levels-than-rows.txt"))?;
    draw(jaffar::scene::describe(&maze, &jaffar::solve_with_route(&maze)), "25");

    // The statement's hardest example needs the whole search.
    let (maze, rules) =
        (mouse_dynamite::Maze::parse(sample!("mouse-dynamite/sample-6.txt"))?, Rules::default());
    let solution = mouse_dynamite::solve(&maze, &rules, &Options::default().optimal(true));
    assert_eq!((solution.cost(), solution.is_optimal()), (Some(1040), true));
    draw(mouse_dynamite::scene::describe(&maze, &rules, &solution), "false");

    // Large enough for a second thread, where there is one.
    let generator = &theseus::shapes::GENERATOR;
    for shape in (generator.shapes)() {
        let maze =
            theseus::Maze::parse(generator.input(&shape.draw(grid_core::Size::new(402, 402), 1)))?;
        assert_eq!(theseus::solve(&maze), theseus::solve_with_route(&maze).answer);
    }
    let jaffar = (&jaffar::shapes::GENERATOR, jaffar::validate as fn(String) -> _);
    for (generator, validate) in
        [jaffar, (&mouse_dynamite::shapes::GENERATOR, mouse_dynamite::validate)]
    {
        for shape in (generator.shapes)() {
            assert_eq!(validate(generator.input(&shape.draw(generator.usual_size, 1))), []);
        }
    }
    for course in
        [&theseus::course::COURSE, &jaffar::course::COURSE, &mouse_dynamite::course::COURSE]
    {
        for hint in course.hints {
            assert!(Language("ru").word(&(hint.text)()).contains('о'));
        }
    }
    Ok(())
}

fn draw(scene: Scene, answer: &str) {
    let (exhibits, language) = ([Exhibit { name: "sample".into(), scene }], Language::ENGLISH);
    let text = terminal::render(&exhibits, Screen { columns: 100, rows: 50 }, language);
    assert!(text.contains(&format!("Answer: {answer}")));
    assert!(svg::render(&exhibits, language).contains(&format!("answer: {answer}")));
    assert!(page::render(&exhibits, language).contains(&format!("\"answer\":\"{answer}\"")));
}
