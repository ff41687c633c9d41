# Never expects the input to end.
from math import gcd

while True:
    print(gcd(*map(int, input().split())))
