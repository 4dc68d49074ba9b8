//! A worksheet or its key as one HTML file, which needs nothing else and is ready to print.

use super::key::{Answer, Body, Key};
use super::room::Room;
use super::sheet::{Item, Sheet, Worksheet};
use crate::assignment::Versions;
use crate::error::Result;
use crate::export::Written;
use crate::figure::Medium;
use crate::markup::escaped;

pub(in crate::export) fn write(versions: &Versions) -> Result<Written> {
    let worksheet = Worksheet::new(versions, Medium::PAPER)?;
    let sheets = each(&worksheet.sheets, |each| sheet(&worksheet, each));
    Ok(Written::text(page(&worksheet.title, &sheets), worksheet.notes))
}

pub(in crate::export) fn write_key(versions: &Versions) -> Result<Written> {
    let Key { title, sheets } = Key::new(versions)?;
    let sheets = each(sheets, |(label, all)| format!("<article>\n<h2>{label}</h2>\n{}</article>\n", each(all, answer)));
    let body = format!(
        "<section class='sheet'>\n<h1>{}</h1>\n<div class='keys'>\n{sheets}</div>\n</section>\n",
        escaped(&title)
    );
    Ok(Written::text(page(&title, &body), Vec::new()))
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

fn sheet(worksheet: &Worksheet, Sheet { version, label, items }: &Sheet) -> String {
    format!(
        "<section class='sheet'>\n<header><h1>{}</h1><b>{label}</b></header>\n\
         <p class='name'>Name <span></span> {}</p>\n{}</section>\n",
        escaped(&worksheet.title),
        worksheet.summary,
        each(items, |item| question(item, if item.number > 1 { version } else { "" })),
    )
}

/// A later question tells its version, in case the pages come apart.
fn question(item: &Item, version: &str) -> String {
    let picture = each(&item.picture, |picture| {
        format!(
            "<figure style='width:{:.0}px'>{}</figure>\n",
            picture.width(),
            picture.drawing.svg(&picture.description)
        )
    });
    let (above, beside) = if item.is_side_by_side() { ("", &*picture) } else { (&*picture, "") };
    format!(
        "<article>\n<div class='question'><div>\n<header><h2>Question {} <small>({})</small></h2><small>{version}</small></header>\n\
         {above}{}<p class='prompt'>{}</p>\n<ul>{}</ul>\n<p class='advice'>{}</p>\n</div>{beside}</div>\n{}\n</article>\n",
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

fn answer(Answer { number, about, body, leeway }: Answer) -> String {
    let body = match body {
        Body::Line(line) => format!("<p class='key'>{}</p>", escaped(&line)),
        Body::Rows(rows) => {
            let row = |(turn, row): (String, String)| {
                format!("<tr><th>{turn}</th><td class='key'>{}</td></tr>", escaped(&row))
            };
            format!("<table>{}</table>", each(rows, row))
        }
    };
    format!("<h3>{number}. <small>{}</small></h3>\n{body}<small>{leeway}</small>\n", escaped(&about))
}
