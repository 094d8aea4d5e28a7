//! Tiled's JSON formats (`.tmj`, `.tsj`, `.tj`, `.json`), reshaped into the elements of their XML twins.

use std::borrow::Cow;
use std::fmt;

use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;
use thornwood_core::{Error, Place, Result};

use super::element::{Document, Element};

/// Values stay as slices of the file, which is how each knows its line and how tile data is never parsed twice.
struct Fields<'a>(Vec<(Cow<'a, str>, &'a RawValue)>);

impl<'a> Fields<'a> {
    fn take(&mut self, key: &str) -> Option<&'a RawValue> {
        self.0.iter().position(|(name, _)| name == key).map(|index| self.0.remove(index).1)
    }
}

impl<'a> Deserialize<'a> for Fields<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Vec::new()))
    }
}

impl<'a> Visitor<'a> for Fields<'a> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: MapAccess<'a>>(mut self, mut map: M) -> Result<Self, M::Error> {
        /// A bare `Cow` would be copied even where it has no escapes.
        #[derive(Deserialize)]
        struct Key<'a>(#[serde(borrow)] Cow<'a, str>);

        while let Some((Key(key), value)) = map.next_entry()? {
            self.0.push((key, value));
        }
        Ok(self)
    }
}

pub(super) fn parse<'a>(document: &mut Document<'a>, kind: &'static str) -> Result<Element<'a>> {
    let root: &RawValue = serde_json::from_str(document.text).map_err(|cause| {
        let error = match cause.is_eof() {
            true => Error::new("the file ends too early").help("it may have been cut short: save it again from Tiled"),
            false => Error::new(format!("this is not valid JSON: {cause}"))
                .help("mend this line, or save the file again from Tiled"),
        };
        error.at(Place::line(document.file.as_str(), cause.line()))
    })?;
    let mut root = Json(document).object(kind, root, 0)?;
    root.tag = ["map", "tileset", "template"].into_iter().find(|&tag| root.get("type") == Some(tag)).unwrap_or(kind);
    Ok(root)
}

struct Json<'a, 'b>(&'b mut Document<'a>);

