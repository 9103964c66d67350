//! Sorting by a figure. Each use of the library's sort would add a kilobyte to the download.

/// The lowest first.
pub fn sorted_by<T>(items: impl IntoIterator<Item = T>, key: impl Fn(&T) -> f32) -> Vec<T> {
    let mut items: Vec<Option<T>> = items.into_iter().map(Some).collect();
    let keys: Vec<f32> = items.iter().flatten().map(key).collect();
    order_of(&keys).into_iter().filter_map(|index| items[index].take()).collect()
}

/// The value that this share of the others lie below.
pub fn quantile(values: &[f32], share: f32) -> Option<f32> {
    order_of(values).get((share * values.len() as f32) as usize).map(|&index| values[index])
}

#[inline(never)]
fn order_of(keys: &[f32]) -> Vec<usize> {
    let mut indexes: Vec<usize> = (0..keys.len()).collect();
    indexes.sort_by(|&one, &other| keys[one].total_cmp(&keys[other]));
    indexes
}
