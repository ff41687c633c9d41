def main():  # finding: format | nothing calls it | 没有任何地方调用
    print(sum(map(int, input().split())))
