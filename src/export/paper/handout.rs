//! Every turn of a search at once: on pages to print, or as a picture each.

use std::io::{Cursor, Write};

use super::html::{each, page};
use crate::error::Error;
use crate::figure::{Drawing, Palette, Stage, picture};
use crate::formats::Document;
use crate::markup::escaped;

impl Document {
    /// Every turn of the search, as one HTML file to print.
    ///
    /// # Errors
    /// If the search is refused, or has too many turns.
    pub fn handout(&self) -> Result<String, Error> {
        let (trace, panel) = self.laid_out_search()?;
        let (stages, problem) = (Stage::every_turn(&trace)?, trace.problem());
        let drawings: Vec<Drawing> = stages.iter().map(|&stage| panel.drawing(Some(stage))).collect();
        // As many go across the page as can still be read.
        let least = (drawings[0].size()[0] * 0.6).clamp(190.0, 640.0);
        let turns = each(stages.iter().zip(&drawings), |(stage, drawing)| turn(*stage, drawing));
        let (search, legend) = (problem.options.algorithm.title(), panel.legend());
        let title = self.title().map_or(search.into(), |title| format!("{title}: {search}"));
        let body = format!(
            "<section class='sheet'>\n<h1>{}</h1>\n<p>{}</p>\n<figure style='width:{}px'>{}</figure>\n\
             <div class='turns' style='--least:{least:.0}px'>\n{turns}</div>\n</section>\n",
            escaped(&title),
            escaped(&[problem.describe(), problem.conventions()].join(" · ")),
            legend.size()[0],
            legend.svg("Legend"),
        );
        Ok(page(&title, &body))
    }

    /// Every turn of the search, as a zip of SVG pictures. They are of one size, and the board is in one place.
    ///
    /// # Errors
    /// As for [`handout`](Self::handout).
    pub fn pictures(&self) -> Result<Vec<u8>, Error> {
        let (trace, panel) = self.laid_out_search()?;
        let stages = Stage::every_turn(&trace)?;
        let mut drawings: Vec<Drawing> =
            stages.iter().map(|&stage| picture(&[(&panel, stage)], Palette::PAPER)).collect();
        Drawing::share_frame(&mut drawings);
        let pack = || -> zip::result::ZipResult<Vec<u8>> {
            let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
            for (stage, drawing) in stages.iter().zip(&drawings) {
                zip.start_file(format!("turn-{:03}.svg", stage.turn()), zip::write::SimpleFileOptions::default())?;
                zip.write_all(drawing.svg(&stage.heading()).as_bytes())?;
            }
            Ok(zip.finish()?.into_inner())
        };
        pack().map_err(|why| Error::new(format!("the zip could not be made: {why}")))
    }
}

fn turn(stage: Stage, drawing: &Drawing) -> String {
    let (name, order) = stage.list_title();
    let list = each(stage.list(), |entries| {
        let entries = each(entries, |(text, is_entry)| {
            format!(" <span{}>{}</span>", if is_entry { " class='entry'" } else { "" }, escaped(&text))
        });
        format!("<p><small>{name}, {order}</small><br>{entries}</p>\n")
    });
    format!(
        "<article>\n<h2>{}</h2>\n<figure style='width:{:.0}px'>{}</figure>\n{list}{}<p><b>{}</b></p>\n</article>\n",
        stage.title(),
        drawing.size()[0] * drawing.scale_to_fit([640.0, 900.0]) * 0.8,
        drawing.svg(&stage.heading()),
        each(stage.sentences(), |sentence| format!("<p>{}</p>", escaped(&sentence))),
        escaped(&stage.ending().unwrap_or_default()),
    )
}
