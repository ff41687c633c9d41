a, b, c = input().split()
print(a + b + c)  # finding: format | joins strings | 拼接
