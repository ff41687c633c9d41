# Mistake: Keys by length and the sum of the letters, which different words share.
# 错误：用长度和字母之和作键，而不同的单词可能得到相同的键。
class Solution:
    def groupAnagrams(self, strs: List[str]) -> List[List[str]]:
        groups = defaultdict(list)
        for word in strs:
            groups[len(word), sum(map(ord, word))].append(word)
        return list(groups.values())
