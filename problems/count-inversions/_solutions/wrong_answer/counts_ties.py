# Mistake: Takes equal values for an inversion.
# 错误：把相等的两个数也算作逆序对。
def sort_and_count(a: list[int]) -> tuple[list[int], int]:
    if len(a) < 2:
        return a, 0
    left, in_left = sort_and_count(a[: len(a) // 2])
    right, in_right = sort_and_count(a[len(a) // 2 :])
    count, i, size = in_left + in_right, 0, len(left)
    for x in right:
        while i < size and left[i] < x:
            i += 1
        count += size - i
    return sorted(left + right), count


input()
print(sort_and_count(list(map(int, input().split())))[1])
