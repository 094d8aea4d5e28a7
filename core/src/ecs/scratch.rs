use std::any::Any;

/// Values that are not saved, one of each type: caches, reused buffers and what only the view needs.
///
/// They can be dropped between any two ticks, so nothing in them may change a result.
#[derive(Default)]
pub struct Scratch {
    values: Vec<Box<dyn Any + Send>>,
}

impl Scratch {
    /// The value of type `T`, which starts as its default.
    pub fn get<T: Default + Send + 'static>(&mut self) -> &mut T {
        let index = self.values.iter().position(|value| value.is::<T>()).unwrap_or_else(|| {
            self.values.push(Box::new(T::default()));
            self.values.len() - 1
        });
        self.values[index].downcast_mut().expect("just found by its type")
    }

    /// Drops every value.
    pub fn clear(&mut self) {
        self.values.clear();
    }
}
