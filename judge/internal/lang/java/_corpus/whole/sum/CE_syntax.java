// expect: solution.java:2:
class Main { int n = 1 + ; }
