# Joins the counts with no separator.
class Solution:
    def groupAnagrams(self, strs: List[str]) -> List[List[str]]:
        groups = defaultdict(list)
        for word in strs:
            groups["".join(str(word.count(c)) for c in "abcdefghijklmnopqrstuvwxyz")].append(word)
        return list(groups.values())
