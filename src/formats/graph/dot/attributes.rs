//! What the attributes of DOT say about a node or an edge.

use super::words::Word;
use crate::board::{Node, checked_position};
use crate::error::Result;
use crate::formats::attempt::Attempt;
use crate::formats::ends::Role;
use crate::formats::fields::{is_number, number};
use crate::formats::graph::listing::Listing;

/// Whose attributes a list holds.
#[derive(Clone, Copy)]
pub enum Owner {
    Graph,
    /// `node […]`
    LaterNodes,
    Node,
    Edge,
}

/// The attributes that mean something here. One that is not given is empty.
#[derive(Clone, Copy, Default)]
pub struct Attributes<'a> {
    pub h: &'a str,
    weight: &'a str,
    label: &'a str,
    pub dir: &'a str,
    pos: &'a str,
    start: &'a str,
    goal: &'a str,
}

impl<'a> Attributes<'a> {
    /// Keeps `key=value`, or sets it aside.
    pub fn set(&mut self, owner: Owner, key: Word, value: Word<'a>, attempt: &mut Attempt) {
        let (whole, text) = (attempt.file.span(key.raw, value.raw), value.inside().trim());
        let slot = match (owner, key.inside()) {
            (Owner::Node | Owner::LaterNodes, "h") => &mut self.h,
            (Owner::Node, "start") => &mut self.start,
            (Owner::Node, "goal") => &mut self.goal,
            // Only pinned positions are in units like ours.
            (Owner::Node, "pos") if text.ends_with('!') => &mut self.pos,
            (Owner::Edge, "weight") => &mut self.weight,
            (Owner::Edge, "dir") => &mut self.dir,
            (Owner::Edge, "label") if is_number(text) => &mut self.label,
            (Owner::Edge, "label") if text.starts_with(|c: char| c.is_ascii_digit()) => {
                self.label = "";
                return attempt.set_aside(whole, "was not used: an edge's label is a cost only if it is a bare number");
            }
            (_, name) => {
                self.label = if name == "label" { "" } else { self.label };
                return attempt.set_aside_named(whole, name);
            }
        };
        *slot = text;
        attempt.used(whole);
    }

    /// An edge's `weight`, or else its numeric `label`.
    pub fn cost(&self, attempt: &mut Attempt) -> &'a str {
        if !self.weight.is_empty() && !self.label.is_empty() && number(self.weight) != number(self.label) {
            attempt.set_aside(self.label, "is a label beside a weight, and was not used");
        }
        if self.weight.is_empty() { self.label } else { self.weight }
    }

    /// Gives them to `nodes`, of which the first is called `name`.
    pub fn describe<'t>(&self, nodes: &[Node], name: Word<'t>, listing: &mut Listing<'t, '_>) -> Result<()> {
        if !self.h.is_empty() {
            nodes.iter().try_for_each(|&node| listing.estimate(node, self.h))?;
        }
        if let Some((x, y)) = self.pos.trim_end_matches('!').split_once(',') {
            // Graphviz's y runs upwards.
            let coordinate = |text: &str| number(text).unwrap_or(f64::NAN);
            let position = checked_position([coordinate(x), 0.0 - coordinate(y)]);
            listing.graph.place(nodes[0], position.map_err(|why| listing.attempt.file.place(self.pos, why))?);
        }
        for (role, value) in [(Role::Start, self.start), (Role::Goal, self.goal)] {
            match value {
                "" | "false" => {}
                "true" if nodes.len() == 1 => listing.ends.add(role, name.plain(), name.raw),
                "true" => {
                    return Err(listing.attempt.fault(value, "give the start, and each goal, a statement of its own"));
                }
                _ => return Err(listing.attempt.refuse(value, "is neither true nor false")),
            }
        }
        Ok(())
    }
}
