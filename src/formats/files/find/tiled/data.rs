//! The encodings of a layer's tiles.

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::read::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::StreamingDecoder;
use std::borrow::Cow;
use std::io::Read;

/// As much as the largest layer. A frame that asks for more is refused before its window is allocated.
const MAX_ZSTD_WINDOW: u64 = 64 << 20;

pub(super) enum Data<'a> {
    Csv(&'a str),
    Base64 {
        text: Cow<'a, str>,
        compression: &'a str,
    },
    /// One XML element a tile.
    Numbers(Vec<u32>),
}

/// `None` unless the list has exactly `count` whole numbers.
pub(in crate::formats::files::find) fn numbers_in(list: &str, count: usize) -> Option<Vec<u32>> {
    let fields = list.trim_end().trim_end_matches(',').split(',').take(count + 1);
    let numbers: Vec<u32> = fields.map(|field| field.trim().parse().ok()).collect::<Option<_>>()?;
    (numbers.len() == count).then_some(numbers)
}

impl Data<'_> {
    /// `None` unless it holds exactly `count` tiles. No more than that is ever unpacked.
    pub fn decode(&self, count: usize) -> Option<Vec<u32>> {
        let (text, compression) = match self {
            Self::Csv(list) => return numbers_in(list, count),
            Self::Numbers(numbers) => return (numbers.len() == count).then(|| numbers.clone()),
            Self::Base64 { text, compression } => (text, *compression),
        };
        let packed = BASE64_STANDARD.decode(text.split_whitespace().collect::<String>()).ok()?;
        let packed = packed.as_slice();
        let reader: Box<dyn Read> = match compression {
            "" => Box::new(packed),
            "zlib" => Box::new(ZlibDecoder::new(packed)),
            "gzip" => Box::new(GzDecoder::new(packed)),
            "zstd" => Box::new(StreamingDecoder::new_with_max_window_size(packed, MAX_ZSTD_WINDOW).ok()?),
            _ => return None,
        };
        let mut bytes = Vec::new();
        reader.take(4 * count as u64 + 1).read_to_end(&mut bytes).ok()?;
        (bytes.len() == 4 * count)
            .then(|| bytes.as_chunks().0.iter().map(|&tile| u32::from_le_bytes(tile)).collect())
    }
}
