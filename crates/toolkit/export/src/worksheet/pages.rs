//! The sheet for the students, and the key for the coach.

use grid_learn::render::html;
use grid_text::{Language, Message, markup, say};
use grid_view::{Scene, Table, svg};

use super::Worksheet;
use crate::paper;

// The room for a maze and for its legend, in pixels. `paper.css` scales a maze down to the page.
const ROOM_ON_SHEET: (f64, f64) = (1000.0, 400.0);
const ROOM_IN_KEY: (f64, f64) = (1040.0, 320.0);
const LEGEND_WIDTH: f64 = 680.0;

/// A deeper maze takes two rows of levels.
const LEVELS_IN_A_ROW: usize = 3;

pub(super) fn sheet(worksheet: &Worksheet, inputs: &[String], language: Language) -> String {
    let word = |message: Message| markup(&language.word(&message));
    let task = html(&language.word(&(worksheet.task)()));
    let variant = |(input, number): (&String, usize)| {
        let scene = (worksheet.solve)(input).0.without_solution();
        format!(
            "<section class=\"variant\">\n\
             <div class=\"line\"><h1>{}</h1><span class=\"blank\">{}</span></div>\n\
             {task}{}{}<p class=\"blank\">{}</p>\n</section>\n",
            word(say!(variant_title, title = (worksheet.course.title)(), number)),
            word(say!(student_name)),
            figure(&scene, ROOM_ON_SHEET, language),
            svg::legend(&scene, LEGEND_WIDTH, language),
            word(say!(student_answer)),
        )
    };
    let body: String = inputs.iter().zip(1..).map(variant).collect();
    paper::page(&language.word(&(worksheet.course.title)()), language, &body)
}

pub(super) fn key(
    worksheet: &Worksheet,
    inputs: &[String],
    seed: u64,
    language: Language,
) -> String {
    let word = |message: Message| markup(&language.word(&message));
    let solved: Vec<_> = inputs.iter().map(|input| (worksheet.solve)(input)).collect();
    let title = language.word(&say!(key_title, title = (worksheet.course.title)()));
    let answer = |(scene, _): &(Scene, String)| format!("<li>{}</li>\n", markup(&scene.answer));
    let mut body = format!(
        "<h1>{}</h1>\n<p>{}</p>\n<ol class=\"answers\">\n{}</ol>\n{}",
        markup(&title),
        word(say!(key_made_with, count = inputs.len(), seed)),
        solved.iter().map(answer).collect::<String>(),
        svg::legend(&solved[0].0, LEGEND_WIDTH, language),
    );
    for ((scene, route), number) in solved.iter().zip(1_usize..) {
        body += &format!(
            "<section class=\"solution\">\n<h2>{}</h2>\n<code>{}</code>\n\
             <div class=\"line\">{}{}</div>\n</section>\n",
            word(say!(variant_answer, number, answer = &*scene.answer)),
            markup(route),
            figure(scene, ROOM_IN_KEY, language),
            scene.table.as_ref().map(|it| table(&it.worded(language))).unwrap_or_default(),
        );
    }
    paper::page(&title, language, &body)
}

fn figure(scene: &Scene, (width, height): (f64, f64), language: Language) -> String {
    let rows = scene.ground.size().levels.div_ceil(LEVELS_IN_A_ROW);
    let figure = svg::figure(scene, (width, height * rows as f64), language);
    format!("<div class=\"maze\" style=\"--rows: {rows}\">{figure}</div>\n")
}

fn table(table: &Table<String>) -> String {
    let row = |tag, cells: &mut dyn Iterator<Item = &String>| {
        let cells: String = cells.map(|it| format!("<{tag}>{}</{tag}>", markup(it))).collect();
        format!("<tr>{cells}</tr>\n")
    };
    let heading = row("th", &mut table.columns.iter().map(|column| &column.name));
    let rows: String = table.rows.iter().map(|cells| row("td", &mut cells.iter())).collect();
    format!("<table>\n{heading}{rows}</table>\n")
}
