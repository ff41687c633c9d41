# Keep the words in one set, and all their prefixes in another.
class Trie:
    def __init__(self) -> None:
        self.words = set()
        self.prefixes = set()

    def insert(self, word: str) -> None:
        self.words.add(word)
        self.prefixes.update(word[:length] for length in range(1, len(word) + 1))

    def search(self, word: str) -> bool:
        return word in self.words

    def startsWith(self, prefix: str) -> bool:
        return prefix in self.prefixes
