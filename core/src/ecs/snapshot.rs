use std::any::{Any, TypeId};

use hecs::{Archetype, ColumnBatchBuilder, ColumnBatchType, Entity, World};
use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::{Packed, Registry, Saved, StoredTable};
use crate::{Error, Name, Result};

/// A copy of a world. Restoring it gives the same entity ids, the same query order and the same next id.
///
/// Taking a snapshot into a used one reuses its memory.
#[derive(Clone, Default)]
pub struct WorldSnapshot {
    /// Every archetype in order of creation, empty ones too: both decide the order of queries.
    tables: Vec<Table>,
    /// The entities of all the tables, in order.
    entities: Vec<Entity>,
    freelist: Vec<Entity>,
}

struct Table {
    types: Vec<TypeId>,
    rows: u32,
    columns: Vec<(Name, Box<dyn Column>)>,
}

impl WorldSnapshot {
    /// Copies `world` into this snapshot. Fails if an entity has an unregistered component.
    pub fn take(&mut self, world: &mut World, registry: &Registry) -> Result<()> {
        world.flush();
        let mut count = 0;
        for archetype in world.archetypes() {
            if !self.tables.get(count).is_some_and(|table| table.describes(archetype)) {
                if archetype.is_empty() && !registry.knows(archetype) {
                    continue;
                }
                self.tables.truncate(count);
                self.tables.push(Table::new(archetype, registry)?);
            }
            let table = &mut self.tables[count];
            table.rows = archetype.len();
            table.columns.iter_mut().for_each(|(_, column)| column.copy_from(archetype));
            count += 1;
        }
        self.tables.truncate(count);
        self.entities.resize(world.len() as usize, Entity::DANGLING);
        let slots = &mut self.entities[..];
        world.query_mut::<Entity>().into_iter().fold(0, |row, entity| {
            slots[row] = entity;
            row + 1
        });
        self.freelist.clear();
        self.freelist.extend(world.freelist());
        Ok(())
    }

    /// Makes `world` what it was when the snapshot was taken.
    pub fn restore(&self, world: &mut World) {
        world.flush();
        let pairs = || self.tables.iter().zip(world.archetypes());
        let same_tables = self.tables.len() == world.archetypes().len()
            && pairs().all(|(table, archetype)| table.describes(archetype));
        if same_tables && pairs().all(|(table, archetype)| table.rows == archetype.len()) && self.has_same_ids(world) {
            for (table, archetype) in pairs() {
                table.columns.iter().for_each(|(_, column)| column.copy_to(archetype));
            }
            return;
        }
        // `clear` keeps archetypes, and one made since the snapshot would change the order of queries.
        if same_tables {
            world.clear()
        } else {
            *world = World::new()
        }
        self.respawn(world);
    }

    /// The tables and the freelist, as a file holds them.
    pub(super) fn store(&self) -> Result<(Vec<StoredTable>, Vec<Entity>)> {
        let mut entities = self.entities.iter().copied();
        let store = |table: &Table| {
            let columns = table.columns.iter().map(|(name, column)| Ok((*name, Packed::new(column)?)));
            let entities = entities.by_ref().take(table.rows as usize).collect();
            Ok(StoredTable { entities, columns: columns.collect::<Result<_>>()? })
        };
        Ok((self.tables.iter().map(store).collect::<Result<_>>()?, self.freelist.clone()))
    }

    /// The reverse of `store`. It checks all that `restore` relies on.
    pub(super) fn from_stored(tables: &[StoredTable], freelist: &[Entity], registry: &Registry) -> Result<Self> {
        let entities: Vec<Entity> = tables.iter().flat_map(|table| &table.entities).copied().collect();
        // In a real world every id up to the highest is either alive or free.
        let mut seen = vec![false; entities.len() + freelist.len()];
        for entity in entities.iter().chain(freelist) {
            if seen.get_mut(entity.id() as usize).is_none_or(|seen| std::mem::replace(seen, true)) {
                return Err(Error::new(format!("the entity id {} is used twice or out of range", entity.id())));
            }
        }
        // An empty table of a component that has left the game holds nothing to lose.
        let matters = |table: &&StoredTable| {
            !table.entities.is_empty() || table.columns.keys().all(|name| registry.has_component(name))
        };
        let tables = tables.iter().filter(matters).map(|table| Table::from_stored(table, registry));
        Ok(Self { tables: tables.collect::<Result<_>>()?, entities, freelist: freelist.to_vec() })
    }

