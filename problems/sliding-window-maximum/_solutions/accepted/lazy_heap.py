# Keep a heap, and remove an expired element only when it reaches the top.
class Solution:
    def maxSlidingWindow(self, nums: List[int], k: int) -> List[int]:
        heap = []  # Values are negated, as heapq keeps the least on top.
        maxima = []
        for i, x in enumerate(nums):
            heappush(heap, (-x, i))
            while heap[0][1] <= i - k:
                heappop(heap)
            if i >= k - 1:
                maxima.append(-heap[0][0])
        return maxima
