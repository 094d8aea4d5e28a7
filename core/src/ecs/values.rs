use std::any::{Any, TypeId, type_name};
use std::cell::{Ref, RefCell, RefMut};

use serde::ser::{Serialize, Serializer};

use super::{Packed, Saved, StoredValues};
use crate::data::{deserialize_ron, find_part, to_ron};
use crate::{Error, Name, Result};

/// Saved values that belong to no entity, one of each type. Two different values can be borrowed at once.
#[derive(Default)]
pub struct Values {
    slots: Vec<Slot>,
}

struct Slot {
    name: Name,
    type_id: TypeId,
    value: RefCell<Box<dyn Value>>,
}

pub(crate) trait Value: erased_serde::Serialize + Any + Send + Sync {
    fn duplicate(&self) -> Box<dyn Value>;
    /// Becomes a copy of `other`, which has the same type.
    fn assign(&mut self, other: &dyn Any);
    fn unpack(&mut self, packed: &Packed) -> Result<()>;
    fn read_ron(&mut self, text: &str) -> Result<()>;
}

erased_serde::serialize_trait_object!(Value);

impl<T: Saved> Value for T {
    fn duplicate(&self) -> Box<dyn Value> {
        Box::new(self.clone())
    }

    fn assign(&mut self, other: &dyn Any) {
        self.clone_from(other.downcast_ref().expect("slots of one type hold that type"));
    }

    fn read_ron(&mut self, text: &str) -> Result<()> {
        deserialize_ron(text).map(|value| *self = value).map_err(|fault| fault.error)
    }

    fn unpack(&mut self, packed: &Packed) -> Result<()> {
        packed.unpack().map(|value| *self = value)
    }
}

impl Values {
    /// Adds a value under its stable name. Fails if the name or the type is taken.
    pub fn add<T: Saved>(&mut self, name: &str, value: T) -> Result<()> {
        self.add_boxed(Name::new(name), Box::new(value))
    }

    pub(crate) fn add_boxed(&mut self, name: Name, value: Box<dyn Value>) -> Result<()> {
        let type_id = (&*value as &dyn Any).type_id();
        if let Some(slot) = self.slots.iter().find(|slot| slot.name == name || slot.type_id == type_id) {
            return Err(Error::new(format!("the value `{name}` has the same name or type as `{}`", slot.name)));
        }
        // In order of name, so that the order of registration does not reach saves and checksums.
        let index = self.slots.partition_point(|slot| slot.name < name);
        self.slots.insert(index, Slot { name, type_id, value: RefCell::new(value) });
        Ok(())
    }

    /// Borrows the value of type `T`.
    pub fn get<T: Saved>(&self) -> Result<Ref<'_, T>> {
        let value = self.slot::<T>()?.try_borrow().map_err(|_| in_use::<T>())?;
        Ref::filter_map(value, |value| (&**value as &dyn Any).downcast_ref()).map_err(|_| unregistered::<T>())
    }

    /// Borrows the value of type `T` to change it.
    pub fn get_mut<T: Saved>(&self) -> Result<RefMut<'_, T>> {
        let value = self.slot::<T>()?.try_borrow_mut().map_err(|_| in_use::<T>())?;
        RefMut::filter_map(value, |value| (&mut **value as &mut dyn Any).downcast_mut())
            .map_err(|_| unregistered::<T>())
    }

    /// Part of a value as RON. `path` is its name and then fields, keys or positions, joined by dots: `party.gold`.
    pub fn field(&self, path: &str) -> Result<String> {
        let (_, text, part) = self.locate(path)?;
        Ok(text[part].to_owned())
    }

    /// Replaces the part of a value that [`Values::field`] would give. On an error nothing changes.
    pub fn set_field(&self, path: &str, ron: &str) -> Result<()> {
        let (slot, mut text, part) = self.locate(path)?;
        text.replace_range(part, ron);
        slot.value
            .try_borrow_mut()?
            .read_ron(&text)
            .map_err(|error| error.context(format!("`{path}` cannot be `{ron}`")))
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = Name> {
        self.slots.iter().map(|slot| slot.name)
    }

    fn locate(&self, path: &str) -> Result<(&Slot, String, std::ops::Range<usize>)> {
        let (name, steps) = path.split_once('.').unwrap_or((path, ""));
        let slot = self.slots.iter().find(|slot| slot.name == name);
        let slot = slot.ok_or_else(|| Error::unknown("value", name, self.slots.iter().map(|slot| slot.name)))?;
        let text = to_ron(&*slot.value.try_borrow()?)?;
        let part = find_part(&text, steps.split_terminator('.'))?;
        Ok((slot, text, part))
    }

    /// The values as a file holds them.
    pub fn store(&self) -> Result<StoredValues> {
        self.slots.iter().map(|slot| Ok((slot.name, Packed::new(&slot.value)?))).collect()
    }

    /// These values, with those in `stored` in their place. One that is not among these is an error.
    pub fn with_stored(mut self, stored: &StoredValues) -> Result<Self> {
        for (name, packed) in stored {
            let Some(slot) = self.slots.iter_mut().find(|slot| slot.name == *name) else {
                return Err(Error::unknown("value", name, self.slots.iter().map(|slot| slot.name)));
            };
            slot.value.get_mut().unpack(packed).map_err(|error| error.context(format!("the value `{name}`")))?;
        }
        Ok(self)
    }

    fn slot<T: Saved>(&self) -> Result<&RefCell<Box<dyn Value>>> {
        let slot = self.slots.iter().find(|slot| slot.type_id == TypeId::of::<T>());
        slot.map(|slot| &slot.value).ok_or_else(unregistered::<T>)
    }
}

fn unregistered<T>() -> Error {
    Error::new(format!("`{}` is not registered here", type_name::<T>()))
        .help("register it with `App::shared`, `App::local`, `App::kept` or `App::profile`, whichever this is")
}

fn in_use<T>() -> Error {
    Error::new(format!("`{}` is already borrowed", type_name::<T>()))
        .help("drop the first borrow before taking another")
}

impl Clone for Values {
    fn clone(&self) -> Self {
        let copy = |slot: &Slot| Slot { value: RefCell::new(Value::duplicate(&**slot.value.borrow())), ..*slot };
        Self { slots: self.slots.iter().map(copy).collect() }
    }

    fn clone_from(&mut self, source: &Self) {
        if !self.slots.iter().map(|slot| slot.type_id).eq(source.slots.iter().map(|slot| slot.type_id)) {
            return *self = source.clone();
        }
        for (slot, source) in self.slots.iter_mut().zip(&source.slots) {
            slot.value.get_mut().assign(&**source.value.borrow());
        }
    }
}

impl Serialize for Values {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.slots.iter().map(|slot| (slot.name, &slot.value)))
    }
}
