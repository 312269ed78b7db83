//! A package's statements, in LaTeX.

use grid_learn::render::latex;
use grid_text::{Language, Message, say};

use crate::package::Package;

/// The path and the text of the statement in each language that the problem has.
pub(crate) fn all(package: &Package) -> impl Iterator<Item = (String, String)> {
    Language::all_of(&(package.course.title)()).into_iter().map(|language| {
        (format!("problem_statement/problem.{}.tex", language.0), statement(package, language))
    })
}

fn statement(package: &Package, language: Language) -> String {
    let (course, limits) = (package.course, package.contest.limits);
    let set = |message: Message| latex(&language.word(&message));
    let seconds = limits.time.as_secs_f64().to_string();
    let preamble = match language {
        Language::ENGLISH => String::new(),
        _ => format!(
            r"% The template has only Latin fonts for headings, and only English words and hyphenation.
\ifplastex\else
  \IfFontExistsTF{{CMU Sans Serif}}{{\setsansfont{{CMU Sans Serif}}}}{{}}
  \def\sampleinputname{{{}}}
  \def\sampleoutputname{{{}}}
  \sloppy
\fi
",
            set(say!(sample_input)),
            set(say!(sample_output)),
        ),
    };
    format!(
        "{preamble}\\problemname{{{}}}\n\n\\noindent\\emph{{{}}}\n\\medskip\n\n{}\n\n{}\n",
        set((course.title)()),
        set(say!(limits, seconds, megabytes = limits.megabytes)),
        set((course.task)(true)),
        set((course.notes)()),
    )
}
