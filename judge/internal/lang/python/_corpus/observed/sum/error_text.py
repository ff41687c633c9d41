total = 0
for word in input().split():
    total = total + word  # finding: exception | convert with `int()` or `str()` (here `total = 0`, `word = '1'`) | 字符串
