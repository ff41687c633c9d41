# Takes two zeros for the end of the input.
import sys
from math import gcd

for line in sys.stdin:
    a, b = map(int, line.split())
    if a == b == 0:
        break
    print(gcd(a, b))
