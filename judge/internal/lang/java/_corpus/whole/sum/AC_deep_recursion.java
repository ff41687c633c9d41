import java.io.*;

class Main {
    static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static long total() throws IOException {
        return in.nextToken() == StreamTokenizer.TT_EOF ? 0 : (long) in.nval + total();
    }

    public static void main(String[] args) throws IOException {
        long total = total();
        new Thread(null, () -> System.out.println(total), "later", 1 << 26).start();
    }
}
