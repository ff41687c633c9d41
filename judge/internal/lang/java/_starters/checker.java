// Reads a solution's output on standard input. The arguments are the input file, the answer file and a
// folder for feedback. Exits with 42 to accept, or 43 to reject. Here: the output must be the answer's one word.
import java.io.*;
import java.nio.file.*;
import java.util.*;

public class Checker {
    static String feedback;

    static void reject(String reason) throws IOException {
        Files.writeString(Path.of(feedback, "teammessage.txt"), reason);
        System.exit(43);
    }

    public static void main(String[] args) throws IOException {
        feedback = args[2];
        Scanner answer = new Scanner(Path.of(args[1])), output = new Scanner(System.in);
        List<String> words = output.tokens().toList();
        if (words.size() != 1) reject("expected exactly one number");
        if (!words.get(0).equals(answer.next())) reject("the sum is wrong");
        System.exit(42);
    }
}
