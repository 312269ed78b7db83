//! The playground's WebAssembly: its problems, and the one function that its script calls.

use grid_web::Playground;

/// In the order of the page's tabs.
pub static PROBLEMS: [&Playground; 3] = [
    &theseus::playground::PLAYGROUND,
    &jaffar::playground::PLAYGROUND,
    &mouse_dynamite::playground::PLAYGROUND,
];

#[cfg(target_family = "wasm")]
pub mod exports {
    use wasm_bindgen::prelude::wasm_bindgen;

    #[wasm_bindgen]
    extern "C" {
        /// A global of the worker.
        #[wasm_bindgen(js_name = onBounds)]
        fn on_bounds(lower: f64, cost: Option<f64>) -> bool;
    }

    #[wasm_bindgen]
    pub fn reply(locale: &str, request: &str, bytes: &[u8]) -> String {
        let tell = |lower, cost: Option<u64>| on_bounds(lower as f64, cost.map(|it| it as f64));
        grid_web::reply(&super::PROBLEMS, locale, request, bytes, tell)
    }
}
