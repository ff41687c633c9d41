import java.io.*;

public class Main {
    public static void main(String[] args) throws IOException {
        PrintWriter out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out))); // finding: format | `out.flush()` | 缓冲区
        out.println(39);
        System.in.close();
    }
}
