//! A package's statement, as LaTeX and as HTML.

use grid_learn::render::{html, latex};
use grid_learn::{Course, Retelling};
use grid_text::{Language, Message, markup, say};

use crate::package::Terms;
use crate::paper;
use crate::suite::NamedTest;

pub(crate) struct Statement<'a> {
    pub(crate) course: &'a Course,
    pub(crate) terms: &'a Terms,
    pub(crate) samples: &'a [NamedTest],
    pub(crate) language: Language,
    /// A section on the groups of tests, where they give points.
    pub(crate) scoring: Option<Message>,
}

impl Statement<'_> {
    pub(crate) fn title(&self) -> String {
        self.language.word(&(self.course.title)())
    }

    fn limits(&self) -> Message {
        let limits = self.terms.limits;
        say!(limits, seconds = limits.time.as_secs_f64().to_string(), megabytes = limits.megabytes)
    }

    fn task(&self) -> Message {
        let task =
            (self.course.task)(Retelling { is_exported: true, has_dots: self.terms.has_dots });
        Message::list("\n\n", [task].into_iter().chain(self.scoring.clone()))
    }

    pub(crate) fn task_html(&self) -> String {
        html(&self.language.word(&self.task()))
    }

    pub(crate) fn notes_html(&self) -> String {
        html(&self.language.word(&(self.course.notes)()))
    }

    fn html(&self) -> String {
        let word = |message| markup(&self.language.word(&message));
        let row = |NamedTest { test, .. }: &NamedTest| {
            let (input, answer) = (lines(&test.input), lines(&test.answer));
            format!("<tr><td><pre>{input}</pre></td><td><pre>{answer}</pre></td></tr>\n")
        };
        format!(
            "<article lang=\"{}\">\n<h1>{}</h1>\n<p><em>{}</em></p>\n{}<h2>{}</h2>\n\
             <table class=\"examples\">\n<thead><tr><th>{}</th><th>{}</th></tr></thead>\n{}</table>\n\
             {}</article>\n",
            self.language.0,
            markup(&self.title()),
            word(self.limits()),
            self.task_html(),
            word(say!(examples)),
            word(say!(sample_input)),
            word(say!(sample_output)),
            self.samples.iter().map(row).collect::<String>(),
            self.notes_html(),
        )
    }

    /// For the template of problemtools, which adds the samples.
    pub(crate) fn latex(&self) -> String {
        let set = |message: Message| latex(&self.language.word(&message));
        let preamble = match self.language {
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
            set((self.course.title)()),
            set(self.limits()),
            set(self.task()),
            set((self.course.notes)()),
        )
    }
}

/// A page to print, on which each statement starts a sheet.
pub(crate) fn page(statements: &[Statement<'_>]) -> String {
    let body: String = statements.iter().map(Statement::html).collect();
    paper::page(&statements[0].title(), statements[0].language, &body)
}

/// Text that keeps its lines in HTML and XML.
pub(crate) fn lines(text: &str) -> String {
    text.lines().map(|line| markup(line) + "\n").collect()
}
