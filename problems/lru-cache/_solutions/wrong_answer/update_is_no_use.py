# Mistake: Assigns to an existing key, which leaves it at its old place in the order.
# 错误：给已有的键赋值后，它在顺序中的位置没有改变。
class LRUCache:
    def __init__(self, capacity: int) -> None:
        self.capacity, self.values = capacity, {}

    def get(self, key: int) -> int:
        if key in self.values:
            self.values[key] = self.values.pop(key)
        return self.values.get(key, -1)

    def put(self, key: int, value: int) -> None:
        self.values[key] = value
        if len(self.values) > self.capacity:
            del self.values[next(iter(self.values))]