    fn has_same_ids(&self, world: &World) -> bool {
        let matches = |(row, same): (usize, bool), entity: Entity| (row + 1, same & (self.entities[row] == entity));
        world.freelist().eq(self.freelist.iter().copied()) && world.query::<Entity>().iter().fold((0, true), matches).1
    }

    /// A batch takes its ids from the end of the freelist, so each table's ids are queued there, last table first.
    fn respawn(&self, world: &mut World) {
        let mut queue = Vec::with_capacity(self.freelist.len() + self.entities.len());
        queue.extend_from_slice(&self.freelist);
        let mut end = self.entities.len();
        for table in self.tables.iter().rev() {
            queue.extend_from_slice(&self.entities[end - table.rows as usize..end]);
            end -= table.rows as usize;
        }
        world.set_freelist(&queue);
        for table in &self.tables {
            let mut types = ColumnBatchType::new();
            table.columns.iter().for_each(|(_, column)| column.declare(&mut types));
            let batch = types.into_batch(table.rows);
            table.columns.iter().for_each(|(_, column)| column.fill(&batch));
            world.spawn_column_batch(batch.build().expect("every column of a table has all its rows"));
        }
    }
}

impl Table {
    fn new(archetype: &Archetype, registry: &Registry) -> Result<Self> {
        let columns = registry.kinds_of(archetype)?.iter().map(|kind| (kind.name, (kind.new_column)())).collect();
        Ok(Self { types: archetype.component_types().collect(), rows: 0, columns })
    }

    fn from_stored(stored: &StoredTable, registry: &Registry) -> Result<Self> {
        let mut table = Self { types: Vec::new(), rows: u32::try_from(stored.entities.len())?, columns: Vec::new() };
        for (&name, packed) in &stored.columns {
            let kind = registry.component_named(&name)?;
            let column =
                (kind.unpack_column)(packed).map_err(|error| error.context(format!("the component `{name}`")))?;
            if column.rows() != stored.entities.len() {
                return Err(Error::new(format!("{} entities have {} of `{name}`", table.rows, column.rows())));
            }
            table.types.push(kind.type_id);
            table.columns.push((name, column));
        }
        Ok(table)
    }

    fn describes(&self, archetype: &Archetype) -> bool {
        archetype.component_types().eq(self.types.iter().copied())
    }
}

impl Clone for Table {
    fn clone(&self) -> Self {
        let columns = self.columns.iter().map(|(name, column)| (*name, column.duplicate())).collect();
        Self { types: self.types.clone(), rows: self.rows, columns }
    }
}

/// One component of every entity in an archetype.
pub(crate) trait Column: erased_serde::Serialize + Any + Send + Sync {
    fn copy_from(&mut self, archetype: &Archetype);
    fn copy_to(&self, archetype: &Archetype);
    fn declare(&self, types: &mut ColumnBatchType);
    fn fill(&self, batch: &ColumnBatchBuilder);
    fn duplicate(&self) -> Box<dyn Column>;
    fn rows(&self) -> usize;
}

erased_serde::serialize_trait_object!(Column);

impl<T: Saved> Column for Vec<T> {
    fn copy_from(&mut self, archetype: &Archetype) {
        if let Some(components) = archetype.get::<&T>() {
            (*components).clone_into(self);
        }
    }

    fn copy_to(&self, archetype: &Archetype) {
        if let Some(mut components) = archetype.get::<&mut T>() {
            components.clone_from_slice(self);
        }
    }

    fn declare(&self, types: &mut ColumnBatchType) {
        types.add::<T>();
    }

    fn fill(&self, batch: &ColumnBatchBuilder) {
        if let Some(mut writer) = batch.writer::<T>() {
            self.iter().for_each(|component| _ = writer.push(component.clone()));
        }
    }

    fn duplicate(&self) -> Box<dyn Column> {
        Box::new(self.clone())
    }

    fn rows(&self) -> usize {
        self.len()
    }
}

impl Serialize for WorldSnapshot {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut world = serializer.serialize_struct("World", 3)?;
        world.serialize_field("tables", &self.tables)?;
        world.serialize_field("entities", &self.entities)?;
        world.serialize_field("freelist", &self.freelist)?;
        world.end()
    }
}

impl Serialize for Table {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.rows, &self.columns).serialize(serializer)
    }
}

/// A hash of a value's saved form, the same on every platform.
pub fn checksum(value: &(impl Serialize + ?Sized)) -> Result<u64> {
    Ok(xxhash_rust::xxh3::xxh3_64(&rmp_serde::to_vec(value)?))
}
