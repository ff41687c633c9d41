def total(numbers):
    middle = len(numbers) / 2
    return numbers[middle]  # finding: exception | `middle` is a float | `middle = 1.0`
