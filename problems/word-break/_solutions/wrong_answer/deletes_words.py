# Deletes each word from the string, in either order of length, which joins what stood around it.
class Solution:
    def wordBreak(self, s: str, wordDict: List[str]) -> bool:
        by_length = sorted(wordDict, key=len)
        return any(
            not reduce(lambda rest, word: rest.replace(word, ""), words, s) for words in (by_length, by_length[::-1])
        )
