input()
input()  # finding: format | after the input has ended | 读完
