# Queue each course as soon as it waits for nothing.
class Solution:
    def findOrder(self, numCourses: int, prerequisites: List[List[int]]) -> List[int]:
        unlocks = [[] for _ in range(numCourses)]
        waiting = [0] * numCourses
        for course, needed in prerequisites:
            unlocks[needed].append(course)
            waiting[course] += 1

        ready = deque(course for course in range(numCourses) if waiting[course] == 0)
        order = []
        while ready:
            taken = ready.popleft()
            order.append(taken)
            for course in unlocks[taken]:
                waiting[course] -= 1
                if waiting[course] == 0:
                    ready.append(course)
        return order if len(order) == numCourses else []
