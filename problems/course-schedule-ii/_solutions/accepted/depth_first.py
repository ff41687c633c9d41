# Write a course down after its prerequisites. Meeting one in progress means a cycle.
NEW, IN_PROGRESS, DONE = range(3)


class Solution:
    def findOrder(self, numCourses: int, prerequisites: List[List[int]]) -> List[int]:
        needs = [[] for _ in range(numCourses)]
        for course, needed in prerequisites:
            needs[course].append(needed)
        state = [NEW] * numCourses
        order = []

        def take(course: int) -> bool:
            if state[course] != NEW:
                return state[course] == DONE
            state[course] = IN_PROGRESS
            for needed in needs[course]:
                if not take(needed):
                    return False
            state[course] = DONE
            order.append(course)
            return True

        return order if all(take(course) for course in range(numCourses)) else []
