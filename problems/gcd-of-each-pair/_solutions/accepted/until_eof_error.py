# input() raises EOFError when the input has ended.
from math import gcd

try:
    while True:
        print(gcd(*map(int, input().split())))
except EOFError:
    pass
