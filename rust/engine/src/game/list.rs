//! A list that shares its past, so that a game can be copied and added to in constant time.

use std::sync::Arc;

pub(crate) struct List<T>(Option<Arc<Node<T>>>);

struct Node<T> {
    item: T,
    earlier: List<T>,
}

impl<T> List<T> {
    pub(crate) const fn new() -> Self {
        Self(None)
    }

    pub(crate) fn push(&mut self, item: T) {
        let earlier = Self(self.0.take());
        self.0 = Some(Arc::new(Node { item, earlier }));
    }

    pub(crate) fn newest_first(&self) -> impl Iterator<Item = &T> {
        std::iter::successors(self.0.as_deref(), |node| node.earlier.0.as_deref())
            .map(|node| &node.item)
    }
}

impl<T> Clone for List<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

/// Dropping node by node keeps a long game from overflowing the stack.
impl<T> Drop for List<T> {
    fn drop(&mut self) {
        let mut next = self.0.take();
        while let Some(mut node) = next.and_then(Arc::into_inner) {
            next = node.earlier.0.take();
        }
    }
}
