# Mistake: Builds the graph from the pairs alone, so a course that is in none is never taken.
# 错误：只根据先修关系建图，没有出现在其中的课程永远不会被选修。
from graphlib import CycleError, TopologicalSorter


class Solution:
    def findOrder(self, numCourses: int, prerequisites: List[List[int]]) -> List[int]:
        if not prerequisites:
            return list(range(numCourses))
        sorter = TopologicalSorter()
        for course, needed in prerequisites:
            sorter.add(course, needed)
        try:
            return list(sorter.static_order())
        except CycleError:
            return []
