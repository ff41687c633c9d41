# Counts down from the smaller number.
import sys

for line in sys.stdin:
    a, b = map(int, line.split())
    divisor = min(a, b) or max(a, b)
    while divisor and (a % divisor or b % divisor):
        divisor -= 1
    print(divisor)
