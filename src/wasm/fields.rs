//! Small records from JavaScript, read field by field so that a wrong one is refused by name.

use js_sys::{Array, Reflect};
use wasm_bindgen::prelude::*;

use crate::board::Edit;
use crate::drawing::Tool;
use crate::error::{Error, Result, quoted};

pub(super) struct Fields<'a> {
    record: &'a JsValue,
    /// Such as "an edit".
    what: &'static str,
}

impl<'a> Fields<'a> {
    pub fn of(record: &'a JsValue, what: &'static str) -> Self {
        Self { record, what }
    }

    fn get(&self, name: &str) -> JsValue {
        Reflect::get(self.record, &name.into()).unwrap_or_default()
    }

    fn refuse(&self, name: &str, wanted: &str) -> Error {
        Error::new(format!("this is not {}: `{name}` must be {wanted}", self.what))
    }

    fn text(&self, name: &str) -> Result<String> {
        self.get(name).as_string().ok_or_else(|| self.refuse(name, "a string"))
    }

    fn texts(&self, name: &str) -> Result<Vec<String>> {
        let refusal = || self.refuse(name, "a list of strings");
        let mut texts = Vec::new();
        for item in self.get(name).dyn_ref::<Array>().ok_or_else(refusal)?.iter() {
            texts.push(item.as_string().ok_or_else(refusal)?);
        }
        Ok(texts)
    }

    fn flag(&self, name: &str) -> Result<bool> {
        self.get(name).as_bool().ok_or_else(|| self.refuse(name, "true or false"))
    }

    fn number(&self, name: &str) -> Result<f64> {
        self.get(name).as_f64().ok_or_else(|| self.refuse(name, "a number"))
    }

    pub fn whole(&self, name: &str) -> Result<u32> {
        let whole = self.get(name).as_f64().filter(|number| *number >= 0.0 && number.fract() == 0.0);
        whole.map(|number| number as u32).ok_or_else(|| self.refuse(name, "a whole number"))
    }
}

pub(super) fn edit_from(record: &JsValue) -> Result<Edit> {
    let fields = Fields::of(record, "an edit");
    Ok(match fields.text("type")?.as_str() {
        "block" => Edit::Block { at: fields.text("at")?, solid: fields.flag("solid")? },
        "wall" => {
            let between = fields.texts("between")?.try_into().map_err(|_| fields.refuse("between", "two cells"))?;
            Edit::Wall { between, closed: fields.flag("closed")? }
        }
        "cost" => Edit::Cost { at: fields.text("at")?, cost: fields.whole("cost")? },
        "start" => Edit::Start { at: fields.text("at")? },
        "goals" => Edit::Goals { at: fields.texts("at")? },
        "clear" => Edit::Clear,
        "fill" => Edit::Fill,
        "resize" => Edit::Resize { rows: fields.whole("rows")?, cols: fields.whole("cols")? },
        "to-blocks" => Edit::ToBlocks,
        "position" => Edit::Position { at: fields.text("at")?, x: fields.number("x")?, y: fields.number("y")? },
        other => {
            let known = "block, wall, cost, start, goals, clear, fill, resize, to-blocks or position";
            return Err(fields.refuse("type", &format!("{known}, not {}", quoted(other))));
        }
    })
}

pub(super) fn tool_from(tool: &JsValue) -> Result<Tool> {
    Ok(match tool.as_string().as_deref() {
        Some("wall") => Tool::Wall,
        Some("line") => Tool::Line,
        Some("rectangle") => Tool::Rectangle,
        Some("erase") => Tool::Erase,
        Some("start") => Tool::Start,
        Some("goal") => Tool::Goal,
        _ => Tool::Cost(Fields::of(tool, "a tool").whole("cost")? as u8),
    })
}
