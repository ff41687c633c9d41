def total(numbers):
    def go(i):
        if i < len(numbers):
            return numbers[i] + go(i + 1)  # finding: exception | result of `go(i + 1)`, but that call returned `None` | 返回的是
    return go(0)
