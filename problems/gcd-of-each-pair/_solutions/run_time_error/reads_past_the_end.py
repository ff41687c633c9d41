# Mistake: Never expects the input to end.
# 错误：没有考虑输入会结束。
from math import gcd

while True:
    print(gcd(*map(int, input().split())))
