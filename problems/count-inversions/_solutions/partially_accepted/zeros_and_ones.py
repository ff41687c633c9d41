# Mistake: Each zero is passed by the ones before it; other values are not provided for.
# 错误：只统计了每个 0 之前有多少个 1，没有处理其他数值。
# Expect: WA, score 20
input()
ones = count = 0
for x in input().split():
    if x == "0":
        count += ones
    else:
        ones += 1
print(count)
