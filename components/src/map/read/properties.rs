use thornwood_core::assets::relative_to;
use thornwood_core::{Error, Result};

use super::element::{Element, parse_color, parse_flag};
use crate::map::properties::Entry;
use crate::map::{Properties, Property};

const TYPES: [&str; 9] = ["string", "bool", "int", "float", "color", "file", "object", "class", "list"];

impl Element<'_> {
    /// This element's custom properties, laid over `base`.
    pub fn properties_over(&self, mut base: Properties) -> Result<Properties> {
        let entry = |property: &Element| {
            let name = property.get("name").unwrap_or_default().to_owned();
            let value = property.value().map_err(|error| error.context(format!("in the property `{name}`")))?;
            Ok(Entry { name, value, file: property.file, line: property.line })
        };
        base.lay(self.all("properties").flat_map(|list| list.all("property")).map(entry).collect::<Result<_>>()?);
        Ok(base)
    }

    pub fn properties(&self) -> Result<Properties> {
        self.properties_over(Properties::default())
    }

    fn value(&self) -> Result<Property> {
        // Text of several lines is written inside the element.
        let (kind, text) = (self.get("type").unwrap_or("string"), self.get("value").unwrap_or(&self.text));
        let word = text.trim();
        let number = if word.is_empty() { "0" } else { word };
        let value = match kind {
            "string" => Some(Property::Text(text.to_owned())),
            "bool" => parse_flag(number).map(Property::Bool),
            "int" => number.parse().ok().map(Property::Int),
            "float" => number.parse().ok().filter(|value: &f64| value.is_finite()).map(Property::Float),
            "color" if word.is_empty() => Some(Property::Color(None)),
            "color" => parse_color(word).map(Some).map(Property::Color),
            "file" if word.is_empty() => Some(Property::File(String::new())),
            // A path that leads outside the assets stays as written, and fails if anything loads it.
            "file" => Some(Property::File(relative_to(&self.file, text).unwrap_or_else(|_| text.to_owned()))),
            "object" => number.parse().ok().map(Property::Object),
            "class" => Some(Property::Class(self.properties()?)),
            "list" => Some(Property::List(self.all("item").map(Self::value).collect::<Result<_>>()?)),
            _ => return Err(Error::unknown("type", kind, TYPES).at(self.place())),
        };
        value.ok_or_else(|| self.error(format!("`{text:.40}` is not a valid {kind}")).help("change its value or type"))
    }
}
