//! Orders by chances, so that rounding decides no tie.

/// Chances that are closer than this differ only by rounding.
pub const ROUNDING: f64 = 1e-9;

/// The lowest value first. Equal ones keep their order.
pub fn in_order(mut items: Vec<(f64, usize)>) -> Vec<(f64, usize)> {
    items.sort_by_key(|&(value, _)| (value / ROUNDING).round() as i64);
    items
}
