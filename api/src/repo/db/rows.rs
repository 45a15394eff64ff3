//! Two ways to pass many rows to one statement.

use serde::Serialize;

/// Collects one field of every row, as an array to pass to `unnest`. This suits lookup keys, and is
/// faster than passing JSON.
pub fn column<'a, R, T>(rows: &'a [R], field: impl Fn(&'a R) -> T) -> Vec<T> {
    rows.iter().map(field).collect()
}

/// Whole rows as a JSON array, for `json_to_recordset` or `json_populate_recordset`. Fields are
/// matched to columns by name, so their order cannot go wrong.
pub fn json_rows(rows: impl IntoIterator<Item = impl Serialize>) -> String {
    let rows: Vec<_> = rows.into_iter().collect();
    serde_json::to_string(&rows).expect("a row holds nothing that JSON cannot")
}
