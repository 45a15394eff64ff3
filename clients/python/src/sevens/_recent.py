"""A memory of what has been handed on already."""

from collections import OrderedDict
from collections.abc import Hashable


class Recent:
    """Keeps the `size` things that were seen last."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._seen: OrderedDict[Hashable, None] = OrderedDict()

    def is_new(self, thing: Hashable) -> bool:
        """Says so only the first time that it is asked."""
        is_new = thing not in self._seen
        self._seen[thing] = None
        self._seen.move_to_end(thing)
        if len(self._seen) > self._size:
            self._seen.popitem(last=False)
        return is_new
