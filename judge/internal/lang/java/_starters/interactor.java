// Talks with a solution on standard input and output. The arguments are the input file, the answer file
// and a folder for feedback. Exits with 42 to accept, or 43 to reject.
// Here: the input file holds a secret from 1 to 100, to be found in 7 guesses.
import java.io.*;
import java.nio.file.*;
import java.util.*;

public class Interactor {
    static String feedback;

    static void reject(String reason) throws IOException {
        Files.writeString(Path.of(feedback, "teammessage.txt"), reason);
        System.exit(43);
    }

    public static void main(String[] args) throws IOException {
        feedback = args[2];
        Scanner input = new Scanner(Path.of(args[0])), solution = new Scanner(System.in);
        int secret = input.nextInt();
        for (int turn = 0; turn < 7; turn++) {
            if (!solution.hasNextInt()) reject("expected a guess");
            int guess = solution.nextInt();
            System.out.println(secret > guess ? "higher" : secret < guess ? "lower" : "correct");
            System.out.flush(); // Or both sides will wait.
            if (guess == secret) System.exit(42);
        }
        reject("too many guesses");
    }
}
