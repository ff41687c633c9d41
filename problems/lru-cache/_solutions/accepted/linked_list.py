# A map finds each key's node, in a ring that runs from the oldest use to the newest.
class Node:
    def __init__(self, key: int = 0, value: int = 0) -> None:
        self.key, self.value = key, value
        self.previous = self.next = self

    def unlink(self) -> None:
        self.previous.next = self.next
        self.next.previous = self.previous

    def move_before(self, other: "Node") -> None:
        self.unlink()
        self.previous, self.next = other.previous, other
        self.previous.next = self
        other.previous = self


class LRUCache:
    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self.nodes = {}
        self.dummy = Node()

    def get(self, key: int) -> int:
        node = self.nodes.get(key)
        if node is None:
            return -1
        node.move_before(self.dummy)
        return node.value

    def put(self, key: int, value: int) -> None:
        if key not in self.nodes:
            self.nodes[key] = Node(key)
        node = self.nodes[key]
        node.value = value
        node.move_before(self.dummy)
        if len(self.nodes) > self.capacity:
            oldest = self.dummy.next
            oldest.unlink()
            del self.nodes[oldest.key]
