# Makes room whenever the cache is full, even for a key that it holds already.
class LRUCache(OrderedDict):
    def __init__(self, capacity: int) -> None:
        self.capacity = capacity

    def get(self, key: int) -> int:
        if key in self:
            self.move_to_end(key)
        return super().get(key, -1)

    def put(self, key: int, value: int) -> None:
        if len(self) == self.capacity:
            self.popitem(last=False)
        self[key] = value
        self.move_to_end(key)
