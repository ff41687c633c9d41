import sys
while True:
    a, b, c = sys.stdin.readline().split()  # finding: format | input has ended | 已经读完
