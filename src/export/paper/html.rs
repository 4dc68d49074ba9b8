//! A worksheet as one HTML file, which needs nothing else and is ready to print.

use super::room::Room;
use super::sheet::{Item, Picture, Sheet, Worksheet};
use crate::assignment::Versions;
use crate::error::Result;
use crate::export::Written;
use crate::formats::{Ruler, escaped};

pub(in crate::export) fn write(versions: &Versions) -> Result<Written> {
    let worksheet = Worksheet::new(versions, Ruler::SCREEN)?;
    let sheets = each(&worksheet.sheets, |each| sheet(&worksheet, each));
    let keys = each(&worksheet.sheets, key);
    let body = format!(
        "{sheets}<section class='sheet'>\n<header><h1>{}</h1><b>Key</b></header>\n{keys}</section>\n",
        escaped(&worksheet.title)
    );
    Ok(Written::text(page(&worksheet.title, &body), worksheet.notes))
}

pub(super) fn page(title: &str, body: &str) -> String {
    format!(
        "<!doctype html>\n<html lang='en'>\n<meta charset='utf-8'>\n\
         <meta name='viewport' content='width=device-width, initial-scale=1'>\n\
         <title>{}</title>\n<style>\n{}</style>\n{body}</html>\n",
        escaped(title),
        include_str!("paper.css")
    )
}

pub(super) fn each<T>(all: impl IntoIterator<Item = T>, write: impl FnMut(T) -> String) -> String {
    all.into_iter().map(write).collect()
}

fn sheet(worksheet: &Worksheet, Sheet { version, items }: &Sheet) -> String {
    format!(
        "<section class='sheet'>\n<header><h1>{}</h1><b>{version}</b></header>\n\
         <p class='name'>Name <span></span> {}</p>\n{}</section>\n",
        escaped(&worksheet.title),
        worksheet.summary,
        each(items, |item| question(item, if item.number > 1 { version } else { "" })),
    )
}

/// A later question tells its version, in case the pages come apart.
fn question(item: &Item, version: &str) -> String {
    let picture = each(&item.picture, |Picture { drawing, scale, description }| {
        format!("<figure style='width:{:.0}px'>{}</figure>\n", drawing.size()[0] * scale, drawing.svg(description))
    });
    format!(
        "<article>\n<header><h2>Question {} <small>({})</small></h2><small>{version}</small></header>\n{picture}{}\
         <p class='prompt'>{}</p>\n<ul>{}</ul>\n<p class='advice'>{}</p>\n{}\n</article>\n",
        item.number,
        item.points,
        each(&item.wording, |paragraph| format!("<p>{}</p>\n", escaped(paragraph))),
        escaped(&item.prompt),
        each(&item.rules, |rule| format!("<li>{}</li>", escaped(rule))),
        escaped(&item.advice),
        room(&item.room),
    )
}

fn room(room: &Room) -> String {
    let table = |class: &str, width: f64, rows: String| {
        format!("<table class='{class}' style='width:{width:.1}mm'>{rows}</table>")
    };
    match room {
        &Room::Boxes { count, across, width, sign } => {
            let line = format!("<tr>{}</tr>", format!("<td>{sign}</td>").repeat(across));
            table("boxes", width * across as f64, line.repeat(count / across))
        }
        Room::Columns { headings, across, width } => each(headings.chunks(*across), |line| {
            let names = each(line, |name| format!("<th>{}</th>", escaped(name)));
            let rows = format!("<tr>{names}</tr><tr>{}</tr>", "<td></td>".repeat(line.len()));
            table("boxes columns", width * line.len() as f64, rows)
        }),
        Room::Rows(headings) => {
            table("boxes rows", super::room::PAGE, each(headings, |turn| format!("<tr><th>{turn}</th><td></td></tr>")))
        }
        Room::Ticks { headings, across, choices, .. } => {
            let choices = each(choices, |choice| format!("<td><i></i>{choice}</td>"));
            let cells = |heading: &String| format!("<th>{}</th>{choices}", escaped(heading));
            let lines = each(headings.chunks(*across), |line| format!("<tr>{}</tr>", each(line, cells)));
            format!("<table class='ticks'>{lines}</table>")
        }
    }
}

fn key(Sheet { version, items }: &Sheet) -> String {
    let answers = each(items, |Item { key, leeway, points, .. }| {
        format!("<li><span class='key'>{}</span> <small>({points}) {leeway}</small></li>\n", escaped(key))
    });
    let heading = if version.is_empty() { String::new() } else { format!("<h2>{version}</h2>\n") };
    format!("<article>\n{heading}<ol>\n{answers}</ol>\n</article>\n")
}
