def total(numbers):
    stack = [0, 1, 7]
    return numbers[stack.pop()]  # finding: exception | the index in `numbers[stack.pop()]` is out of range | 越界
