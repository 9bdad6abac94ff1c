//! A cache with one slot for each type, so that its owner need not know what the finders keep in it.

use std::any::Any;
use std::cell::OnceCell;

#[derive(Default)]
pub(super) struct Slots(OnceCell<(Box<dyn Any>, Box<Slots>)>);

impl Slots {
    /// The value of this type, made when it is first needed. Making it may fill other slots.
    pub fn get<T: Any>(&self, make: impl FnOnce() -> T) -> &T {
        let Some((first, rest)) = self.0.get() else { return self.push(Box::new(make())) };
        first.downcast_ref().unwrap_or_else(|| rest.get(make))
    }

    fn push<T: Any>(&self, value: Box<T>) -> &T {
        let last = std::iter::successors(Some(self), |slots| Some(&slots.0.get()?.1)).last().unwrap_or(self);
        let (stored, _) = last.0.get_or_init(|| (value, Box::default()));
        stored.downcast_ref().expect("the last slot was empty")
    }
}
