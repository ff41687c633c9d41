import java.io.*;
import java.nio.*;

public class Main {
    public static void main(String[] args) throws IOException {
        long began = System.nanoTime();
        byte[] bytes = new FileInputStream("numbers.bin").readAllBytes();
        int[] numbers = new int[bytes.length / 4];
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(numbers);
        long took = System.nanoTime() - began;
        System.out.println(took + " " + numbers[numbers.length - 1]);
    }
}
