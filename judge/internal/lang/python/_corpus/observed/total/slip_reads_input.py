def total(numbers):
    return sum(map(int, input().split()))  # finding: format | use the function's parameters | 参数
