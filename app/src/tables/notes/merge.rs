/// Both versions of a text, one after the other. The lines with which both begin or end stand once.
pub fn keep_both(first: &str, second: &str) -> String {
    let (first, second) = (Vec::from_iter(first.lines()), Vec::from_iter(second.lines()));
    let head = first.iter().zip(&second).take_while(|(a, b)| a == b).count();
    let tail =
        first[head..].iter().rev().zip(second[head..].iter().rev()).take_while(|(a, b)| a == b).count();
    [&first[..first.len() - tail], &second[head..]].concat().join("\n")
}

#[cfg(test)]
mod tests {
    use super::keep_both;

    #[test]
    fn no_line_of_either_version_is_lost_and_shared_ends_stand_once() {
        for (first, second, both) in [
            ("Mars", "Venus", "Mars\nVenus"),
            ("Plan\nMars\nEnd", "Plan\r\nVenus\r\nEnd", "Plan\nMars\nVenus\nEnd"),
            ("Plan", "Plan\nPlan", "Plan\nPlan"),
            ("Plan\nMars", "Plan", "Plan\nMars"),
            ("", "Venus", "Venus"),
            ("Mars", "", "Mars"),
        ] {
            assert_eq!(keep_both(first, second), both);
        }
    }
}
