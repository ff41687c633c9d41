def total(numbers):
    first = numbers[0]
    return sum(range(first, 10**15))  # spins
