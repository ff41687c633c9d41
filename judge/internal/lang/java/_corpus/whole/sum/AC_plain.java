package contest.round1;

class Library {
    public static void main(String[] args) {}
}

public class AddThemUp {
    public static void main(String... args) {
        System.out.println(new java.util.Scanner(System.in).tokens().mapToLong(Long::parseLong).sum());
        System.exit("对拍".getBytes().length - 6);
    }
}
