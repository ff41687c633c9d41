a, b, c, d = input().split()  # finding: exception | into 4 names, but the number of values is 3 | 解包
