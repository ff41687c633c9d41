class Echo:
    def echoInt(self, value):
        return value

    def echoLong(self, value):
        return value

    def echoDouble(self, value):
        return value

    def echoBool(self, value):
        return value

    def echoChar(self, value):
        return value

    def echoString(self, value):
        return value

    def echoInts(self, value):
        return value

    def echoLongs(self, value):
        return value

    def echoDoubles(self, value):
        return value

    def echoBools(self, value):
        return value

    def echoChars(self, value):
        return value

    def echoStrings(self, value):
        return value

    def echoGrid(self, value):
        return value

    def echoBoard(self, value):
        return value

    def echoCube(self, value):
        return value

    def echoIntList(self, value):
        return value

    def echoTable(self, value):
        return value

    def echoList(self, value):
        return value

    def echoTree(self, value):
        return value

    def echoLists(self, value):
        return value

    def codePoints(self, text):
        return [ord(c) for c in text]

    def preorder(self, root):
        return [root.val, *self.preorder(root.left), *self.preorder(root.right)] if root else []

    def subtract(self, a, b):
        return a - b
