import sys
print(sum(map(int, input().split())), file=sys.stderr)  # finding: format | standard error | 标准错误
