use std::sync::Arc;

use swash::proxy::CharmapProxy;
use swash::{CacheKey, FontDataRef, FontRef, StringId, Style, tag_from_bytes};

use crate::assets::{Asset, Loading, Media};
use crate::{Error, Result};

pub(super) type FontBytes = Arc<dyn AsRef<[u8]> + Send + Sync>;

pub(super) const REGULAR: u16 = 400;
pub(super) const BOLD: u16 = 700;
const MAX_FACES: usize = 256;

/// A TrueType or OpenType file (`.ttf`, `.otf`, `.ttc`), static or variable.
pub struct Font {
    pub(super) faces: Vec<Arc<Face>>,
}

/// One weight and slant of one family.
pub(super) struct Face {
    pub family: String,
    pub weight: u16,
    pub italic: bool,
    /// Whether `weight` is a setting of a variable font.
    pub variable: bool,
    pub shaping: harfrust::Font,
    bytes: FontBytes,
    offset: u32,
    key: CacheKey,
    charmap: CharmapProxy,
}

impl Font {
    /// Reads the bytes of a font file.
    pub fn decode(bytes: impl AsRef<[u8]> + Send + Sync + 'static) -> Result<Self> {
        Self::from_shared(Arc::new(bytes))
    }

    pub(super) fn from_shared(bytes: FontBytes) -> Result<Self> {
        let count = FontDataRef::new((*bytes).as_ref()).map(|file| file.len()).ok_or_else(|| {
            Error::new("this is not a font that can be read").help("use a .ttf, .otf or .ttc file; convert WOFF first")
        })?;
        let faces: Option<Vec<_>> = (0..count.min(MAX_FACES)).map(|index| Face::all_weights(&bytes, index)).collect();
        let faces = faces.filter(|faces| !faces.is_empty());
        Ok(Self { faces: faces.ok_or_else(|| Error::new("this font is cut short or damaged"))?.concat() })
    }
}

impl Asset for Font {
    type Role = Media;
    const KIND: &'static str = "font";

    fn load(loading: &mut Loading) -> Result<Self> {
        Self::decode(loading.bytes(&loading.name())?)
    }
}

impl Face {
    /// The face at `index`: once if it is static, and as both regular and bold if it is variable.
    fn all_weights(bytes: &FontBytes, index: usize) -> Option<Vec<Arc<Self>>> {
        let font = FontRef::from_index((**bytes).as_ref(), index).filter(is_whole)?;
        let shaping = harfrust::Font::new(bytes.clone(), index as u32).filter(|font| font.units_per_em() > 0)?;
        let name = |id| font.localized_strings().find_by_id(id, Some("en")).map(|name| name.to_string());
        let family = name(StringId::TypographicFamily).or_else(|| name(StringId::Family));
        let face = |weight: u16, variable: bool| {
            let key = CacheKey::new();
            Arc::new(Self {
                family: family.clone().unwrap_or_else(|| format!("unnamed {}", key.value())),
                weight,
                italic: font.attributes().style() != Style::Normal,
                variable,
                shaping: shaping.instance_builder().variations([("wght", f32::from(weight))]).build(),
                bytes: bytes.clone(),
                offset: font.offset,
                key,
                charmap: CharmapProxy::from_font(&font),
            })
        };
        Some(match font.variations().find_by_tag(tag_from_bytes(b"wght")) {
            Some(axis) => [REGULAR, BOLD]
                .map(|weight| face(f32::from(weight).max(axis.min_value()).min(axis.max_value()) as u16, true))
                .into(),
            None => vec![face(font.attributes().weight().0, false)],
        })
    }

    /// Differs between any two faces, and so between two loads of one file.
    pub fn id(&self) -> u64 {
        self.key.value()
    }

    pub fn outlines(&self) -> FontRef<'_> {
        FontRef { data: (*self.bytes).as_ref(), offset: self.offset, key: self.key }
    }

    pub fn has(&self, letter: char) -> bool {
        self.charmap.materialize(&self.outlines()).map(letter) != 0
    }
}

/// Whether the tables that text needs are listed, and every listed table lies within the file.
fn is_whole(font: &FontRef) -> bool {
    let directory = font.data.get(font.offset as usize..).unwrap_or_default();
    let Some(&[.., high, low]) = directory.first_chunk::<6>() else { return false };
    let records = directory.get(12..12 + 16 * usize::from(u16::from_be_bytes([high, low])));
    let present = |tag: &[u8; 4]| font.table(tag_from_bytes(tag)).is_some();
    [b"cmap", b"head", b"hmtx", b"maxp"].into_iter().all(present)
        && records.is_some_and(|records| records.as_chunks().0.iter().step_by(4).all(present))
}
