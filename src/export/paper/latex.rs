//! A worksheet as one LaTeX file, which plain pdflatex compiles in one run.

use super::html::each;
use super::room::{PAGE, Room};
use super::sheet::{Item, Sheet, Worksheet};
use crate::assignment::Versions;
use crate::error::Result;
use crate::export::Written;
use crate::formats::{Ruler, Tex};

pub(in crate::export) fn write(versions: &Versions) -> Result<Written> {
    let (mut worksheet, mut tex) = (Worksheet::new(versions, Ruler::TEX)?, Tex::default());
    let (title, mut body) = (tex.text(&worksheet.title), String::new());
    for Sheet { version, items } in &worksheet.sheets {
        body.extend([format!("\n\\sheet{{{title}}}{{{version}}}\n\\nameline{{{}}}\n", worksheet.summary)]);
        for item in items {
            body += &question(item, &mut tex).map_err(|why| why.within(&format!("question {}", item.number)))?;
        }
    }
    let keys = each(&worksheet.sheets, |sheet| key(sheet, &mut tex));
    worksheet.notes.extend(tex.unset().map(|characters| format!("the worksheet has {characters}")));
    let text = format!(
        "{}{}\n\\begin{{document}}\n{body}\n\\sheet{{{title}}}{{Key}}\n{keys}\n\\end{{document}}\n",
        include_str!("preamble.tex"),
        tex.definitions()
    );
    Ok(Written::text(text, worksheet.notes))
}

fn question(item: &Item, tex: &mut Tex) -> Result<String> {
    let picture = item.picture.as_ref().map(|picture| picture.drawing.tikz(picture.scale, tex)).transpose()?;
    let picture = each(picture, |picture| format!("{{\\centering\n{picture}\\par}}\\nopagebreak\n"));
    Ok(format!(
        "\n\\question{{{}}}{{{}}}\n{picture}{}{}\n\n{}\\advice{{{}}}\n{}",
        item.number,
        item.points,
        each(&item.wording, |paragraph| tex.text(paragraph) + "\n\n"),
        tex.text(&item.prompt),
        each(&item.rules, |rule| format!("\\convention{{{}}}\n", tex.text(rule))),
        tex.text(&item.advice),
        room(&item.room, tex),
    ))
}

fn room(room: &Room, tex: &mut Tex) -> String {
    let line = |cells: String| format!("\\boxes{{{cells}}}\n");
    match room {
        &Room::Boxes { count, across, width, sign } => {
            line(format!("\\cell{{{width}}}{{9}}{{\\color{{gray}}{}}}", tex.text(sign)).repeat(across))
                .repeat(count / across)
        }
        Room::Columns { headings, across, width } => each(headings.chunks(*across), |names| {
            line(each(names, |name| format!("\\column{{{width}}}{{{}}}", tex.text(name)))) + "\\smallskip\n"
        }),
        Room::Rows(headings) => {
            each(headings, |turn| line(format!("\\cell{{18}}{{8}}{{{turn}}}\\cell{{{}}}{{8}}{{}}", PAGE - 18.0)))
        }
        Room::Ticks { headings, across, width, choices } => {
            let choices = each(choices, |choice| format!("\\tick{{{choice}}}"));
            each(headings.chunks(*across), |some| {
                line(each(some, |heading| format!("\\choices{{{width:.1}}}{{{}}}{{{choices}}}", tex.text(heading))))
            })
        }
    }
}

fn key(Sheet { version, items }: &Sheet, tex: &mut Tex) -> String {
    let answers = each(items, |Item { number, key, points, leeway, .. }| {
        format!("\\answer{{{number}}}{{{}}}{{({points}) {leeway}}}\n", tex.text(key))
    });
    format!("\n\\heading{{{version}}}\n{answers}")
}
