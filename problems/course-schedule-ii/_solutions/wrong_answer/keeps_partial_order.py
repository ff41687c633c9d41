# Mistake: Returns the courses that it could take, even when a cycle blocks the rest.
# 错误：即使有环挡住了其余课程，仍返回了能修的那一部分。
class Solution:
    def findOrder(self, numCourses: int, prerequisites: List[List[int]]) -> List[int]:
        waiting = Counter(course for course, _ in prerequisites)
        order = [course for course in range(numCourses) if not waiting[course]]
        for taken in order:
            for course, needed in prerequisites:
                if needed == taken:
                    waiting[course] -= 1
                    if not waiting[course]:
                        order.append(course)
        return order
