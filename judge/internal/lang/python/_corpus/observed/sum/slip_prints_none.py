def add(numbers, total):
    if not numbers:
        return total
    add(numbers[1:], total + numbers[0])  # finding: exception | `add` ended without returning | 没有返回值


print(add(list(map(int, input().split())), 0))
