//! Alphabetical order as a person would have it: case is ignored, and B2 comes before B10.

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Piece {
    /// A letter in lower case, or `'0'` for a whole run of digits.
    character: char,
    /// Without leading zeros, a longer number is a larger one.
    length: usize,
    digits: String,
}

/// Sorts names alphabetically; those that read the same are ordered by their code points.
pub(super) fn sort_key(name: &str) -> impl Ord + use<> {
    let mut pieces = Vec::new();
    let mut rest = name;
    while let Some(first) = rest.chars().next() {
        if first.is_ascii_digit() {
            let (run, after) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len()));
            let digits = run.trim_start_matches('0').to_owned();
            pieces.push(Piece { character: '0', length: digits.len(), digits });
            rest = after;
        } else {
            pieces.extend(first.to_lowercase().map(|character| Piece { character, length: 0, digits: String::new() }));
            rest = &rest[first.len_utf8()..];
        }
    }
    (pieces, name.to_owned())
}

#[cfg(test)]
mod tests {
    #[test]
    fn ignores_case_and_takes_digits_by_value() {
        let sorted = ["2", "10", "A", "a", "ab", "B02", "B2", "b2", "B10", "B99999999999999999999999", "c", "É"];
        let mut names = sorted;
        names.reverse();
        names.sort_by_key(|name| super::sort_key(name));
        assert_eq!(names, sorted);
    }
}
