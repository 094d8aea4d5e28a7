//! Checks a ggrs message before ggrs sees it, since ggrs panics on lengths and numbers that it does not expect.

use std::time::SystemTime;

use serde::Deserialize;

use crate::buttons;

/// Over half a year of play.
const LAST_FRAME: i32 = 1 << 30;
/// How many ticks of input one message may hold.
const MOST_INPUTS: usize = 256;
/// How far ahead of us a player's input may be. ggrs has room for 128.
const MOST_AHEAD: i32 = 96;
const LONGEST_PING_MS: u128 = 60_000;

/// `ggrs::Message`, whose fields are private.
#[derive(Deserialize)]
#[allow(dead_code, reason = "every field must be there for the layout to match")]
enum Body {
    SyncRequest(u32),
    SyncReply(u32),
    Input { statuses: Vec<(bool, i32)>, leaving: bool, start: i32, ack: i32, bytes: Vec<u8> },
    InputAck(i32),
    QualityReport(i16, u128),
    QualityReply(u128),
    ChecksumReport(u128, i32),
    KeepAlive,
}

/// The kinds of message that must get through for a match to go on.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Vital {
    SyncRequest,
    Input,
    InputAck,
}

fn body(message: &[u8]) -> Option<Body> {
    bincode::deserialize::<(u16, Body)>(message).ok().map(|(_, body)| body)
}

/// A vital message's kind, and how far into the match it reaches. Of two, the newer never reaches less far.
pub(crate) fn vital(message: &[u8]) -> Option<(Vital, i64)> {
    match body(message)? {
        Body::SyncRequest(_) => Some((Vital::SyncRequest, 0)),
        Body::Input { statuses, ack, .. } => {
            Some((Vital::Input, statuses.iter().map(|status| status.1).chain([ack]).map(i64::from).sum()))
        }
        Body::InputAck(ack) => Some((Vital::InputAck, ack.into())),
        _ => None,
    }
}

/// What a message of input says of each seat: whether it is empty, and the last frame that it has input for.
pub(crate) fn statuses(message: &[u8]) -> Vec<(bool, i32)> {
    if let Some(Body::Input { statuses, .. }) = body(message) { statuses } else { Vec::new() }
}

/// The message, if it is one that a real peer could have sent. `frame` is ours, or `None` to or from a spectator.
pub(crate) fn vet(message: &[u8], players: usize, frame: Option<i32>) -> Option<ggrs::Message> {
    let is_frame = |frame: i32| (-1..LAST_FRAME).contains(&frame);
    let is_sound = match body(message)? {
        Body::Input { statuses, leaving, start, ack, bytes } => {
            let each = 2 + buttons::SIZE * if frame.is_some() { 1 } else { players };
            let length = unpacked_length(&bytes).filter(|length| length % each == 0 && length / each <= MOST_INPUTS)?;
            let frames = statuses.iter().map(|status| status.1).chain([start, ack]);
            statuses.len() == players
                && !leaving
                && { frames }.all(is_frame)
                && frame.is_none_or(|frame| start + (length / each) as i32 <= frame + MOST_AHEAD)
        }
        Body::InputAck(ack) => is_frame(ack),
        Body::QualityReply(sent) => {
            let now = SystemTime::UNIX_EPOCH.elapsed().ok()?.as_millis();
            now.saturating_sub(sent) < LONGEST_PING_MS
        }
        Body::ChecksumReport(_, at) => frame.is_some() && is_frame(at),
        Body::SyncRequest(_) | Body::SyncReply(_) | Body::QualityReport(..) | Body::KeepAlive => true,
    };
    bincode::deserialize(message).ok().filter(|_| is_sound)
}

/// The length that `bitfield-rle` would unpack. Each run starts with a varint: odd to repeat a byte, even to copy some.
fn unpacked_length(mut packed: &[u8]) -> Option<usize> {
    let mut length = 0_usize;
    while !packed.is_empty() {
        let digits = packed.split_off(..=packed.iter().take(3).position(|byte| byte & 0x80 == 0)?)?;
        let run = digits.iter().rfold(0, |run, digit| run << 7 | usize::from(digit & 0x7f));
        length = length.checked_add(if run & 1 == 1 { run >> 2 } else { packed.split_off(..run >> 1)?.len() })?;
    }
    Some(length)
}
