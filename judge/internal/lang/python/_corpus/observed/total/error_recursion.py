def total(numbers):
    first = numbers[:1]
    return sum(first) + total(numbers[1:])  # finding: exception | `total` calls itself | 不断调用自己
