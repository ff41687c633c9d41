# Mistake: Pops at most one expired element from the heap at each step.
# 错误：每一步最多只从堆中弹出一个过期的元素。
class Solution:
    def maxSlidingWindow(self, nums: List[int], k: int) -> List[int]:
        heap, maxima = [], []
        for i, x in enumerate(nums):
            heappush(heap, (-x, i))
            if heap[0][1] <= i - k:
                heappop(heap)
            maxima.append(-heap[0][0])
        return maxima[k - 1 :]
