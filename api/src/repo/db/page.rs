//! Keyset pagination.

/// A request for up to `limit` items of a list, starting after the item whose key is `after`.
#[derive(Debug, Clone, Copy)]
pub struct PageRequest<K> {
    pub limit: usize,
    pub after: Option<K>,
}

pub struct Page<T, K> {
    pub items: Vec<T>,
    /// The key of the page's last item, if there is another page.
    pub next: Option<K>,
}

impl<K> PageRequest<K> {
    /// How many rows to fetch. This is one more than the limit, because the extra row shows whether
    /// there is another page.
    pub(in crate::repo) fn rows(&self) -> i64 {
        self.limit as i64 + 1
    }

    /// Builds a page from `items`, which must begin with the first item that follows the key `after`.
    pub fn page<T>(&self, mut items: Vec<T>, key: impl Fn(&T) -> K) -> Page<T, K> {
        let more = items.len() > self.limit;
        items.truncate(self.limit);
        Page { next: items.last().filter(|_| more).map(key), items }
    }
}

impl<K: Ord> PageRequest<K> {
    /// Builds a page from a complete list that is sorted by descending key.
    pub fn newest_first<T>(&self, mut items: Vec<T>, key: impl Fn(&T) -> K) -> Page<T, K> {
        items.retain(|item| self.after.as_ref().is_none_or(|last| key(item) < *last));
        self.page(items, key)
    }
}

impl<T, K> Page<T, K> {
    pub fn map<U>(self, convert: impl FnMut(T) -> U) -> Page<U, K> {
        Page { items: self.items.into_iter().map(convert).collect(), next: self.next }
    }
}
