# Mistake: Tests the value for truth, and so takes 0 for a miss.
# 错误：用真假来判断取到的值，于是把 0 当成了未命中。
class LRUCache:
    def __init__(self, capacity: int) -> None:
        self.room, self.stored = capacity, OrderedDict()

    def get(self, key: int) -> int:
        if value := self.stored.get(key):
            self.put(key, value)
        return value or -1

    def put(self, key: int, value: int) -> None:
        self.stored.pop(key, None)
        if len(self.stored) == self.room:
            self.stored.popitem(last=False)
        self.stored[key] = value
