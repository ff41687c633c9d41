import mine
print(mine.total(list(map(int, input().split()))) + 0)
