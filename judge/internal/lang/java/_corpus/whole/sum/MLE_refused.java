class Main {
    static long[] table = new long[1 << 30];

    public static void main(String[] args) {}
}
