def total(numbers):
    counts = Counter(numbers)
    for n, count in counts.items():  # finding: exception | `counts` gained or lost elements | 增删
        del counts[n]
