//! Hands widgets to taffy, and reads back where they lie.

use glam::{Vec2, vec2};
use taffy::style_helpers::{FromLength, FromPercent, TaffyAuto, auto, length, percent};
use taffy::{AlignItems, AvailableSpace, FlexDirection, JustifyContent, NodeId, Size, Style, TaffyResult, TaffyTree};
use thornwood_core::Rect;

use super::parts::{GUTTER, Ruler};
use super::tree::{Kind, Node};
use super::{Alignment, Extent, Flow, Theme};

struct Flex<'a> {
    tree: TaffyTree<usize>,
    nodes: &'a [Node],
    theme: Theme,
    gutters: &'a [bool],
    /// Whether each widget can be made lower than its contents, since something in it scrolls or scales.
    yields: Vec<bool>,
    rects: Vec<Rect>,
}

/// Where each widget lies before any scrolling, in points.
pub(super) fn arrange(nodes: &[Node], ruler: &mut Ruler) -> TaffyResult<Vec<Rect>> {
    let rects = arrange_with(nodes, ruler, &vec![false; nodes.len()])?;
    // Only a box that overflows makes room for a scroll bar.
    let gutters: Vec<bool> = (0..nodes.len()).map(|index| overflow(nodes, &rects, index, &ruler.theme) > 0.0).collect();
    if gutters.contains(&true) { arrange_with(nodes, ruler, &gutters) } else { Ok(rects) }
}

/// How far a box can scroll.
pub(super) fn overflow(nodes: &[Node], rects: &[Rect], index: usize, theme: &Theme) -> f32 {
    let (node, bottom) = (&nodes[index], theme.inner(&nodes[index], rects[index]).max.y);
    let children = node.children.iter().filter(|_| node.layout.scroll);
    children.map(|&child| rects[child].max.y - bottom).fold(0.0, f32::max).floor()
}

fn arrange_with(nodes: &[Node], ruler: &mut Ruler, gutters: &[bool]) -> TaffyResult<Vec<Rect>> {
    let screen = ruler.painter.screen().size.as_vec2();
    let zoom = Theme::lens(screen).zoom;
    let mut yields = vec![false; nodes.len()];
    for (index, node) in nodes.iter().enumerate().rev() {
        let scales = matches!(node.kind, Kind::Image(_)) && node.layout.height == Extent::Auto;
        yields[index] = node.scrolls() || scales || node.children.iter().any(|&child| yields[child]);
    }
    let rects = vec![Rect::default(); nodes.len()];
    let mut flex = Flex { tree: TaffyTree::new(), nodes, theme: ruler.theme, gutters, yields, rects };
    for (index, node) in nodes.iter().enumerate().filter(|(_, node)| node.parent.is_none()) {
        let room = Rect::at(Vec2::ZERO, screen / zoom).grown(Vec2::splat(-node.layout.margin));
        let (root, size) = (flex.add(index, None)?, Size::from_lengths(room.size().x, room.size().y));
        let holder = Style { size, align_items: AlignItems::START, ..running(FlexDirection::Column, 0.0) };
        let holder = flex.tree.new_with_children(holder, &[root])?;
        let space = Size { width: room.size().x, height: room.size().y }.map(AvailableSpace::Definite);
        flex.tree.compute_layout_with_measure(holder, space, |inputs, _, index, style| {
            let measure = |_, space: Size<AvailableSpace>| {
                let most = space.width.into_option().unwrap_or(f32::INFINITY);
                let size = index.map_or(Vec2::ZERO, |index| ruler.measure(&nodes[*index], most));
                Size { width: size.x, height: size.y }
            };
            taffy::compute_leaf_layout(inputs, style, |_, _| 0.0, measure)
        })?;
        let (size, anchor) = (flex.tree.layout(root)?.size, node.layout.anchor);
        let size = vec2(size.width, size.height);
        let point = node.layout.at.map_or(room.min + room.size() * anchor, |at| at / zoom);
        flex.read(root, (point - size * anchor).min(room.max - size).max(room.min).round())?;
    }
    Ok(flex.rects)
}

fn running(flex_direction: FlexDirection, gap: f32) -> Style {
    Style { flex_direction, gap: length(gap), min_size: length(0.0), ..Style::default() }
}

