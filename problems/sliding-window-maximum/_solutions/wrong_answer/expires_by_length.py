# Mistake: Drops the front when the queue is longer than k, and not when it leaves the window.
# 错误：在队列长度超过 k 时弹出队首，而不是在它离开窗口时。
class Solution:
    def maxSlidingWindow(self, nums: List[int], k: int) -> List[int]:
        queue, maxima = deque(), []
        for x in nums:
            while queue and queue[-1] < x:
                queue.pop()
            queue.append(x)
            if len(queue) > k:
                queue.popleft()
            maxima.append(queue[0])
        return maxima[k - 1 :]
