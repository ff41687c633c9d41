# Mistake: Does not count reading a key as using it.
# 错误：没有把读取一个键算作使用。
class LRUCache:
    def __init__(self, capacity: int) -> None:
        self.capacity, self.entries = capacity, []

    def get(self, key: int) -> int:
        return dict(self.entries).get(key, -1)

    def put(self, key: int, value: int) -> None:
        others = [entry for entry in self.entries if entry[0] != key]
        self.entries = [*others, (key, value)][-self.capacity :]
