use std::sync::LazyLock;

use glam::Vec2;
use serde::{Deserialize, Serialize};
use thornwood_core::assets::Sheet;
use thornwood_core::ecs::Cx;
use thornwood_core::{Name, Result};

use crate::animate::Sheets;
use crate::{Animate, Movable, Position, Render, Swung};

/// Picks the clip of an [`Animate`] from what the entity does (`"poses"`): `idle`, `walk` or `attack`.
///
/// A clip such as `walk_left` is used if the sheet has it, and plain `walk` if not. A clip that plays once is left to
/// end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Poses {
    /// The way that it looks.
    pub facing: Facing,
}

/// One of four directions on the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Facing {
    /// Towards the player.
    #[default]
    Down,
    /// Away from the player.
    Up,
    /// To the left.
    Left,
    /// To the right.
    Right,
}

impl Facing {
    /// The facing after turning towards `direction`. Near a diagonal it keeps this one, so that it does not flicker.
    pub fn turned_to(self, direction: Vec2) -> Self {
        let across = if direction.x < 0.0 { Self::Left } else { Self::Right };
        let along = if direction.y < 0.0 { Self::Up } else { Self::Down };
        let Vec2 { x, y } = direction.abs();
        match self {
            _ if direction == Vec2::ZERO => self,
            _ if self == along && y * 1.2 >= x || self == across && x * 1.2 >= y => self,
            _ if x >= y => across,
            _ => along,
        }
    }
}

#[derive(Clone, Copy)]
enum Pose {
    Idle,
    Walk,
    Attack,
}

impl Pose {
    fn clip(self, facing: Facing, sheet: &Sheet) -> Option<Name> {
        static NAMES: LazyLock<[[Name; 5]; 3]> = LazyLock::new(|| {
            let suffixes = ["_down", "_up", "_left", "_right", ""];
            ["idle", "walk", "attack"].map(|pose| suffixes.map(|suffix| Name::new(&format!("{pose}{suffix}"))))
        });
        let names = &NAMES[self as usize];
        [names[facing as usize], names[4]].into_iter().find(|&name| sheet.clip(name).is_some())
    }
}

pub(crate) fn poses(cx: &mut Cx) -> Result<()> {
    let sheets = cx.scratch.get::<Sheets>();
    sheets.clear();
    for swing in cx.events.read::<Swung>() {
        let Ok((poses, animate, render)) =
            cx.world.query_one_mut::<(&mut Poses, &mut Animate, &Render)>(swing.attacker)
        else {
            continue;
        };
        poses.facing = poses.facing.turned_to(swing.direction);
        if let Some(clip) = Pose::Attack.clip(poses.facing, sheets.get(render.image, cx.assets)?) {
            animate.restart(clip);
        }
    }
    for (poses, animate, render, position, movable) in
        cx.world.query_mut::<(&mut Poses, &mut Animate, &Render, &Position, Option<&Movable>)>()
    {
        // The animation system reports a missing sheet, once.
        let Ok(sheet) = sheets.get(render.image, cx.assets) else { continue };
        if !animate.has_ended() && sheet.clip(animate.clip()).is_some_and(|clip| !clip.loops) {
            continue;
        }
        let heading = movable.and_then(Movable::heading).unwrap_or(**position - position.start());
        poses.facing = poses.facing.turned_to(heading);
        let walk = Pose::Walk.clip(poses.facing, sheet).filter(|_| heading != Vec2::ZERO);
        if let Some(clip) = walk.or_else(|| Pose::Idle.clip(poses.facing, sheet)) {
            animate.play(clip);
        }
    }
    Ok(())
}
