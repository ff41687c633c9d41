def total(numbers):
    heap = []
    return heapq.heappop(heap)  # finding: exception | element of `heap`, which is empty | 是空的
