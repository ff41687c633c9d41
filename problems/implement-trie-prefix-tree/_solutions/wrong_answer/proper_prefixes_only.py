# Mistake: Does not count a word as a prefix of itself.
# 错误：没有把单词本身算作它的前缀。
class Trie:
    def __init__(self) -> None:
        self.words = []

    def insert(self, word: str) -> None:
        self.words.append(word)

    def search(self, word: str) -> bool:
        return word in self.words

    def startsWith(self, prefix: str) -> bool:
        return any(word[:-1].startswith(prefix) for word in self.words)
