# Mistake: Sorts by the number of direct prerequisites, and looks only for cycles of two.
# 错误：按直接先修课的数量排序，并且只检查长度为 2 的环。
class Solution:
    def findOrder(self, numCourses: int, prerequisites: List[List[int]]) -> List[int]:
        pairs = {(a, b) for a, b in prerequisites}
        if any((b, a) in pairs for a, b in pairs):
            return []
        needs = Counter(a for a, _ in pairs)
        return sorted(range(numCourses), key=lambda course: needs[course])
