//! Lets `cargo test` and `cargo insta test` run the snapshots, and so know which are in use.

#[test]
fn every_case_gives_its_answer_and_matches_its_snapshots() {
    xtask::snapshots::run().unwrap();
}
