//! Plain values as the argument of a message.

use super::message::{Arg, Message};

macro_rules! arguments {
    ($($value:pat_param in $kind:ty => $arg:expr;)*) => {$(
        impl From<$kind> for Arg {
            fn from($value: $kind) -> Self {
                $arg
            }
        }
    )*};
}
pub(crate) use arguments;

arguments! {
    count in usize => Arg::Count(count);
    key in &'static str => Arg::Literal(key.into());
    text in String => Arg::Literal(text.into());
    flag in bool => if flag { "yes" } else { "no" }.into();
    phrase in Message => Arg::Phrase(phrase);
}

/// A list of one or none.
impl<T: Into<Arg>> From<Option<T>> for Arg {
    fn from(item: Option<T>) -> Self {
        Self::list(item)
    }
}

impl<T: Into<Arg>> From<Vec<T>> for Arg {
    fn from(items: Vec<T>) -> Self {
        Self::list(items)
    }
}
