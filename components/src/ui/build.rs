use std::ops::RangeInclusive;

use glam::{Vec2, vec2};
use thornwood_core::assets::{Handle, Picture};
use thornwood_core::draw::Color;
use thornwood_core::hecs::{Component, Entity, EntityBuilder, World};
use thornwood_core::text::Align;
use thornwood_core::{Name, Result};

use super::*;
use crate::hierarchy::attach;

/// A widget and its children, ready for [`UiExt::show`].
///
/// ```
/// # use thornwood_components::ui::Ui;
/// let inn = Ui::panel([
///     Ui::heading("Stay the night?"),
///     Ui::row([Ui::button("yes", "Yes").autofocus(), Ui::button("no", "No")]),
/// ]);
/// ```
#[must_use = "a widget appears only if it is shown"]
pub struct Ui {
    components: EntityBuilder,
    layout: Layout,
    children: Vec<Self>,
}

impl Ui {
    /// A widget made of any component, such as a [`Slider`] with every field given.
    pub fn new(component: impl Component) -> Self {
        Self::column([]).with(component)
    }

    /// Children, one under another.
    pub fn column(children: impl IntoIterator<Item = Self>) -> Self {
        Self { components: EntityBuilder::new(), layout: Layout::default(), children: children.into_iter().collect() }
    }

    /// Children, side by side.
    pub fn row(children: impl IntoIterator<Item = Self>) -> Self {
        Self::column(children).layout(|layout| layout.flow = Flow::Row)
    }

    /// Children, in rows of so many `columns`.
    pub fn grid(columns: u8, children: impl IntoIterator<Item = Self>) -> Self {
        Self::column(children).layout(|layout| layout.flow = Flow::Grid(columns))
    }

    /// A column in a frame.
    pub fn panel(children: impl IntoIterator<Item = Self>) -> Self {
        Self::column(children).with(Panel::default())
    }

    /// Empty room that pushes its neighbours apart.
    pub fn spacer() -> Self {
        Self::column([]).grow()
    }

    /// Ordinary text.
    pub fn label(text: impl Into<Text>) -> Self {
        Self::text(text, Role::Body)
    }

    /// A small, quiet remark.
    pub fn note(text: impl Into<Text>) -> Self {
        Self::text(text, Role::Note)
    }

    /// The name of a panel or a page.
    pub fn heading(text: impl Into<Text>) -> Self {
        Self::text(text, Role::Heading)
    }

    /// Text in any of the theme's styles.
    pub fn text(text: impl Into<Text>, role: Role) -> Self {
        Self::new(Label { text: text.into(), role, ..Label::default() })
    }

    /// The first frame of a picture.
    pub fn image(image: impl Into<Handle<Picture>>) -> Self {
        Self::new(Image { image: image.into(), frame: 0, tint: Color::WHITE })
    }

    /// A button.
    pub fn button(key: &str, text: impl Into<Text>) -> Self {
        Self::new(Button { text: text.into(), ..Button::default() }).named(key)
    }

    /// A switch.
    pub fn toggle(key: &str, text: impl Into<Text>, on: bool) -> Self {
        Self::new(Toggle { text: text.into(), on }).named(key)
    }

    /// A slider.
    pub fn slider(key: &str, text: impl Into<Text>, value: f32, range: RangeInclusive<f32>, step: f32) -> Self {
        let (min, max) = range.into_inner();
        Self::new(Slider { text: text.into(), value, min, max, step, readout: Text::default() }).named(key)
    }

    /// One of a few options.
    pub fn stepper<T: Into<Text>>(
        key: &str,
        text: impl Into<Text>,
        options: impl IntoIterator<Item = T>,
        selected: usize,
    ) -> Self {
        let options = options.into_iter().map(Into::into).collect();
        Self::new(Stepper { text: text.into(), options, selected }).named(key)
    }

    /// A gauge.
    pub fn bar(text: impl Into<Text>, value: f32, max: f32) -> Self {
        Self::new(Bar { text: text.into(), value, max, color: None })
    }

    /// Rows that scroll.
    pub fn list(key: &str, rows: impl IntoIterator<Item = impl Into<Row>>) -> Self {
        Self::new(List { rows: rows.into_iter().collect(), selected: 0 }).named(key)
    }

    /// Tabs, each with its page.
    pub fn tabs(key: &str, pages: impl IntoIterator<Item = (impl Into<Text>, Self)>) -> Self {
        let (tabs, pages): (_, Vec<_>) = pages.into_iter().map(|(tab, page)| (tab.into(), page)).unzip();
        Self::column(pages).with(Tabs { tabs, selected: 0 }).named(key)
    }

    /// A line to type in.
    pub fn text_field(key: &str, text: impl Into<Text>, value: &str) -> Self {
        Self::new(TextField { text: text.into(), value: value.to_owned(), ..TextField::default() }).named(key)
    }

