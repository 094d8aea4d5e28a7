use std::any::Any;

/// What has happened so far in this tick, by type. Events are gone when the tick ends, so they are never saved.
///
/// Read the events of the systems in `State::late_update`, or in a system that runs after them.
#[derive(Default)]
pub struct Events {
    queues: Vec<Box<dyn Queue>>,
}

trait Queue: Any + Send {
    fn clear(&mut self);
}

impl<E: Send + 'static> Queue for Vec<E> {
    fn clear(&mut self) {
        Vec::clear(self);
    }
}

impl Events {
    /// Adds an event.
    pub fn send<E: Send + 'static>(&mut self, event: E) {
        self.queue().push(event);
    }

    /// The events of type `E`, oldest first.
    pub fn read<E: Send + 'static>(&self) -> &[E] {
        self.queues.iter().find_map(|queue| (&**queue as &dyn Any).downcast_ref::<Vec<E>>()).map_or(&[], Vec::as_slice)
    }

    /// The list of events of type `E`, for a system that sends many.
    pub fn queue<E: Send + 'static>(&mut self) -> &mut Vec<E> {
        let index = self.queues.iter().position(|queue| (&**queue as &dyn Any).is::<Vec<E>>()).unwrap_or_else(|| {
            self.queues.push(Box::new(Vec::<E>::new()));
            self.queues.len() - 1
        });
        (&mut *self.queues[index] as &mut dyn Any).downcast_mut().expect("just found by its type")
    }

    /// Forgets all events, and keeps their memory.
    pub fn clear(&mut self) {
        self.queues.iter_mut().for_each(|queue| queue.clear());
    }
}
