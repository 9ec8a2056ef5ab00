/// Moves angles apart until no two are closer than `gap`. They keep their order, and each crowd its middle.
pub fn spread(angles: &[f64], gap: f64) -> Vec<f64> {
    let mut ring = Vec::from_iter(angles.iter().map(|angle| angle.rem_euclid(360.0)).enumerate());
    ring.sort_by(|a, b| a.1.total_cmp(&b.1));
    for step in 0..400 * ring.len() {
        let (this, next) = (step % ring.len(), (step + 1) % ring.len());
        let apart = ring[next].1 - ring[this].1 + if next == 0 { 360.0 } else { 0.0 };
        let push = (gap - apart).max(0.0) / 2.0;
        ring[this].1 -= push;
        ring[next].1 += push;
    }
    ring.sort_by_key(|&(index, _)| index);
    ring.into_iter().map(|(_, angle)| angle).collect()
}

#[cfg(test)]
mod tests {
    use super::spread;

    #[test]
    fn what_has_room_stays_where_it_is() {
        assert_eq!(spread(&[200.0, 10.0, 23.0], 13.0), [200.0, 10.0, 23.0]);
    }

    #[test]
    fn a_crowd_opens_in_its_order_about_its_middle_even_across_zero() {
        let crowd = Vec::from_iter((0..10).map(|place| 355.5 + f64::from(place)));
        for (angle, place) in spread(&crowd, 13.0).into_iter().zip(0..) {
            let expected = (13.0 * (f64::from(place) - 4.5)).rem_euclid(360.0);
            assert!((angle - expected).abs() < 0.01, "{angle} is not {expected}");
        }
    }
}
