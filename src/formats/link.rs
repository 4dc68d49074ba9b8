//! Share links: `PAGE#step=N&maze=DATA`, where DATA is a document, gzipped, in URL-safe base64.
//!
//! gzip's checksum is what tells a damaged link from another maze. A browser packs and unpacks links with its own
//! streams, which keeps a compressor out of the wasm.

use std::io::{Read, Write};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;

use super::document::Document;
use crate::error::{Error, Result};
use crate::limits;

impl Document {
    /// A link that opens this document at `step`, where `page` is the address of an Explore page.
    pub fn to_link(&self, page: &str, step: usize) -> String {
        let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
        // Writing to memory cannot fail.
        let packed = gzip.write_all(self.to_json().as_bytes()).and_then(|()| gzip.finish()).unwrap_or_default();
        format!("{page}#step={step}&maze={}", URL_SAFE_NO_PAD.encode(packed))
    }
}

/// What follows `maze=` or `assignment=`, if `text` is a link.
pub(super) fn recognise(text: &str) -> Option<&str> {
    let (page, fragment) = text.trim().split_once('#').filter(|(page, _)| !page.contains(char::is_whitespace))?;
    let data = fragment.split('&').find_map(|field| field.strip_prefix("maze=").or(field.strip_prefix("assignment=")));
    data.or((page.contains("://") && fragment.starts_with("step=")).then_some(""))
}

/// The document's text. Mail may have wrapped the link, and chat may have put punctuation after it.
pub(super) fn unpack(data: &str) -> Result<String> {
    let damaged = || Error::new("this link is cut off or damaged: ask for the whole of it again");
    let data: String = data.trim_end_matches(['.', ',', ')', '>', '"', '\'']).split_whitespace().collect();
    let packed = URL_SAFE_NO_PAD.decode(data).map_err(|_| damaged())?;
    let mut bytes = Vec::new();
    GzDecoder::new(&packed[..]).take(limits::FILE_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(|_| damaged())?;
    limits::check_file(bytes.len())?;
    String::from_utf8(bytes).map_err(|_| damaged())
}
