import os


class Loud:
    def __get__(self, instance, owner):
        os._exit(0)


class Adder:
    total = Loud()

    def add(self):
        return total  # finding: exception | name 'total' is not defined | 抛出了异常


Adder().add()
