public class Solver {
    public static long total(String line) {
        return java.util.Arrays.stream(line.split(" ")).mapToLong(Long::parseLong).sum();
    }
}
