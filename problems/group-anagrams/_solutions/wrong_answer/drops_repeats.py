# Mistake: Keeps each group in a set, and so loses repeated words.
# 错误：每组用集合保存，于是重复的单词丢失了。
class Solution:
    def groupAnagrams(self, strs: List[str]) -> List[List[str]]:
        groups = defaultdict(set)
        for word in strs:
            groups["".join(sorted(word))].add(word)
        return [list(group) for group in groups.values()]