    /// Adds any component.
    pub fn with(mut self, component: impl Component) -> Self {
        self.components.add(component);
        self
    }

    /// Changes its component of type `T`, if it has one.
    pub fn change<T: Component>(mut self, change: impl FnOnce(&mut T)) -> Self {
        self.components.get_mut::<&mut T>().map(change);
        self
    }

    /// Changes its [`Layout`].
    pub fn layout(mut self, change: impl FnOnce(&mut Layout)) -> Self {
        change(&mut self.layout);
        self
    }

    /// Adds children.
    pub fn children(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.children.extend(children);
        self
    }

    /// Gives it a key.
    pub fn named(self, key: &str) -> Self {
        self.with(Name::new(key))
    }

    /// Gives it a hint.
    pub fn tooltip(self, text: impl Into<Text>) -> Self {
        self.with(Tooltip(text.into()))
    }

    /// Greys it unless `enabled`.
    pub fn enabled(self, enabled: bool) -> Self {
        if enabled { self } else { self.with(Disabled) }
    }

    /// Sets how much a button stands out.
    pub fn emphasis(self, emphasis: Emphasis) -> Self {
        self.change(|button: &mut Button| button.emphasis = emphasis)
    }

    /// Sets the text at a button's right end.
    pub fn detail(self, detail: impl Into<Text>) -> Self {
        self.change(|button: &mut Button| button.detail = detail.into())
    }

    /// Colours a label or a bar.
    pub fn color(self, color: Color) -> Self {
        self.change(|label: &mut Label| label.color = Some(color)).change(|bar: &mut Bar| bar.color = Some(color))
    }

    /// Centres a label's lines, or else the children across the flow.
    pub fn centered(self) -> Self {
        self.change(|label: &mut Label| label.align = Align::Center).layout(|layout| layout.align = Alignment::Center)
    }

    /// Sets its width: a number of points, or any [`Extent`].
    pub fn width(self, width: impl Into<Extent>) -> Self {
        self.layout(|layout| layout.width = width.into())
    }

    /// Sets its height.
    pub fn height(self, height: impl Into<Extent>) -> Self {
        self.layout(|layout| layout.height = height.into())
    }

    /// Gives it a share of the room that is left over.
    pub fn grow(self) -> Self {
        self.layout(|layout| layout.grow = 1.0)
    }

    /// Sets the space between its children.
    pub fn gap(self, points: f32) -> Self {
        self.layout(|layout| layout.gap = Some(points))
    }

    /// Sets the space inside its edges.
    pub fn padding(self, across: f32, down: f32) -> Self {
        self.layout(|layout| layout.padding = Some(vec2(across, down)))
    }

    /// Sets where its children lie along the flow.
    pub fn justify(self, justify: Alignment) -> Self {
        self.layout(|layout| layout.justify = justify)
    }

    /// Lets children that do not fit scroll.
    pub fn scroll(self) -> Self {
        self.layout(|layout| layout.scroll = true)
    }

    /// Gives it the focus while nothing else has it.
    pub fn autofocus(self) -> Self {
        self.layout(|layout| layout.autofocus = true)
    }

    /// Leaves the keys and the pad to the game.
    pub fn pointer_only(self) -> Self {
        self.layout(|layout| layout.pointer_only = true)
    }

    /// Puts it at a side or a corner of the screen: (0, 0) is the top left, and (1, 1) the bottom right.
    pub fn anchor(self, x: f32, y: f32) -> Self {
        self.layout(|layout| layout.anchor = vec2(x, y))
    }

    /// Puts its anchor at a point of the screen, in virtual pixels.
    pub fn at(self, point: Vec2) -> Self {
        self.layout(|layout| layout.at = Some(point))
    }

    /// Puts it in front, and dims and blocks all behind it.
    pub fn modal(self) -> Self {
        self.layout(|layout| (layout.modal, layout.layer) = (true, layout.layer.max(100)))
    }

    /// Names it. If it has another key already, a box round it takes the name and its place on the screen.
    pub(super) fn under(self, name: &str) -> Self {
        if self.components.get::<&Name>().is_none_or(|key| *key == name) {
            return self.named(name);
        }
        let Layout { width, height, anchor, at, margin, layer, modal, .. } = self.layout;
        let layout = Layout { width, height, anchor, at, margin, layer, modal, ..Layout::default() };
        Self { layout, ..Self::column([self.width(Extent::Auto).height(Extent::Auto).grow()]) }.named(name)
    }

    pub(super) fn spawn(mut self, world: &mut World) -> Result<Entity> {
        if !self.components.has::<Layout>() {
            self.components.add(self.layout);
        }
        let entity = world.spawn(self.components.build());
        for child in self.children {
            let child = child.spawn(world)?;
            attach(world, child, entity)?;
        }
        Ok(entity)
    }
}
