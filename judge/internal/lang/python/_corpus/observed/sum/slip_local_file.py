import sys
sys.stdin = open("in.txt")  # finding: format | opens `in.txt` | 评测机上没有
