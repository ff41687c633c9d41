package duipai;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;

/** Where instruments write their lines of JSON. Nothing is buffered, as a run may be killed at any time. */
final class Observations {
    private static OutputStream file;

    private Observations() {}

    static synchronized void write(String line) {
        try {
            if (file == null) {
                file = new FileOutputStream("/proc/self/fd/7", true);
            }
            file.write(line.concat("\n").getBytes(StandardCharsets.UTF_8));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
