# Mistake: Makes room whenever the cache is full, even for a key that it holds already.
# 错误：只要缓存已满就淘汰，即使要写入的键已经存在。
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
