# Mistake: Shares a node among all words with the same letter at the same depth.
# 错误：同一深度上字母相同的所有单词共用了一个节点。
class Trie:
    def __init__(self) -> None:
        self.letters, self.ends = set(), set()

    def insert(self, word: str) -> None:
        self.letters.update(enumerate(word))
        self.ends.add((len(word), word[-1]))

    def search(self, word: str) -> bool:
        return self.startsWith(word) and (len(word), word[-1]) in self.ends

    def startsWith(self, prefix: str) -> bool:
        return self.letters.issuperset(enumerate(prefix))
