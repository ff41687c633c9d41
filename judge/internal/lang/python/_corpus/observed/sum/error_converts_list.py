print(int(input().split()))  # finding: exception | is given a list | 列表
