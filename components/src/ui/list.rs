//! Scrolls a list by its first visible row, so that no other row is ever measured.

use glam::vec2;
use thornwood_core::Rect;

use super::parts::{GUTTER, Ruler, Run};
use super::{Role, Row};

/// A list is as high as this many rows, unless its layout says otherwise.
pub(super) const ROWS_WANTED: usize = 6;

/// How far something has scrolled.
#[derive(Clone, Copy, Default)]
pub(super) struct Scroll {
    /// A list's first visible row.
    pub row: usize,
    /// How many points of that row, or of a box's contents, are above the top.
    pub offset: f32,
    /// The row that was last brought into view.
    pub revealed: Option<usize>,
}

impl Ruler<'_> {
    /// The height of a row of a list whose inside is `width` wide.
    pub fn row_height(&mut self, row: &Row, width: f32) -> f32 {
        let (inset, style) = (self.theme.inset() * 0.75, self.theme.style(Role::Body));
        self.size_with_detail(&row.text, &row.detail, style, width - GUTTER - 2.0 * inset.x).y + 2.0 * inset.y
    }

    pub fn row_runs(&mut self, row: &Row, rect: Rect) -> Vec<Run> {
        let (area, style) = (rect.grown(-self.theme.inset() * 0.75), self.theme.style(Role::Body));
        self.runs_with_detail(&row.text, &row.detail, area, style)
    }

    /// Brings `selected` into view if it is new, keeps the scroll within the rows, and places those that show.
    pub fn place_rows(
        &mut self,
        rows: &[Row],
        selected: usize,
        inner: Rect,
        scroll: &mut Scroll,
    ) -> Vec<(usize, Rect)> {
        let Some(last) = rows.len().checked_sub(1) else { return Vec::new() };
        let (room, selected) = (inner.size(), selected.min(last));
        let mut height = |row: usize| self.row_height(&rows[row], room.x).max(1.0);
        let mut settle = |scroll: &mut Scroll| {
            scroll.row = scroll.row.min(last);
            while scroll.row < last && scroll.offset >= height(scroll.row) {
                scroll.offset -= height(scroll.row);
                scroll.row += 1;
            }
            let (mut bottom, mut next) = (-scroll.offset, scroll.row);
            while bottom < room.y && next <= last {
                (bottom, next) = (bottom + height(next), next + 1);
            }
            scroll.offset -= (room.y - bottom).max(0.0);
            while scroll.row > 0 && scroll.offset < 0.0 {
                scroll.row -= 1;
                scroll.offset += height(scroll.row);
            }
            scroll.offset = scroll.offset.max(0.0);
            let mut top = inner.min.y - scroll.offset;
            let place = |row| {
                let rect = (top < inner.max.y)
                    .then(|| Rect::at(vec2(inner.min.x, top), vec2(room.x - GUTTER, height(row))))?;
                top = rect.max.y;
                Some((row, rect))
            };
            (scroll.row..=last).map_while(place).collect::<Vec<_>>()
        };
        let placed = settle(scroll);
        let shows = |&(row, rect): &(usize, Rect)| row == selected && inner.intersection(rect) == rect;
        if scroll.revealed.replace(selected) == Some(selected) || placed.iter().any(shows) {
            return placed;
        }
        // It goes to the top if it was above, and otherwise to the bottom.
        let was_above = selected <= scroll.row;
        (scroll.row, scroll.offset) = (selected, 0.0);
        let at_top = settle(scroll);
        let below = at_top.iter().find(|(row, _)| *row == selected).map_or(0.0, |(_, rect)| inner.max.y - rect.max.y);
        if was_above || below <= 0.0 {
            return at_top;
        }
        scroll.offset -= below;
        settle(scroll)
    }
}
