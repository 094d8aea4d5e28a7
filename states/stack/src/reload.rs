//! Taking in changed files while the game runs.

use std::collections::BTreeMap;

use thornwood_components::FromPrefab;
use thornwood_core::Result;
use thornwood_core::hecs::Entity;
use thornwood_core::strings::Strings;

use crate::Runner;

impl Runner {
    /// Loads again all that was made from the `changed` files, between ticks. A window does this by itself.
    ///
    /// Entities take on the fields that changed in their prefabs. What fails to load stays as it was, and its error
    /// goes to `Assets::take_errors`.
    pub fn reload(&mut self, changed: &[String]) -> Result<()> {
        self.wake();
        if changed.iter().any(|file| Strings::reads(file)) {
            self.game.assets.files().refresh();
            self.read_strings();
        }
        let (assets, layers) = (&self.game.assets, &mut self.game.layers);
        let mut spawned = Vec::new();
        for (index, layer) in layers.iter_mut().enumerate() {
            assets.use_lease(layer.lease);
            let mut by_prefab = BTreeMap::<_, Vec<Entity>>::new();
            for (entity, origin) in layer.scene.world.query_mut::<(Entity, &FromPrefab)>() {
                by_prefab.entry(origin.0).or_default().push(entity);
            }
            spawned.extend(
                by_prefab
                    .into_iter()
                    .filter_map(|(prefab, entities)| Some((index, prefab, assets.get(prefab).ok()?, entities))),
            );
        }
        let replaced = assets.reload(changed);
        for (index, prefab, old, entities) in
            spawned.into_iter().filter(|(_, prefab, ..)| replaced.contains(&(*prefab).into()))
        {
            assets.use_lease(layers[index].lease);
            assets.get(prefab)?.update(&old, &mut layers[index].scene.world, &entities, assets.registry())?;
        }
        if replaced.is_empty() { Ok(()) } else { self.data_changed() }
    }
}
