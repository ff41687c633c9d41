# Sums a tally of the values so far, which is quick only while few of them differ.
# Expect: TLE, score 50
from collections import Counter

input()
tally: Counter[int] = Counter()
count = 0
for x in map(int, input().split()):
    count += sum(times for value, times in tally.items() if value > x)
    tally[x] += 1
print(count)
