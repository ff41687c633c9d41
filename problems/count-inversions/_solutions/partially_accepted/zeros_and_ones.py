# Each zero is passed by the ones before it; other values are not provided for.
# Expect: WA, score 20
input()
ones = count = 0
for x in input().split():
    if x == "0":
        count += ones
    else:
        ones += 1
print(count)
