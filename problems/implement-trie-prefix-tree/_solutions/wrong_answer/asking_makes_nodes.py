# Mistake: Walks a defaultdict, so that a search leaves its word behind as a prefix.
# 错误：在 defaultdict 上查找，于是每次查找都把单词留下成为前缀。
class Trie:
    def __init__(self) -> None:
        self.children, self.ends_word = defaultdict(Trie), False

    def walk(self, text):
        return self.children[text[0]].walk(text[1:]) if text else self

    def insert(self, word: str) -> None:
        self.walk(word).ends_word = True

    def search(self, word: str) -> bool:
        return self.walk(word).ends_word

    def startsWith(self, prefix: str) -> bool:
        node = self.walk(prefix)
        return node.ends_word or bool(node.children)
