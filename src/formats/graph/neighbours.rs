//! The list after a colon or an arrow: `b, c`, `b(3) c(4)`, `b 3, c 4`, `(b, 3), (c, 4)` or `2,40 3,15`.

use std::collections::HashSet;

use crate::formats::fields::{SPACES, cut, is_among, is_number, is_quoted, split};
use crate::formats::source::literal::COST_NAMES;
use crate::limits::GRAPH_NODES;

/// After a number, these show that it was meant as a cost.
const UNITS: &[&str] = &["km", "m", "mi", "mile", "miles", "min", "mins", "minutes", "h", "hours", "s", "ms"];

#[derive(Clone, Copy, Default)]
pub struct Neighbour<'a> {
    pub name: &'a str,
    /// Empty if none is given.
    pub cost: &'a str,
    /// The `weight` of `weight=3`.
    pub key: &'a str,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Parting {
    #[default]
    Commas,
    Spaces,
    /// Spaces, with a comma between each neighbour and its cost.
    SpacedPairs,
}

/// How a file writes its lists.
#[derive(Default)]
pub struct Style<'a> {
    /// The names that lists belong to, as they are written.
    heads: HashSet<&'a str>,
    /// Words such as "Room" that have a number after them in a head, where it cannot be a cost.
    numbered_stems: HashSet<&'a str>,
    has_numbered_nodes: bool,
    /// Whether tabs part neighbours, rather than a neighbour from its cost.
    has_tabs: bool,
    /// As in `a: b-3`, where no node with a list of its own has a hyphen.
    hyphens_give_costs: bool,
    parting: Parting,
}

impl<'a> Style<'a> {
    /// From each head with its list. After arrows, `1 -> 2 3` is one edge with its cost.
    pub fn of(rows: impl Iterator<Item = (&'a str, &'a str)>, after_arrows: bool) -> Self {
        let (mut style, mut lists, mut has_spaced_names) = (Self::default(), Vec::new(), false);
        for (head, list) in rows.take(GRAPH_NODES) {
            style.heads.insert(head);
            style.has_numbered_nodes |= is_number(head);
            if let Some((stem, end)) = head.rsplit_once(' ').filter(|_| !is_quoted(head)) {
                has_spaced_names = true;
                style.numbered_stems.extend(is_number(end).then_some(stem));
            }
            lists.push(unbracketed(list));
        }
        let is_pair = |word: &str| {
            cut(word, b",").is_some_and(|(name, cost)| !name.is_empty() && is_number(cost) && !cost.contains(','))
        };
        let has_several = |list: &&str| split(list, SPACES).nth(1).is_some();
        style.parting = if lists.iter().all(|list| split(list, b" \t;").all(is_pair)) && lists.iter().any(has_several) {
            Parting::SpacedPairs
        } else if has_spaced_names || lists.iter().any(|list| cut(list, b",;").is_some()) {
            Parting::Commas
        } else if !after_arrows || lists.iter().any(|list| style.is_several_names(list)) {
            Parting::Spaces
        } else {
            Parting::Commas
        };
        let hyphens_give_costs = !after_arrows && !style.heads.iter().any(|head| head.contains('-'));
        Self { has_tabs: !after_arrows, hyphens_give_costs, ..style }
    }

    /// `b c` and `2 3 4`, but not `b 3` or `New York`.
    fn is_several_names(&self, list: &str) -> bool {
        let words: Vec<_> = split(list, SPACES).filter(|word| !word.starts_with(['(', '[', '{'])).collect();
        let is_node = |word: &str| {
            word.chars().count() < 3 || is_number(word) || word.ends_with(')') || self.heads.contains(word)
        };
        let is_costed = matches!(words[..], [_, cost] if is_number(cost));
        words.len() > 1 && !is_costed && with_unit(list).is_none() && words.into_iter().all(is_node)
    }

    pub fn has_head(&self, name: &str) -> bool {
        self.heads.contains(name)
    }

    pub fn has_numbered_nodes(&self) -> bool {
        self.has_numbered_nodes
    }

