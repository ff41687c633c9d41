# Mistake: Deletes each word from the string, in either order of length, which joins what stood around it.
# 错误：按长度顺序从字符串中删除单词，使它两边的内容连在了一起。
class Solution:
    def wordBreak(self, s: str, wordDict: List[str]) -> bool:
        by_length = sorted(wordDict, key=len)
        return any(
            not reduce(lambda rest, word: rest.replace(word, ""), words, s) for words in (by_length, by_length[::-1])
        )
