//! Parts of a whole.

/// Moves `parts` to the nearest numbers that are not negative and add up to 1. That takes the same
/// amount from each, as far as it has any.
pub(super) fn project(parts: &mut [f64]) {
    let mut cut = parts.iter().copied().fold(f64::NEG_INFINITY, f64::max) - 1.0;
    for _ in 0..parts.len() {
        let (mut total, mut count) = (0.0, 0.0);
        for &part in parts.iter() {
            total += if part > cut { part } else { 0.0 };
            count += if part > cut { 1.0 } else { 0.0 };
        }
        let deeper = (total - 1.0) / count;
        if deeper <= cut {
            break;
        }
        cut = deeper;
    }
    parts.iter_mut().for_each(|part| *part = (*part - cut).max(0.0));
}

#[test]
fn the_tiniest_parts_still_count_towards_the_whole() {
    let mut parts = [1e-9; 100];
    parts[0] = 1.0;
    project(&mut parts);
    assert!((parts.iter().sum::<f64>() - 1.0).abs() < 1e-12);
}