    pub fn neighbours(&self, list: &'a str) -> Vec<Neighbour<'a>> {
        let list = unbracketed(list);
        let has_decimal_comma =
            list.contains(',') && cut(list, SPACES).is_some_and(|(name, cost)| !name.contains(',') && is_number(cost));
        let marks: &[u8] = match self.parting {
            Parting::Commas if has_decimal_comma => b";",
            Parting::Commas if self.has_tabs => b",;\t",
            Parting::Commas => b",;",
            Parting::Spaces | Parting::SpacedPairs => b" \t;",
        };
        let mut all: Vec<Neighbour> = Vec::new();
        for item in split(list, marks).filter(|item| *item != "-") {
            // In `b 3 c 4`, `b, 3` and `b (3)`, the cost is an item of its own.
            let number = item.trim_matches(['(', ')', '[', ']']);
            match all.last_mut().filter(|last| last.cost.is_empty() && is_number(number)) {
                Some(previous) if number != item || !self.has_numbered_nodes && !is_number(previous.name) => {
                    (previous.name, previous.cost) = (previous.name.trim_end_matches([':', '=']), number);
                }
                _ => all.push(self.neighbour(item)),
            }
        }
        all
    }

    /// A name and perhaps its cost, unless the whole is the name of a node.
    pub fn neighbour(&self, item: &'a str) -> Neighbour<'a> {
        let pair = if self.parting == Parting::SpacedPairs {
            cut(item, b",")
        } else {
            in_brackets(item).and_then(|inside| cut(inside, b",;: "))
        };
        let parted = pair.map(|(name, cost)| Neighbour { name, cost, key: "" });
        let parted = parted
            .or_else(|| with_bracketed_cost(item))
            .or_else(|| self.with_last_word(item))
            .or_else(|| with_unit(item));
        let hyphenated = || item.rsplit_once('-').filter(|(_, cost)| self.hyphens_give_costs && is_number(cost));
        let parted = parted.or_else(|| hyphenated().map(|(name, cost)| Neighbour { name: name.trim(), cost, key: "" }));
        let is_name = || item.ends_with(')') && self.heads.contains(item);
        parted
            .filter(|one| !one.name.is_empty() && !is_name())
            .unwrap_or(Neighbour { name: item, ..Neighbour::default() })
    }

    /// `b 3`, `b: 3`, `b=3` or `b weight=3`.
    fn with_last_word(&self, item: &'a str) -> Option<Neighbour<'a>> {
        let (before, cost) = item.rsplit_once([' ', '\t', ':', '=']).filter(|(_, cost)| is_number(cost))?;
        let name = before.trim_end_matches([' ', '\t', ':', '=']);
        let is_labelled = item[name.len()..].contains([':', '=']);
        match name.rsplit_once(' ') {
            _ if !is_labelled && self.numbered_stems.contains(name) => None,
            Some((name, key)) if is_labelled && is_among(key, COST_NAMES) => {
                Some(Neighbour { name: name.trim_end(), cost, key })
            }
            // `b h=3` gives no cost, nor is it a name.
            Some((_, "h")) if is_labelled => None,
            _ => Some(Neighbour { name, cost, key: "" }),
        }
    }
}

fn in_brackets(text: &str) -> Option<&str> {
    text.strip_prefix(['(', '[', '{'])?.strip_suffix([')', ']', '}']).map(str::trim)
}

/// Without any square or curly brackets round the whole of it.
fn unbracketed(list: &str) -> &str {
    let list = list.trim().trim_end_matches([',', ';']);
    in_brackets(list).filter(|_| !list.starts_with('(') && split(list, b" ,;").nth(1).is_none()).unwrap_or(list)
}

/// `b(3)`, `b [weight=3]`, `b {'weight': 3}` or `b {}`.
fn with_bracketed_cost(item: &str) -> Option<Neighbour<'_>> {
    let (name, inside) = item.strip_suffix([')', ']', '}'])?.rsplit_once(['(', '[', '{'])?;
    let (key, cost) = cut(inside.trim(), b":= ")
        .map_or(("", inside.trim()), |(key, cost)| (key, cost.trim_start_matches(['=', ' '])));
    let is_cost = is_number(cost) && (key.is_empty() || is_among(key.trim_matches(['\'', '"']), COST_NAMES));
    (is_cost || inside.is_empty() && item.ends_with('}')).then_some(Neighbour {
        name: name.trim_end_matches([' ', '\t', ':']),
        cost,
        key,
    })
}

/// `b 4 km` or `b 4km`. The unit stays with the cost, which is then refused by name.
fn with_unit(item: &str) -> Option<Neighbour<'_>> {
    let amount = item.trim_end_matches(char::is_alphabetic);
    let (name, number) = amount.trim_end().rsplit_once(' ')?;
    (UNITS.contains(&&item[amount.len()..]) && is_number(number)).then(|| Neighbour {
        name,
        cost: item[name.len()..].trim(),
        key: "",
    })
}
