"""Remembers recent items, so that repeats can be dropped."""

from collections import OrderedDict
from collections.abc import Hashable


class Recent:
    """Keeps the `size` things that were seen last."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._seen: OrderedDict[Hashable, None] = OrderedDict()

    def is_new(self, thing: Hashable) -> bool:
        """Records `thing`, and returns True unless it was already remembered."""
        is_new = thing not in self._seen
        self._seen[thing] = None
        self._seen.move_to_end(thing)
        if len(self._seen) > self._size:
            self._seen.popitem(last=False)
        return is_new
