//! Shortens the program's start on Linux, which is most of a run at the statement's size.

fn main() {
    let setting = |name| std::env::var(name).unwrap_or_default();
    let is_static = setting("CARGO_CFG_TARGET_FEATURE").contains("crt-static");
    if setting("TARGET").ends_with("-linux-gnu") && !is_static {
        // At a fixed address, its tables need no relocating.
        println!("cargo::rustc-link-arg-bins=-no-pie");
        // With the unwinder inside it, there is one library less to load.
        println!("cargo::rustc-link-arg-bins=-Wl,--whole-archive,-lgcc_eh,--no-whole-archive");
    }
    println!("cargo::rerun-if-changed=build.rs");
}
