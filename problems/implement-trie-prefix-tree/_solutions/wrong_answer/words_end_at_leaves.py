# Mistake: Has no mark for the end of a word, and takes a node without children for one.
# 错误：没有单词结束的标记，而把没有子节点的节点当成单词的结尾。
class Trie:
    def __init__(self) -> None:
        self.root = {}

    def insert(self, word: str) -> None:
        reduce(lambda node, letter: node.setdefault(letter, {}), word, self.root)

    def find(self, text):
        return reduce(lambda node, letter: node.get(letter) if node else None, text, self.root)

    def search(self, word: str) -> bool:
        return self.find(word) == {}

    def startsWith(self, prefix: str) -> bool:
        return self.find(prefix) is not None
