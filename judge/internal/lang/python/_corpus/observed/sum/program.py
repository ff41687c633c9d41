import sys
from math import *
input = sys.stdin.readline
numbers = list(map(int, input().split()))
total = 0  # step 1: @globals = numbers; numbers = [1,-2,40]; @function = <module>
for n in numbers:
    total += n  # step 3: total = -1; n = 40
print(total, end="")
sys.exit(0)  # covered  # step 1: @printed = 2
print("never")  # not covered
