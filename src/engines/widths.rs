/// Evaluates the expression with `engine` as the one for these rules. Without the feature `wide`, no rules are wide.
macro_rules! at_width {
    ($rules:expr, $work:expr) => {
        match $rules.size() {
            #[cfg(feature = "wide")]
            10.. => {
                use super::wide::engine;
                $work
            }
            _ => {
                use super::narrow::engine;
                $work
            }
        }
    };
}
pub(super) use at_width;
