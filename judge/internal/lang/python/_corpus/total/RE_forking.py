# expect: BlockingIOError
import os, time


def total(numbers):
    while os.fork():
        pass
    time.sleep(60)
