use glam::{Vec2, vec2};
use thornwood_core::assets::relative_to;
use thornwood_core::{Rect, Result};

use super::Reader;
use super::element::{Document, Element, parse_number};
use super::tileset::Numbering;
use crate::map::layer::{Content, Scenery};
use crate::map::tile::{Placed, rect_around, turn_of};
use crate::map::{Object, ObjectShape, Properties};

/// How many bytes of templates a map's objects may copy, since each gets its own points and properties.
const MAX_TEMPLATE_BYTES: usize = 64 << 20;

/// An object as it is written, which may serve as another's template.
#[derive(Clone, Default)]
pub(super) struct Draft {
    name: String,
    class: String,
    properties: Properties,
    shape: ObjectShape,
    points: Vec<Vec2>,
    tile: Placed,
    size: Vec2,
    degrees: f32,
    hidden: bool,
    transparency: f32,
}

impl Draft {
    /// This draft with all that `element` says laid on top.
    fn overlaid(mut self, element: &Element, numbering: &Numbering) -> Result<Self> {
        if let Some(number) = element.whole("gid", 0..=u32::MAX)? {
            self.tile = numbering.place(number).map_err(|error| error.at(element.place()))?;
        }
        for child in &element.children {
            self.shape = match child.tag {
                "ellipse" => ObjectShape::Ellipse,
                "point" => ObjectShape::Point,
                "polygon" => ObjectShape::Polygon,
                "polyline" => ObjectShape::Polyline,
                "text" => ObjectShape::Text(child.text.to_string()),
                _ => continue,
            };
            let point = |text: &str| {
                let point = text.split_once(',').and_then(|(x, y)| Some(vec2(parse_number(x)?, parse_number(y)?)));
                point.ok_or_else(|| child.error(format!("`{text:.40}` is not a point such as `16,-8`")))
            };
            self.points =
                child.get("points").unwrap_or_default().split_whitespace().map(point).collect::<Result<_>>()?;
        }
        Ok(Self {
            name: element.get("name").map_or(self.name, String::from),
            class: element.class().map_or(self.class, |class| class.trim().to_owned()),
            properties: element.properties_over(self.properties)?,
            size: element.pair(["width", "height"], self.size)?,
            degrees: element.number("rotation")?.unwrap_or(self.degrees),
            hidden: element.flag("visible")?.map_or(self.hidden, |visible| !visible),
            transparency: element.number("opacity")?.map_or(self.transparency, |opacity| 1.0 - opacity),
            ..self
        })
    }
}

impl Reader<'_, '_> {
    pub(super) fn objects(&mut self, layer: &Element, offset: Vec2, numbering: &Numbering) -> Result<Content> {
        let (mut objects, mut scenery) = (Vec::new(), Vec::new());
        for element in layer.all("object") {
            let template = match element.get("template") {
                Some(source) => self.template(element, source).map_err(|error| error.at(element.place()))?,
                None => Draft::default(),
            };
            let mut draft = template.overlaid(element, numbering)?;
            let written_at = element.pair(["x", "y"], Vec2::ZERO)?;
            let (origin, turn) = (self.projection.object_point(written_at), turn_of(draft.degrees));
            let turned = |point: Vec2| origin + turn.rotate(point - origin);
            let outline: Vec<Vec2> = if let Some(index) = draft.tile.index() {
                let tile = &self.tiles[index];
                let size = Vec2::select(draft.size.cmpeq(Vec2::ZERO), tile.source.size(), draft.size);
                let area = Rect::at(origin - tile.style.anchor * size, size);
                let corners = draft.tile.corners(tile, area, self.projection.is_hexagonal()).map(turned);
                draft.shape = ObjectShape::Tile(index);
                if draft.class.is_empty() {
                    draft.class.clone_from(&tile.class);
                }
                let (opacity, has_class) = (1.0 - draft.transparency, !draft.class.is_empty());
                let drawn = Scenery { tile: index, corners, bounds: rect_around(corners), opacity, has_class };
                scenery.extend((!draft.hidden).then_some((origin.y, drawn)));
                corners.map(|corner| corner + offset).into()
            } else {
                let points = match draft.shape {
                    ObjectShape::Polygon | ObjectShape::Polyline if !draft.points.is_empty() => draft.points,
                    ObjectShape::Point => vec![Vec2::ZERO],
                    _ => Rect::at(Vec2::ZERO, draft.size).corners().into(),
                };
                points.into_iter().map(|at| turned(self.projection.object_point(written_at + at)) + offset).collect()
            };
            let Draft { name, class, properties, shape, .. } = draft;
            let (id, bounds) = (element.whole("id", 0..=u32::MAX)?.unwrap_or(0), rect_around(outline.iter().copied()));
            objects.push(Object { id, name, class, properties, shape, outline, bounds, place: element.place() });
        }
        let is_top_down = layer.choice("draworder", &[("topdown", true), ("index", false)])?.unwrap_or(true);
        if is_top_down {
            scenery.sort_by(|(a, _), (b, _)| a.total_cmp(b));
        }
        Ok(Content::Objects { objects, scenery: scenery.into_iter().map(|(_, drawn)| drawn).collect(), is_top_down })
    }

    fn template(&mut self, from: &Element, source: &str) -> Result<Draft> {
        let name = relative_to(&from.file, source)?;
        if !self.templates.contains_key(&name) {
            let file = self.loading.locate(&name)?;
            let text = self.loading.text(&file)?;
            let root = Document::parse(&file, &text, "template")?;
            let object = root.child("object").ok_or_else(|| root.missing("object"))?;
            let draft = Draft::default().overlaid(object, &self.tilesets(&root)?)?;
            self.templates.insert(name.clone(), (draft, text.len()));
        }
        let (draft, bytes) = &self.templates[&name];
        self.template_bytes += bytes;
        if self.template_bytes > MAX_TEMPLATE_BYTES {
            return Err(from.error(format!("a map's objects may use {} MiB of templates", MAX_TEMPLATE_BYTES >> 20)));
        }
        Ok(draft.clone())
    }
}
