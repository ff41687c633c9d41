# Mistake: Takes any course that one search meets twice for a cycle, although it may be a shared prerequisite.
# 错误：把一次搜索中两次遇到的课程都当成环，但它可能只是共同的先修课。
class Solution:
    def findOrder(self, numCourses: int, prerequisites: List[List[int]]) -> List[int]:
        order = []

        def take(course, seen):
            if course in seen:
                return False
            if course not in order:
                seen.add(course)
                if not all(take(b, seen) for a, b in prerequisites if a == course):
                    return False
                order.append(course)
            return True

        return order if all(take(course, set()) for course in range(numCourses)) else []
