def total(numbers):
    result = sum(numbers)
    return reslut  # finding: exception | did you mean `result`? | 是不是想写 `result`
