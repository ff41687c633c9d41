def total(numbers):
    return len([0] * 10**13)
