//! Damaged files never cause a panic, and a row with a typo is never skipped or accepted.

use grid_core::Drawing;
use proptest::prelude::*;

use crate::forms::{Kind, maze, rng, saved};
use crate::{drawn, flat, layered, seeded};

const KINDS: [Kind; 3] = [Kind::Flat, Kind::Layered, Kind::Drawn];

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn what_validate_passes_can_be_read(mut rng in rng(), kind in 0..3usize) {
        let kind = KINDS[kind];
        let mut bytes = saved(kind, &maze(kind, &mut rng), &mut rng);
        for _ in 0..rng.random_range(0..3) {
            let at = rng.random_range(0..bytes.len());
            match rng.random_range(0..3) {
                0 => bytes[at] = rng.random(),
                1 => drop(bytes.remove(at)),
                _ => bytes.insert(at, bytes[rng.random_range(0..bytes.len())]),
            }
        }
        let breaches = match kind {
            Kind::Flat => flat().validate(&bytes, 1..=1000),
            Kind::Layered => layered().validate(&bytes, 1..=1000),
            Kind::Drawn => Drawing::validate(&drawn(), &bytes),
        };
        prop_assert!(kind.read(&bytes[..]).is_ok() || !breaches.is_empty());
    }

    #[test]
    fn a_typo_is_reported_where_it_is(mut rng in rng(), kind in 0..3usize, typo in 0..5usize) {
        let kind = KINDS[kind];
        let mut text = maze(kind, &mut rng).iter().map(|it| it.join("\n")).collect::<Vec<_>>().join("\n\n");
        let cells: Vec<usize> = text.match_indices(['#', '.', 'o']).map(|(at, _)| at).collect();
        prop_assume!(!cells.is_empty());
        let at = cells[rng.random_range(0..cells.len())];
        text.replace_range(at..=at, ["?", "z", "$", "ж", "_"][typo]);
        let error = kind.read(text.as_bytes()).expect_err(&text);
        let before = text[..at].rsplit('\n').next().unwrap();
        let place = (Some(text[..at].matches('\n').count() + 1), Some(before.len() + 1));
        prop_assert_eq!((error.line(), error.column()), place, "{}\n{}", text, error);
    }
}
