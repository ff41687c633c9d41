# Mistake: Queues values but drops equal ones, so an old copy takes a newer one with it.
# 错误：队列中存的是值且丢弃了相等的值，于是旧的一份出队时带走了新的一份。
class Solution:
    def maxSlidingWindow(self, nums: List[int], k: int) -> List[int]:
        queue, maxima = deque(), []
        for i, x in enumerate(nums):
            if i >= k and queue[0] == nums[i - k]:
                queue.popleft()
            while queue and queue[-1] <= x:
                queue.pop()
            queue.append(x)
            maxima.append(queue[0])
        return maxima[k - 1 :]
