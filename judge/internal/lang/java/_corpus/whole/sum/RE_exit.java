class Main {
    public static void main(String[] args) {
        System.exit(3); // expect: code 3
    }
}
