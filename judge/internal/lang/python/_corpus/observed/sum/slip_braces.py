total = sum(map(int, input().split()))
print("{total}")  # finding: format | prints `{total}` as it stands | 原样输出
