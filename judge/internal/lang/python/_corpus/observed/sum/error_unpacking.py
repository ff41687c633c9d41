a, b, c, d = input().split()  # finding: exception | unpacks `4` values, but is given `3` | 解包
