class Main {
    // expect: ArrayIndexOutOfBoundsException
    // expect: at Main.main(solution.java:5)
    public static void main(String[] args) {
        System.out.println(args[7]);
    }
}
