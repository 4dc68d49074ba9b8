//! Nodes and edges as records of named fields, which is what `GraphML`, GML and node-link JSON all hold.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};

use super::listing::Listing;
use crate::board::{Board, Node};
use crate::error::Result;
use crate::formats::ends::Role;
use crate::formats::fields::{FROM, TO, is_among, is_number, whole_number};
use crate::formats::source::literal::COST_NAMES;

#[derive(Clone)]
pub struct Field<'a> {
    pub key: &'a str,
    pub value: Cow<'a, str>,
    /// The key and the value as they stand in the file.
    pub raw: &'a str,
}

pub struct Record<'a> {
    pub raw: &'a str,
    pub fields: Vec<Field<'a>>,
}

impl<'a> Record<'a> {
    /// The first of `keys` that it has.
    fn field(&self, keys: &[&str]) -> Option<&Field<'a>> {
        keys.iter().find_map(|key| self.fields.iter().find(|field| field.key.eq_ignore_ascii_case(key)))
    }

    /// As [`field`](Self::field), which is then accounted for.
    fn take(&self, keys: &[&str], listing: &mut Listing) -> Option<&Field<'a>> {
        self.field(keys).inspect(|field| listing.attempt.used(field.raw))
    }

    fn set_aside_the_rest(&self, listing: &mut Listing) {
        for field in &self.fields {
            if listing.attempt.unread(field.raw).is_some() {
                listing.attempt.set_aside_named(field.raw, field.key);
            }
        }
    }
}

#[derive(Default)]
pub struct Records<'a> {
    pub nodes: Vec<Record<'a>>,
    pub edges: Vec<Record<'a>>,
    /// If the file says.
    pub directed: Option<bool>,
}

impl<'a> Records<'a> {
    pub fn read<'t>(&self, mut listing: Listing<'t, '_>) -> Result<Board>
    where
        'a: 't,
    {
        let is_one_way = |edge: &Record| edge.field(&["directed"]).map(|field| is_true(&field.value)).or(self.directed);
        match listing.given_direction() {
            Some(directed) => listing.graph.directed = directed,
            None if self.edges.iter().all(|edge| is_one_way(edge).is_none()) => {
                listing.assume_direction(false, "the edges were taken to go both ways");
            }
            None => listing.graph.directed = self.edges.iter().any(|edge| is_one_way(edge) == Some(true)),
        }
        let ids = self.add_nodes(&mut listing)?;
        let has_costs_under = |key: &&str| {
            self.edges
                .iter()
                .any(|edge| edge.field(&[key]).is_some_and(|field| *key != "label" || is_number(&field.value)))
        };
        let cost_key = COST_NAMES.iter().copied().chain(["label"]).find(has_costs_under);
        let mut uncosted = Vec::new();
        for edge in &self.edges {
            let (from, to) = (self.end(edge, FROM, &ids, &mut listing)?, self.end(edge, TO, &ids, &mut listing)?);
            let field = edge.take(cost_key.as_slice(), &mut listing);
            uncosted.extend((cost_key.is_some() && field.is_none()).then_some(edge.raw));
            let cost = field.map_or("", |field| &field.value);
            listing.link(from, to, cost).map_err(|why| listing.attempt.file.place(edge.raw, why))?;
            if listing.given_direction().is_none() && listing.graph.directed && is_one_way(edge) == Some(false) {
                listing.link(to, from, cost)?;
            }
            edge.take(&["directed"], &mut listing);
            edge.set_aside_the_rest(&mut listing);
        }
        listing.attempt.note_lines(uncosted, "has an edge with no cost, which was given 1");
        listing.finish()
    }

    /// A node is known by its id, unless the ids only number the nodes and each has a name of its own.
    fn name_key(&self) -> &'static str {
        let is_serial = |node: &Record| {
            node.field(&["id"]).is_none_or(|id| whole_number(id.value.trim_start_matches('n')).is_some())
        };
        let names_each = |key: &&str| {
            let names: HashSet<_> =
                self.nodes.iter().filter_map(|node| Some(node.field(&[key])?.value.trim())).collect();
            names.len() == self.nodes.len() && !names.contains("")
        };
        ["name", "label", "key"]
            .into_iter()
            .find(names_each)
            .filter(|_| self.nodes.iter().all(is_serial))
            .unwrap_or("id")
    }

    /// Gives the node for each id. Nodes that have none are known by their places in the list.
    fn add_nodes<'t>(&self, listing: &mut Listing<'t, '_>) -> Result<HashMap<String, Node>>
    where
        'a: 't,
    {
        let (name_key, mut ids) = (self.name_key(), HashMap::new());
        for (place, record) in self.nodes.iter().enumerate() {
            let name = record
                .take(&[name_key], listing)
                .ok_or_else(|| listing.attempt.fault(record.raw, "this node has no id, nor a name of its own"))?;
            let node = listing.node_called(&name.value, name.raw)?;
            ids.insert(
                record.take(&["id"], listing).map_or_else(|| place.to_string(), |id| id.value.to_string()),
                node,
            );
            if let Some(h) = record.take(&["h", "heuristic"], listing) {
                listing.estimate(node, &h.value).map_err(|why| listing.attempt.file.place(h.raw, why))?;
            }
            for (role, key) in [(Role::Start, "start"), (Role::Goal, "goal")] {
                if let Some(flag) = record.field(&[key]).filter(|flag| is_true(&flag.value)) {
                    listing.attempt.used(flag.raw);
                    listing.ends.add(role, name.value.clone(), flag.raw);
                }
            }
            record.set_aside_the_rest(listing);
        }
        Ok(ids)
    }

    fn end(&self, edge: &Record, keys: &[&str], ids: &HashMap<String, Node>, listing: &mut Listing) -> Result<Node> {
        let Some(end) = edge.take(keys, listing) else {
            return Err(listing.attempt.fault(edge.raw, &format!("this edge has no '{}' or '{}'", keys[0], keys[1])));
        };
        if let Some(&node) = ids.get(&*end.value) {
            return Ok(node);
        }
        let known = listing.graph.node_count();
        let node = listing.node_called(&end.value, end.raw)?;
        if node as usize == known && !self.nodes.is_empty() {
            let by_place = whole_number(&end.value).filter(|&place| place < self.nodes.len());
            let advice = if by_place.is_some() { "name it by its id, not by its place" } else { "add it to them" };
            return Err(listing.attempt.refuse(end.raw, &format!("is not among the nodes: {advice}")));
        }
        Ok(node)
    }
}

pub fn is_true(value: &str) -> bool {
    is_among(value.trim(), &["true", "1"])
}
