//! Tiled's XML formats: `.tmx`, `.tsx` and `.tx`.

use std::borrow::Cow;

use roxmltree::{Node, ParsingOptions, StringStorage};
use thornwood_core::{Error, Place, Result};

use super::element::{Document, Element, MAX_ELEMENTS};

pub(super) fn parse<'a>(document: &mut Document<'a>) -> Result<Element<'a>> {
    let text = document.text.trim_start();
    let skipped = document.text.len() - text.len();
    let at_line = |line: usize| Place::line(document.file.as_str(), line);
    // Old maps name a DTD, which is harmless. Entities are not: a small file can expand without bound.
    if let Some(offset) = document.text.find("<!ENTITY") {
        return Err(Error::new("XML entities cannot be declared here").at(at_line(document.line_of(offset))));
    }
    // The white space between elements counts as nodes too.
    let options = ParsingOptions { allow_dtd: true, nodes_limit: 2 * MAX_ELEMENTS, ..ParsingOptions::default() };
    let tree = roxmltree::Document::parse_with_options(text, options).map_err(|cause| {
        use roxmltree::Error::{NodesLimitReached, UnclosedRootNode, UnexpectedEndOfStream};
        match cause {
            UnclosedRootNode | UnexpectedEndOfStream => Error::new("the file ends too early")
                .at(at_line(document.line_of(document.text.trim_end().len())))
                .help("it may have been cut short: save it again from Tiled"),
            NodesLimitReached => Error::new(format!("a file may hold {MAX_ELEMENTS} elements"))
                .at(at_line(0))
                .help("in the map's properties, set the tile layer format to CSV or Base64"),
            _ => Error::new(format!("this is not valid XML: {cause}"))
                .at(at_line(document.line_of(skipped) - 1 + cause.pos().row as usize))
                .help("mend this line, or save the file again from Tiled"),
        }
    })?;
    convert(document, tree.root_element(), skipped, 0)
}

fn convert<'a>(document: &mut Document<'a>, node: Node<'_, 'a>, skipped: usize, depth: usize) -> Result<Element<'a>> {
    let mut element = document.element(node.tag_name().name(), skipped + node.range().start, depth)?;
    element.attributes = node.attributes().map(|entry| (entry.name(), keep(entry.value_storage()))).collect();
    for child in node.children() {
        if child.is_element() {
            element.children.push(convert(document, child, skipped, depth + 1)?);
        } else if let Some(text) = child.text_storage().filter(|_| child.is_text() && element.children.is_empty()) {
            element.text += keep(text);
        }
    }
    Ok(element)
}

fn keep<'a>(text: &StringStorage<'a>) -> Cow<'a, str> {
    match text {
        StringStorage::Borrowed(text) => Cow::Borrowed(text),
        StringStorage::Owned(text) => Cow::Owned(text.to_string()),
    }
}
