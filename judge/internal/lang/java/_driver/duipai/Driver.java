package duipai;

import java.io.ByteArrayInputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Properties;

/** Answers cases in one JVM, each with a new class loader. Arguments: the program, and any other for a rehearsal. */
final class Driver {
    private static final String DESCRIPTORS = "/proc/self/fd/";
    /** Small reads spare the JVM a native buffer as large as the input. */
    private static final int CHUNK = 64 << 10;

    private final Program program;
    private final List<Call> calls;
    private final String className;
    private final Properties properties = System.getProperties();
    private final Locale locale = Locale.getDefault();
    private final ThreadGroup allThreads = Thread.currentThread().getThreadGroup().getParent();
    private final int ownThreads = allThreads.activeCount();
    private boolean spent;

    private Driver(Program program) throws ClassNotFoundException {
        this.program = program;
        calls = Call.parse(program.signature());
        className = Entry.find(program, calls);
    }

    public static void main(String[] args) throws IOException, ClassNotFoundException, InterruptedException {
        Program program = Program.load(args[0]);
        if (args.length > 1) {
            // Zeros are an empty array, and no nodes.
            ByteBuffer reply = new Driver(program).answer(new byte[64]);
            System.exit(reply.get() == 'A' ? 0 : 1);
        }
        try (OutputStream replies = new FileOutputStream(DESCRIPTORS + 4, true)) {
            try {
                new Driver(program).serve(replies);
            } catch (Refusal misfit) {
                replies.write(Case.text('S', "error: " + misfit.getMessage()).array());
            }
        }
    }

    private void serve(OutputStream replies) throws IOException, InterruptedException {
        try (RandomAccessFile inputs = new RandomAccessFile(DESCRIPTORS + 3, "r");
                InputStream nextCase = new FileInputStream(DESCRIPTORS + 5);
                OutputStream notices = new FileOutputStream(DESCRIPTORS + 6, true)) {
            notices.write(0);
            while (nextCase.read() >= 0) {
                byte[] input = new byte[(int) inputs.length()];
                inputs.seek(0);
                for (int at = 0; at < input.length; at += CHUNK) {
                    inputs.readFully(input, at, Math.min(CHUNK, input.length - at));
                }
                ByteBuffer reply = answer(input);
                replies.write(reply.array(), 0, reply.limit());
                notices.write(spent ? 1 : 0);
            }
        }
    }

    private ByteBuffer answer(byte[] input) throws InterruptedException {
        // Unbuffered, so that prints survive a crash or a time limit.
        System.setOut(new PrintStream(new FileOutputStream(FileDescriptor.out), true, StandardCharsets.UTF_8));
        System.setErr(new PrintStream(new FileOutputStream(FileDescriptor.err), true, StandardCharsets.UTF_8));
        System.setIn(new ByteArrayInputStream(new byte[0]));
        System.setProperties((Properties) properties.clone());
        Locale.setDefault(locale);
        Thread.setDefaultUncaughtExceptionHandler(null);

        Loader loader = new Loader(program);
        Case running = new Case(loader, className, calls, input);
        running.start();
        running.join();

        Runtime heap = Runtime.getRuntime();
        boolean wasHeavy = heap.totalMemory() - heap.freeMemory() > heap.totalMemory() / 2;
        boolean closedPrints = !FileDescriptor.out.valid() || !FileDescriptor.err.valid();
        spent = wasHeavy || closedPrints || loader.leftTraces || allThreads.activeCount() > ownThreads;
        return running.reply;
    }
}
