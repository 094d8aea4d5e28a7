use glam::Vec2;
use thornwood_core::assets::{Handle, Picture};
use thornwood_core::draw::Color;
use thornwood_core::{Place, Rect};

use super::Properties;
use super::tile::Placed;
use crate::grid::CellMap;

/// One layer of a map. What its groups do to its visibility, tint, offset and parallax is already worked in.
#[derive(Clone, Debug, PartialEq)]
pub struct Layer {
    /// Its name.
    pub name: String,
    /// Its class, or nothing.
    pub class: String,
    /// Its custom properties.
    pub properties: Properties,
    /// The group that it is in, as an index into [`Map::layers`](super::Map::layers).
    pub group: Option<usize>,
    /// Whether it is drawn. A hidden layer still gives terrain and spawns objects.
    pub visible: bool,
    /// A colour to multiply by. Its alpha holds the layer's opacity.
    pub tint: Color,
    /// How far it is moved, in pixels.
    pub offset: Vec2,
    /// How fast it scrolls: 1 with the camera, 0 not at all.
    pub parallax: Vec2,
    pub(super) content: Content,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Content {
    Tiles(CellMap<Placed>),
    Objects {
        objects: Vec<Object>,
        scenery: Vec<Scenery>,
        /// Whether Tiled draws them from the top of the map down, rather than in the order of the file.
        is_top_down: bool,
    },
    Image {
        picture: Handle<Picture>,
        repeat: [bool; 2],
    },
    /// A group, or an image layer with no image.
    Nothing,
}

/// A tile object, ready to draw. Its layer's offset is left out.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Scenery {
    pub tile: usize,
    pub corners: [Vec2; 4],
    pub bounds: Rect,
    pub opacity: f32,
    /// Whether a prefab stands in for it during play.
    pub has_class: bool,
}

impl Layer {
    /// Its objects, in the order of the file. Only an object layer has any.
    pub fn objects(&self) -> &[Object] {
        match &self.content {
            Content::Objects { objects, .. } => objects,
            _ => &[],
        }
    }

    pub(super) fn cells(&self) -> Option<&CellMap<Placed>> {
        match &self.content {
            Content::Tiles(cells) => Some(cells),
            _ => None,
        }
    }
}

/// One object of an object layer, with its template worked in. Its geometry is in world pixels.
#[derive(Clone, Debug)]
pub struct Object {
    /// The number that Tiled gave it.
    pub id: u32,
    /// Its name, or nothing.
    pub name: String,
    /// Its class, or else its tile's, or nothing. This names the prefab that it spawns.
    pub class: String,
    /// Its custom properties.
    pub properties: Properties,
    /// What kind of object it is.
    pub shape: ObjectShape,
    /// Its corners, or its one point. An ellipse has those of the box round it.
    pub outline: Vec<Vec2>,
    /// The smallest upright rectangle round its outline.
    pub bounds: Rect,
    /// Where it is written.
    pub place: Place,
}

/// What kind of thing an [`Object`] is.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum ObjectShape {
    /// A rectangle, or a capsule.
    #[default]
    Rectangle,
    /// An ellipse.
    Ellipse,
    /// A point.
    Point,
    /// A closed polygon.
    Polygon,
    /// An open line.
    Polyline,
    /// A box of text. It is not drawn.
    Text(String),
    /// A tile, as an index into [`Map::tiles`](super::Map::tiles).
    Tile(usize),
}

impl Object {
    /// Whether `point` is inside. Nothing is inside a point or a line.
    pub fn contains(&self, point: Vec2) -> bool {
        match (&self.shape, self.outline.as_slice()) {
            (ObjectShape::Point | ObjectShape::Polyline, _) => false,
            (ObjectShape::Ellipse, &[a, b, c, d]) => {
                let (across, down, from_center) = ((b - a) / 2.0, (d - a) / 2.0, point - (a + c) / 2.0);
                let scaled = Vec2::new(from_center.perp_dot(down), across.perp_dot(from_center));
                (scaled / across.perp_dot(down)).length_squared() <= 1.0
            }
            (_, outline) => {
                let crosses = |&(a, b): &(&Vec2, &Vec2)| {
                    (a.y > point.y) != (b.y > point.y) && point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x)
                };
                outline.iter().zip(outline.iter().cycle().skip(1)).filter(crosses).count() % 2 == 1
            }
        }
    }
}

/// Where an object is written does not count.
impl PartialEq for Object {
    fn eq(&self, other: &Self) -> bool {
        (self.id, &self.name, &self.class, &self.properties, &self.shape, &self.outline)
            == (other.id, &other.name, &other.class, &other.properties, &other.shape, &other.outline)
    }
}
