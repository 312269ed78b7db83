//! Checks Fluent catalogues at compile time. Internal to the toolkit; use it through `grid-text`.

mod compile;
mod parse;

use proc_macro::{Group, Span, TokenStream, TokenTree};

/// `catalogue!("locales/NAME.ftl")` lets `say!` name the entries of `locales/LANGUAGE/NAME.ftl`,
/// from the crate's top. It belongs in the crate's `messages` module, with `grid_core::text` in scope.
///
/// The build fails if a file is malformed, a translation differs from the English in its entries or
/// names an unknown fact, or an entry is never used.
#[proc_macro]
pub fn catalogue(input: TokenStream) -> TokenStream {
    let top = std::env::var("CARGO_MANIFEST_DIR").unwrap_or_default();
    let path = input.to_string();
    let code =
        compile::rust(top.as_ref(), path.trim_matches('"'), |_| Ok("grid_text::english".into()));
    let code = code.unwrap_or_else(|fault| format!("compile_error!({fault:?});"));
    let span = input.into_iter().next().map_or(Span::call_site(), |path| path.span());
    placed(code.parse().expect("the generated code is Rust"), span)
}

/// The compiler reports unused code only where it seems to have been written by hand.
fn placed(code: TokenStream, span: Span) -> TokenStream {
    let place = |mut token: TokenTree| {
        if let TokenTree::Group(group) = &token {
            token = Group::new(group.delimiter(), placed(group.stream(), span)).into();
        }
        token.set_span(span);
        token
    };
    code.into_iter().map(place).collect()
}
