package duipai;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** One case, on a thread of its own, so that thread locals and a deep stack end with it. */
final class Case extends Thread {
    /** How many cases this JVM has had. */
    static int begun;

    private final Loader loader;
    private final String className;
    private final List<Call> calls;
    private final ByteBuffer input;
    /** It stays so if there is no memory even to describe a failure. */
    ByteBuffer reply = text('M', "");

    Case(Loader loader, String className, List<Call> calls, byte[] input) {
        super("main");
        this.loader = loader;
        this.className = className;
        this.calls = calls;
        this.input = ByteBuffer.wrap(input).order(ByteOrder.LITTLE_ENDIAN);
        setContextClassLoader(loader);
        begun++;
    }

    static ByteBuffer text(char kind, String message) {
        return ByteBuffer.wrap((kind + message).getBytes(StandardCharsets.UTF_8));
    }

    @Override
    public void run() {
        Writer writer = new Writer();
        try {
            new Entry(loader.loadClass(className), calls).run(input, writer);
            reply = writer.reply();
        } catch (Writer.Full full) {
            reply = writer.reply();
        } catch (Refusal unusable) {
            reply = text('U', unusable.getMessage());
        } catch (Throwable thrown) {
            Throwable cause = Trace.unwrap(thrown);
            if (!Trace.isOutOfMemory(cause)) {
                reply = text('E', Trace.describe(cause));
            }
        }
    }
}
