//! A robot's occupancy map: a PGM image, read as ROS's map_server reads it.

use crate::Error;
use crate::formats::files::options::OccupancyMode;
use crate::formats::files::table::{Certainty, SymbolTable};
use crate::grid::check_size;
use crate::{Meaning, ParseOptions};
use image::codecs::pnm::PnmDecoder;
use image::{ColorType, ImageDecoder};

const CLASSES: [&str; 3] = ["free", "unknown", "occupied"];
/// With more greys than this, the symbols are the three classes.
const MAX_GREYS: usize = 8;

/// `None` if the file is no PGM.
pub(super) fn read<'a>(file: &[u8], options: &ParseOptions) -> Option<Result<SymbolTable<'a>, Error>> {
    let file = file.trim_ascii_start();
    match file {
        [b'P', b'2', next, ..] if next.is_ascii_whitespace() => {
            Some(read_greys(&without_comments(file), options))
        }
        [b'P', b'5', next, ..] if next.is_ascii_whitespace() => Some(read_greys(file, options)),
        [b'P', b'1' | b'3' | b'4' | b'6', b'\n' | b'\r', ..] => {
            Some(Err(Error::bad_value("a Netpbm image", "a PGM, and not a PBM or a PPM")))
        }
        _ => None,
    }
}

/// A PGM that is text may have comments among its pixels, but the decoder takes them only in the header.
fn without_comments(file: &[u8]) -> Vec<u8> {
    let lines = file.split(|&byte| byte == b'\n');
    lines.flat_map(|line| line.iter().take_while(|&&byte| byte != b'#').chain(b"\n")).copied().collect()
}

fn read_greys<'a>(file: &[u8], options: &ParseOptions) -> Result<SymbolTable<'a>, Error> {
    let damaged = |_| Error::Damaged { format: "PGM" };
    let decoder = PnmDecoder::new(file).map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    check_size(width, height)?;
    let is_wide = decoder.color_type() == ColorType::L16;
    let mut greys = vec![0; decoder.total_bytes() as usize];
    decoder.read_image(&mut greys).map_err(damaged)?;
    if is_wide {
        greys = greys.chunks(2).map(|pair| (u16::from_ne_bytes([pair[0], pair[1]]) >> 8) as u8).collect();
    }
    let thresholds = options.thresholds;
    let classes: [usize; 256] = std::array::from_fn(|grey| {
        let occupancy = match thresholds.mode {
            OccupancyMode::Raw if grey > 100 => return 1,
            OccupancyMode::Raw => grey as f64 / 100.0,
            _ if thresholds.negate => grey as f64 / 255.0,
            _ => (255 - grey) as f64 / 255.0,
        };
        if occupancy > thresholds.occupied { 2 } else { usize::from(occupancy >= thresholds.free) }
    });
    let mut is_used = [false; 256];
    greys.iter().for_each(|&grey| is_used[usize::from(grey)] = true);
    let names_greys = is_used.iter().filter(|&&is_used| is_used).count() <= MAX_GREYS;
    let number = |&grey: &u8| if names_greys { grey.into() } else { classes[usize::from(grey)] as u32 };
    let mut table = SymbolTable::of_numbers(width as usize, greys.iter().map(number))?;
    for symbol in &mut table.symbols {
        let number: usize = symbol.text.parse().unwrap_or_default();
        let class = if names_greys { classes[number] } else { number };
        symbol.mean(if class == 0 { Meaning::Floor } else { Meaning::Wall }, Certainty::Usual);
        symbol.alias = Some(CLASSES[class]);
        if !names_greys {
            symbol.text = CLASSES[class].into();
        }
    }
    Ok(table)
}
