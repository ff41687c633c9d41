# Grow a min-heap from the first pair, preferring later rows among ties; a bare function.
def kSmallestPairs(nums1, nums2, k):
    """Return the k smallest pairs, the largest of them first."""
    import heapq

    heap, seen, pairs = [(nums1[0] + nums2[0], 0, 0)], set(), []
    while heap and len(pairs) < k:
        _, j, i = heapq.heappop(heap)
        pairs.append([nums1[i], nums2[j]])
        for a, b in (i + 1, j), (i, j + 1):
            if a < len(nums1) and b < len(nums2) and (a, b) not in seen:
                seen.add((a, b))
                heapq.heappush(heap, (nums1[a] + nums2[b], b, a))
    return pairs[::-1]
