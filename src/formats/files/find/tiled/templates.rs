//! Object templates. An object that names a template takes from it whatever the object does not state itself.

use super::{Companions, Object, Outline, TileMap, file_name, tmj, tmx};
use crate::{Error, ParseOptions};
use std::collections::HashMap;

/// Each object copies the corners of its template, so a small file could ask for very many.
const MAX_COPIED_CORNERS: usize = 1_000_000;

pub(super) struct Template {
    pub(super) object: Object,
    /// For a tile object: the file of its tileset, and the number that the template gives to the first tile there.
    pub(super) tileset: Option<(String, u32)>,
}

impl Template {
    /// The number of its tile in the map, where `firsts` has the first number of each tileset file.
    fn tile_in(&self, firsts: &HashMap<String, u32>) -> Option<u32> {
        let (source, first) = self.tileset.as_ref()?;
        firsts.get(file_name(source))?.checked_add(self.object.tile.checked_sub(*first)?)
    }
}

impl TileMap<'_> {
    /// An object keeps the name of its template only if the caller did not supply that file.
    pub(super) fn apply_templates(&mut self, options: &ParseOptions) -> Result<(), Error> {
        let objects = self.layers.iter().flat_map(|layer| layer.objects.iter().flatten());
        let companions = Companions::new(options, objects.map(|object| object.template.as_str()));
        let mut templates = HashMap::new();
        let mut corners = 0;
        for object in self.layers.iter_mut().flat_map(|layer| layer.objects.iter_mut().flatten()) {
            let name = object.template.as_str();
            if !templates.contains_key(name) {
                let Some(text) = companions.text_of(name).filter(|_| !name.is_empty()) else { continue };
                let read = if text.starts_with('{') { tmj::read_template } else { tmx::read_template };
                templates.insert(name.to_string(), read(text).ok_or(Error::Damaged { format: "template" })?);
            }
            let template = &templates[name];
            let base = &template.object;
            if let Outline::Polygon(points) | Outline::Polyline(points) = &base.outline {
                corners += points.len();
            }
            if corners > MAX_COPIED_CORNERS {
                return Err(Error::TooManyElements { limit: MAX_COPIED_CORNERS });
            }
            object.mark = object.mark.or(base.mark);
            object.endpoint = object.endpoint.or(base.endpoint);
            object.degrees = object.degrees.or(base.degrees);
            if object.size == [0.0; 2] {
                object.size = base.size;
            }
            if matches!(object.outline, Outline::Box) {
                object.outline = base.outline.clone();
            }
            if object.tile == 0 {
                object.tile = template.tile_in(&self.tileset_files).unwrap_or(0);
            }
            object.template.clear();
        }
        Ok(())
    }
}
