# Euclid's algorithm, a line at a time.
import sys

for line in sys.stdin:
    a, b = map(int, line.split())
    while b:
        a, b = b, a % b
    print(a)
