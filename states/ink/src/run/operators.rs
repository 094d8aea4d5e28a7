//! What operators and pure built-in functions do to values.

use std::cmp::Ordering;

use super::list::{List, Lists};
use crate::program::{Binary, Unary};
use crate::value::Val;

pub const LONGEST_TEXT: usize = 1 << 20;

/// A result, or why there is none.
pub type Outcome<T> = Result<T, String>;

pub fn is_true(value: &Val) -> Outcome<bool> {
    Ok(match value {
        Val::Bool(value) => *value,
        Val::Int(value) => *value != 0,
        Val::Float(value) => *value != 0.0,
        Val::Text(text) => !text.is_empty(),
        Val::List(list) => !list.items.is_empty(),
        Val::Void => false,
        other => return Err(format!("{} is neither true nor false", other.kind())),
    })
}

pub fn whole(value: &Val) -> Option<i32> {
    match *value {
        Val::Bool(value) => Some(value.into()),
        Val::Int(value) => Some(value),
        _ => None,
    }
}

fn fractional(value: &Val) -> Option<f32> {
    if let Val::Float(value) = *value { Some(value) } else { whole(value).map(|value| value as f32) }
}

pub fn unary(operator: Unary, value: &Val, lists: &Lists) -> Outcome<Val> {
    Ok(match (operator, value, whole(value)) {
        (Unary::Negate, _, Some(value)) => Val::Int(value.wrapping_neg()),
        (Unary::Not, _, Some(value)) => Val::Bool(value == 0),
        (Unary::Floor | Unary::Ceiling | Unary::Int, _, Some(value)) => Val::Int(value),
        (Unary::Float, _, Some(value)) => Val::Float(value as f32),
        (Unary::Negate, Val::Float(value), _) => Val::Float(-value),
        (Unary::Not, Val::Float(value), _) => Val::Bool(*value == 0.0),
        (Unary::Floor, Val::Float(value), _) => Val::Float(value.floor()),
        (Unary::Ceiling, Val::Float(value), _) => Val::Float(value.ceil()),
        (Unary::Int, Val::Float(value), _) => Val::Int(*value as i32),
        (Unary::Float, Val::Float(value), _) => Val::Float(*value),
        (Unary::Not, Val::List(list), _) => Val::Int(list.items.is_empty().into()),
        (Unary::ListCount, Val::List(list), _) => Val::Int(list.items.len() as i32),
        (Unary::ListValue, Val::List(list), _) => Val::Int(lists.highest(list).map_or(0, |item| lists.value(item))),
        (Unary::ListMin, Val::List(list), _) => List::of(lists.lowest(list)).into(),
        (Unary::ListMax, Val::List(list), _) => List::of(lists.highest(list)).into(),
        (Unary::ListAll, Val::List(list), _) => lists.all(list).into(),
        (Unary::ListInvert, Val::List(list), _) => lists.inverse(list).into(),
        _ => return Err(format!("this operation cannot be done on {}", value.kind())),
    })
}

pub fn binary(operator: Binary, left: &Val, right: &Val, lists: &Lists) -> Outcome<Val> {
    let result = match (left, right, operator) {
        (Val::Void, ..) | (_, Val::Void, _) => None,
        (Val::List(_), _, Binary::And | Binary::Or) | (_, Val::List(_), Binary::And | Binary::Or) => {
            on_whole(operator, is_true(left)?.into(), is_true(right)?.into())?
        }
        (Val::List(left), Val::List(right), _) => on_lists(operator, left, right, lists),
        (Val::List(list), Val::Int(by), Binary::Add) => Some(lists.shifted(list, *by).into()),
        (Val::List(list), Val::Int(by), Binary::Subtract) => Some(lists.shifted(list, by.wrapping_neg()).into()),
        (Val::Target(left), Val::Target(right), Binary::Equal | Binary::Unequal) => compare(operator, left.cmp(right)),
        (Val::Text(_), ..) | (_, Val::Text(_), _) => match (left.plain_text(), right.plain_text()) {
            (Some(left), Some(right)) => on_text(operator, &left, &right)?,
            _ => None,
        },
        _ => match (whole(left).zip(whole(right)), fractional(left).zip(fractional(right))) {
            (Some((left, right)), _) => on_whole(operator, left, right)?,
            (_, Some((left, right))) => on_fractions(operator, left, right)?,
            _ => None,
        },
    };
    result.ok_or_else(|| format!("this operation cannot be done on {} and {}", left.kind(), right.kind()))
}

