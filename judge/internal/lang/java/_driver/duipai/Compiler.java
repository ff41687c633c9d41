package duipai;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** Runs javac, with no rule about the names of files. Arguments: the source, the signature, and the program to write. */
final class Compiler extends ForwardingJavaFileManager<JavaFileManager> {
    // Inline concatenation spares each case the cost of linking it.
    static final List<String> OPTIONS =
            List.of("-g", "-proc:none", "-nowarn", "-Xlint:none", "-Xmaxerrs", "20", "-XDsuppressNotes", "-XDstringConcat=inline");

    final Map<String, byte[]> classes = new TreeMap<>();

    Compiler(JavaFileManager standard) {
        super(standard);
    }

    public static void main(String[] args) throws IOException {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        Compiler files = new Compiler(javac.getStandardFileManager(null, null, null));
        Source source = new Source(Files.readString(Path.of(args[0])));
        if (!javac.getTask(null, files, null, OPTIONS, null, List.of(source)).call()) {
            System.exit(1);
        }
        new Program(Files.readString(Path.of(args[1])), files.classes).save(args[2]);
    }

    @Override
    public JavaFileObject getJavaFileForOutput(Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
        return new SimpleJavaFileObject(URI.create("class"), kind) {
            @Override
            public OutputStream openOutputStream() {
                return new ByteArrayOutputStream() {
                    @Override
                    public void close() {
                        classes.put(name, toByteArray());
                    }
                };
            }
        };
    }

    static final class Source extends SimpleJavaFileObject {
        private final String text;

        Source(String text) {
            super(URI.create(Program.FILE), Kind.SOURCE);
            this.text = text;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
        }

        /** Lets any class be public. */
        @Override
        public boolean isNameCompatible(String simpleName, Kind kind) {
            return !simpleName.endsWith("-info");
        }
    }
}
