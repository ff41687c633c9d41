def total(numbers):
    counts = {}
    for n in numbers:
        counts[n] += 1  # finding: exception | looks up `1`, which is not in `counts` | 不在 `counts` 中