fn compare(operator: Binary, order: Ordering) -> Option<Val> {
    Some(Val::Bool(match operator {
        Binary::Equal => order.is_eq(),
        Binary::Unequal => order.is_ne(),
        Binary::Less => order.is_lt(),
        Binary::Greater => order.is_gt(),
        Binary::AtMost => order.is_le(),
        Binary::AtLeast => order.is_ge(),
        _ => return None,
    }))
}

fn on_whole(operator: Binary, left: i32, right: i32) -> Outcome<Option<Val>> {
    Ok(Some(match operator {
        Binary::Divide | Binary::Remainder if right == 0 => return Err("division by zero".into()),
        Binary::And => Val::Bool(left != 0 && right != 0),
        Binary::Or => Val::Bool(left != 0 || right != 0),
        Binary::Add => Val::Int(left.wrapping_add(right)),
        Binary::Subtract => Val::Int(left.wrapping_sub(right)),
        Binary::Multiply => Val::Int(left.wrapping_mul(right)),
        // Rounds down, as inkjs does.
        Binary::Divide => {
            let is_rounded_up = left.wrapping_rem(right) != 0 && (left < 0) != (right < 0);
            Val::Int(left.wrapping_div(right) - i32::from(is_rounded_up))
        }
        Binary::Remainder => Val::Int(left.wrapping_rem(right)),
        Binary::Min => Val::Int(left.min(right)),
        Binary::Max => Val::Int(left.max(right)),
        Binary::Power => return on_fractions(operator, left as f32, right as f32),
        _ => return Ok(compare(operator, left.cmp(&right))),
    }))
}

fn on_fractions(operator: Binary, left: f32, right: f32) -> Outcome<Option<Val>> {
    let result = match operator {
        Binary::Divide | Binary::Remainder if right == 0.0 => return Err("division by zero".into()),
        Binary::And | Binary::Or => return on_whole(operator, (left != 0.0).into(), (right != 0.0).into()),
        Binary::Add => left + right,
        Binary::Subtract => left - right,
        Binary::Multiply => left * right,
        Binary::Divide => left / right,
        Binary::Remainder => left % right,
        Binary::Min => left.min(right),
        Binary::Max => left.max(right),
        // The standard library's power differs between targets.
        Binary::Power => libm::pow(left.into(), right.into()) as f32,
        _ => return Ok(left.partial_cmp(&right).and_then(|order| compare(operator, order))),
    };
    if result.is_finite() { Ok(Some(Val::Float(result))) } else { Err("the result is not a finite number".into()) }
}

fn on_text(operator: Binary, left: &str, right: &str) -> Outcome<Option<Val>> {
    Ok(match operator {
        Binary::Add if left.len() + right.len() > LONGEST_TEXT => return Err("a string grew past 1 MiB".into()),
        Binary::Add => Some(Val::Text([left, right].concat().into())),
        Binary::Has => Some(Val::Bool(left.contains(right))),
        Binary::Lacks => Some(Val::Bool(!left.contains(right))),
        Binary::Equal | Binary::Unequal => compare(operator, left.cmp(right)),
        _ => None,
    })
}

fn on_lists(operator: Binary, left: &List, right: &List, lists: &Lists) -> Option<Val> {
    // An empty list is below every other, and neither above nor level with another empty one.
    let above = |upper: &List, lower: &List, holds: fn((i32, i32), (i32, i32)) -> bool| {
        Val::Bool(lists.bounds(upper).is_some_and(|upper| lists.bounds(lower).is_none_or(|lower| holds(upper, lower))))
    };
    let wholly = |upper: (i32, i32), lower: (i32, i32)| upper.0 > lower.1;
    let at_both_ends = |upper: (i32, i32), lower: (i32, i32)| upper.0 >= lower.0 && upper.1 >= lower.1;
    Some(match operator {
        Binary::Add => lists.union(left, right).into(),
        Binary::Subtract => lists.difference(left, right).into(),
        Binary::Intersect => left.intersection(right).into(),
        Binary::Has => Val::Bool(left.contains(right)),
        Binary::Lacks => Val::Bool(!left.contains(right)),
        Binary::Equal => Val::Bool(left.same_items(right)),
        Binary::Unequal => Val::Bool(!left.same_items(right)),
        Binary::Greater => above(left, right, wholly),
        Binary::Less => above(right, left, wholly),
        Binary::AtLeast => above(left, right, at_both_ends),
        Binary::AtMost => above(right, left, at_both_ends),
        _ => return None,
    })
}