impl<'a> Json<'a, '_> {
    fn object(&mut self, tag: &'a str, value: &'a RawValue, depth: usize) -> Result<Element<'a>> {
        let mut element = self.element(tag, value, depth)?;
        let mut fields: Fields = self.read(value, "an object")?;
        fields.0.retain(|(_, value)| value.get() != "null");
        let depth = depth + 1;
        if let Some(image) = fields.take("image") {
            let mut child = self.element("image", image, depth)?;
            child.attributes.push(("source", self.scalar(image)?));
            if let Some(key) = fields.take("transparentcolor") {
                child.attributes.push(("trans", self.scalar(key)?));
            }
            element.children.push(child);
        }
        if tag == "layer" && fields.0.iter().any(|(key, _)| key == "data" || key == "chunks") {
            element.children.push(self.data(&mut fields, value, depth)?);
        }
        for (key, value) in fields.0 {
            // None of Tiled's own keys has an escape in it.
            let Cow::Borrowed(key) = key else { continue };
            match key {
                "layers" => element.children.extend(self.list("layer", value, depth)?.into_iter().map(name_layer)),
                "tilesets" | "objects" => element.children.extend(self.list(&key[..key.len() - 1], value, depth)?),
                "tiles" if value.get().starts_with('[') => element.children.extend(self.list("tile", value, depth)?),
                "tiles" | "tileproperties" => element.children.extend(self.tiles_by_id(key, value, depth)?),
                "tileoffset" | "tileset" | "object" => element.children.push(self.object(key, value, depth)?),
                "properties" => element.children.push(self.properties(value, depth)?),
                "data" if tag == "chunk" => element.text = self.cells(value)?,
                "animation" => {
                    let children = self.list("frame", value, depth)?;
                    element.children.push(Element { children, ..self.element(key, value, depth)? });
                }
                "polygon" | "polyline" => {
                    let point = |at: &Element| ["x", "y"].map(|axis| at.get(axis).unwrap_or("0")).join(",");
                    let points: Vec<String> = self.list("point", value, depth)?.iter().map(point).collect();
                    let attributes = vec![("points", points.join(" ").into())];
                    element.children.push(Element { attributes, ..self.element(key, value, depth)? });
                }
                "text" => {
                    let mut text = self.object(key, value, depth).or_else(|_| self.element(key, value, depth))?;
                    text.text = match text.child("text") {
                        Some(words) => words.text.clone(),
                        None if value.get().starts_with('"') => self.scalar(value)?,
                        None => Cow::default(),
                    };
                    element.children.push(text);
                }
                "ellipse" | "point" | "capsule" if value.get() == "true" => {
                    element.children.push(self.element(key, value, depth)?);
                }
                _ if value.get().starts_with(['[', '{']) => {}
                _ => element.attributes.push((key, self.scalar(value)?)),
            }
        }
        Ok(element)
    }

    fn list(&mut self, tag: &'a str, value: &'a RawValue, depth: usize) -> Result<Vec<Element<'a>>> {
        self.read::<Vec<_>>(value, "a list")?.into_iter().map(|item| self.object(tag, item, depth)).collect()
    }

    fn data(&mut self, layer: &mut Fields<'a>, whole: &'a RawValue, depth: usize) -> Result<Element<'a>> {
        let cells = layer.take("data");
        let mut data = self.element("data", cells.unwrap_or(whole), depth)?;
        data.text = cells.map_or(Ok(Cow::default()), |cells| self.cells(cells))?;
        data.children = layer.take("chunks").map_or(Ok(Vec::new()), |chunks| self.list("chunk", chunks, depth))?;
        for (key, default) in [("encoding", "csv"), ("compression", "")] {
            data.attributes.push((key, layer.take(key).map_or(Ok(default.into()), |value| self.scalar(value))?));
        }
        Ok(data)
    }

    /// The inside of a list of numbers is CSV.
    fn cells(&self, value: &'a RawValue) -> Result<Cow<'a, str>> {
        let inside = value.get().strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
        inside.map_or_else(|| self.scalar(value), |csv| Ok(csv.into()))
    }

    /// Before Tiled 1.2, tiles and their properties were two objects keyed by id.
    fn tiles_by_id(&mut self, key: &str, value: &'a RawValue, depth: usize) -> Result<Vec<Element<'a>>> {
        let entries = self.read::<Fields>(value, "a list")?;
        let tile = |(id, value): (Cow<'a, str>, &'a RawValue)| {
            let mut tile = match key {
                "tiles" => self.object("tile", value, depth)?,
                _ => Element { children: vec![self.properties(value, depth)?], ..self.element("tile", value, depth)? },
            };
            tile.attributes.push(("id", id));
            Ok(tile)
        };
        entries.0.into_iter().map(tile).collect()
    }

    /// A list of typed properties, or bare values by name: a class's members, or any properties before Tiled 1.2.
    fn properties(&mut self, value: &'a RawValue, depth: usize) -> Result<Element<'a>> {
        let mut properties = self.element("properties", value, depth)?;
        if value.get().starts_with('[') {
            properties.children = self.typed_values("property", value, depth + 1)?;
        } else {
            for (name, value) in self.read::<Fields>(value, "a list")?.0 {
                let mut property = self.element("property", value, depth + 1)?;
                property.attributes.push(("name", name));
                properties.children.push(self.with_value(property, value, depth + 1)?);
            }
        }
        Ok(properties)
    }

    fn typed_values(&mut self, tag: &'a str, list: &'a RawValue, depth: usize) -> Result<Vec<Element<'a>>> {
        let items = self.read::<Vec<&RawValue>>(list, "a list")?;
        let typed = |item: &'a RawValue| {
            let (mut element, mut fields) = (self.element(tag, item, depth)?, self.read::<Fields>(item, "an object")?);
            for key in ["name", "type"] {
                element
                    .attributes
                    .extend(fields.take(key).map(|text| self.scalar(text)).transpose()?.map(|t| (key, t)));
            }
            match fields.take("value") {
                Some(value) => self.with_value(element, value, depth),
                None => Ok(element),
            }
        };
        items.into_iter().map(typed).collect()
    }

    /// Adds a value and the type that it looks like. A type that is already there comes first, and so wins.
    fn with_value(&mut self, mut property: Element<'a>, value: &'a RawValue, depth: usize) -> Result<Element<'a>> {
        let kind = match value.get().as_bytes().first() {
            Some(b'{') => "class",
            Some(b'[') => "list",
            // Tiled writes a colour as `#aarrggbb`, which as text would be read with its alpha last.
            Some(b'"') if is_color(value.get().trim_matches('"')) => "color",
            Some(b'"' | b'n') => "string",
            Some(b't' | b'f') => "bool",
            _ if value.get().contains(['.', 'e', 'E']) => "float",
            _ => "int",
        };
        match kind {
            "class" => property.children.push(self.properties(value, depth + 1)?),
            "list" => property.children = self.typed_values("item", value, depth + 1)?,
            _ => property.attributes.push(("value", self.scalar(value)?)),
        }
        property.attributes.push(("type", kind.into()));
        Ok(property)
    }

    fn scalar(&self, value: &'a RawValue) -> Result<Cow<'a, str>> {
        match value.get() {
            "null" => Ok(Cow::default()),
            text if text.starts_with(['"', '[', '{']) => self.read::<String>(value, "text").map(Cow::Owned),
            text => Ok(text.into()),
        }
    }

    fn read<T: Deserialize<'a>>(&self, value: &'a RawValue, wanted: &str) -> Result<T> {
        serde_json::from_str(value.get()).map_err(|_| {
            let place = Place::line(self.0.file.as_str(), self.0.line_of(self.offset(value)));
            Error::new(format!("{wanted} is needed here")).at(place).help("save the file again from Tiled")
        })
    }

    fn element(&mut self, tag: &'a str, value: &RawValue, depth: usize) -> Result<Element<'a>> {
        self.0.element(tag, self.offset(value), depth)
    }

    fn offset(&self, value: &RawValue) -> usize {
        value.get().as_ptr().addr() - self.0.text.as_ptr().addr()
    }
}

fn is_color(text: &str) -> bool {
    text.strip_prefix('#').is_some_and(|digits| digits.len() == 8 && digits.bytes().all(|it| it.is_ascii_hexdigit()))
}

fn name_layer(mut layer: Element) -> Element {
    let kinds = ["objectgroup", "imagelayer", "group"];
    layer.tag = kinds.into_iter().find(|&tag| layer.get("type") == Some(tag)).unwrap_or("layer");
    layer
}