impl Flex<'_> {
    fn extent<T: FromLength + FromPercent + TaffyAuto>(&self, extent: Extent) -> T {
        match extent {
            Extent::Auto => auto(),
            Extent::Points(points) => length(points),
            Extent::Em(ems) => length(ems * self.theme.text_size),
            Extent::Percent(hundredths) => percent(hundredths / 100.0),
        }
    }

    /// `within` is its parent's flow.
    fn add(&mut self, index: usize, within: Option<Flow>) -> TaffyResult<NodeId> {
        let (node, theme) = (&self.nodes[index], self.theme);
        let (layout, padding) = (node.layout, theme.padding_of(node));
        let gap = layout.gap.unwrap_or(theme.gap);
        let strip = match node.kind {
            Kind::Tabs(_) => theme.strip_height() + if node.children.is_empty() { 0.0 } else { gap },
            _ => 0.0,
        };
        let in_scroller = node.parent.is_some_and(|parent| self.nodes[parent].layout.scroll);
        let is_beside = matches!(within, Some(Flow::Row | Flow::Grid(_)));
        let shrinks = if is_beside {
            layout.width == Extent::Auto || layout.grow > 0.0
        } else {
            self.yields[index] && !in_scroller
        };
        let mut style = Style {
            size: Size { width: self.extent(layout.width), height: self.extent(layout.height) },
            max_size: Size { width: self.extent(layout.max_width), height: auto() },
            padding: taffy::Rect {
                left: length(padding.x),
                right: length(padding.x + if self.gutters[index] { GUTTER } else { 0.0 }),
                top: length(padding.y + strip),
                bottom: length(padding.y),
            },
            flex_grow: layout.grow,
            flex_shrink: f32::from(shrinks),
            align_items: match layout.align {
                Alignment::Start => AlignItems::START,
                Alignment::Center => AlignItems::CENTER,
                Alignment::End => AlignItems::END,
                Alignment::Fill => AlignItems::STRETCH,
            },
            // What overflows must do so at the end, where scrolling can reach it.
            justify_content: match layout.justify {
                Alignment::Start => JustifyContent::START,
                Alignment::Center => JustifyContent::SAFE_CENTER,
                Alignment::End => JustifyContent::SAFE_END,
                Alignment::Fill => JustifyContent::SPACE_BETWEEN,
            },
            ..running(if layout.flow == Flow::Row { FlexDirection::Row } else { FlexDirection::Column }, gap)
        };
        if layout.min_width != Extent::Auto {
            style.min_size.width = self.extent(layout.min_width);
        }
        if layout.max_width == Extent::Auto && !is_beside {
            style.max_size.width = percent(1.0);
        }
        if matches!(within, Some(Flow::Grid(_))) {
            (style.flex_grow, style.flex_basis) = (1.0, percent(1.0));
            style.flex_shrink = 1.0;
        } else if is_beside && layout.grow > 0.0 && layout.width == Extent::Auto {
            // Neighbours that grow come out as wide as each other.
            style.flex_basis = percent(0.0);
        }
        if node.parent.is_some_and(|parent| matches!(self.nodes[parent].kind, Kind::Tabs(_))) {
            style.flex_grow = 1.0;
        }
        let mut children: Vec<NodeId> =
            node.children.iter().map(|&child| self.add(child, Some(layout.flow))).collect::<TaffyResult<_>>()?;
        if let Flow::Grid(columns) = layout.flow {
            let columns = usize::from(columns.max(1));
            children =
                children.chunks(columns).map(|cells| self.grid_row(cells, columns, gap)).collect::<TaffyResult<_>>()?;
        }
        let id = self.tree.new_with_children(style, &children)?;
        self.tree.set_node_context(id, Some(index)).map(|()| id)
    }

    /// Each cell gets a holder with no padding, so that all come out as wide, and a short last row keeps its columns.
    fn grid_row(&mut self, cells: &[NodeId], columns: usize, gap: f32) -> TaffyResult<NodeId> {
        let holder = Style { flex_grow: 1.0, flex_basis: percent(0.0), ..running(FlexDirection::Row, 0.0) };
        let holders = (0..columns)
            .map(|column| self.tree.new_with_children(holder.clone(), cells.get(column..=column).unwrap_or_default()));
        let holders = holders.collect::<TaffyResult<Vec<_>>>()?;
        self.tree
            .new_with_children(Style { flex_shrink: 0.0, flex_grow: 1.0, ..running(FlexDirection::Row, gap) }, &holders)
    }

    fn read(&mut self, id: NodeId, origin: Vec2) -> TaffyResult<()> {
        let layout = self.tree.layout(id)?;
        let corner = origin + vec2(layout.location.x, layout.location.y);
        if let Some(&index) = self.tree.get_node_context(id) {
            self.rects[index] = Rect::at(corner, vec2(layout.size.width, layout.size.height));
        }
        self.tree.children(id)?.into_iter().try_for_each(|child| self.read(child, corner))
    }
}
