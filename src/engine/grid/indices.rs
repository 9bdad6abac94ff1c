/// An array of every value of an index type, built at compile time.
macro_rules! all {
    ($name:ident, $count:expr) => {{
        let mut all = [$name(0); $count];
        let mut index = 0;
        while index < $count {
            all[index] = $name(index as _);
            index += 1;
        }
        all
    }};
}
pub(super) use all;
