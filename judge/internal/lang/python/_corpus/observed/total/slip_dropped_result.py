def total(numbers, result=0):
    if numbers:
        total(numbers[1:], result + numbers[0])  # finding: exception | without returning | 没有返回值
    else:
        return result
