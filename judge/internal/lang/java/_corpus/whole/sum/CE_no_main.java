// expect: no class has the method
class Main {}
