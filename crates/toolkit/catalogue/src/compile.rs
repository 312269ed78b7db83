//! From a catalogue to Rust: a struct for each entry, with a field for each of its facts.

use std::fs;
use std::path::Path;

use fluent_syntax::ast::Pattern;

use crate::parse;

const ATTRIBUTES: &str = "#[deny(dead_code)] #[allow(non_camel_case_types)]";

/// The code for `FOLDER/LANGUAGE/NAME.ftl` under a crate's `top`, where `path` is `FOLDER/NAME.ftl`.
/// `english` gives the function that words an entry in English.
pub(crate) fn rust(
    top: &Path,
    path: &str,
    english: impl Fn(&Pattern<&str>) -> Result<String, String>,
) -> Result<String, String> {
    let (folder, file) = path.rsplit_once('/').ok_or("write \"FOLDER/NAME.ftl\"")?;
    let at = |language: &str, fault: String| format!("{folder}/{language}/{file}: {fault}");
    let read = |language: &str| {
        let source = fs::read_to_string(top.join(folder).join(language).join(file));
        source.map_err(|error| at(language, error.to_string()))
    };
    let source = read("en")?;
    let entries = parse::entries(&source).map_err(|fault| at("en", fault))?;

    let name = file.trim_end_matches(".ftl").to_uppercase();
    let mut code = format!("static {name}: &[(&str, &str)] = &[\n");
    for language in languages(&top.join(folder)) {
        let check = |source: String| parse::check_translation(&entries, &parse::entries(&source)?);
        check(read(&language)?).map_err(|fault| at(&language, fault))?;
        let path =
            format!("concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/{folder}/{language}/{file}\")");
        code += &format!("    ({language:?}, include_str!({path})),\n");
    }
    code += "];\n";
    for (id, pattern) in &entries {
        let each = |write: fn(&str) -> String| -> String {
            parse::facts(pattern).into_iter().map(write).collect()
        };
        let fields = each(|fact| format!("pub(crate) {fact}: text::Message, "));
        let facts = each(|fact| format!("({fact:?}, self.{fact}), "));
        let english = english(pattern).map_err(|fault| at("en", format!("{id}: {fault}")))?;
        code += &format!(
            "{ATTRIBUTES} pub(crate) struct {id} {{ {fields}}} \
             impl {id} {{ pub(crate) fn message(self) -> text::Message {{ \
             text::Message::Entry(Box::new(text::Entry {{ \
             catalogue: {name}, id: {id:?}, facts: vec![{facts}], english: {english} }})) }} }}\n"
        );
    }
    Ok(code)
}

/// The names of the subfolders, English first.
fn languages(folder: &Path) -> Vec<String> {
    let folders = fs::read_dir(folder).into_iter().flatten().flatten();
    let folders = folders.filter(|entry| entry.path().is_dir());
    let mut names: Vec<_> = folders.filter_map(|it| it.file_name().into_string().ok()).collect();
    names.sort_by_key(|name| (name != "en", name.clone()));
    names
}
