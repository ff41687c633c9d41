# Keep the largest value and the runner-up; a bare function.
def dominantIndex(nums):
    """Return the index of the value that dominates, or -1."""
    from math import inf

    index, largest, second = -1, -inf, -inf
    for i, x in enumerate(nums):
        if x > largest:
            index, largest, second = i, x, largest
        elif x > second:
            second = x
    return index if largest >= 2 * second else -1
