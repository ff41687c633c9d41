import threading


def main():
    numbers = input().split()
    print(sum(map(int, numbers)))  # covered  # step 1: numbers = ["1","-2","40"]; @depth = 1


threading.Thread(target=main).start()
