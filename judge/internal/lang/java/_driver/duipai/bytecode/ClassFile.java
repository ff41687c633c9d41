package duipai.bytecode;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A class file in whose methods code can be inserted. No library does that on every JDK: the internal copy of ASM is
 * gone from the newest, and the oldest has no java.lang.classfile.
 */
public final class ClassFile {
    private static final int SYNTHETIC = 0x1000;
    private static final int HEADER_BYTES = 8;

    final Pool pool;
    final int self;
    private final ByteBuffer file;
    private final int poolEnd;
    private final int access;
    private final List<Code> methods = new ArrayList<>();
    private final String sourceFile;

    public ClassFile(byte[] bytes) {
        file = ByteBuffer.wrap(bytes).position(HEADER_BYTES);
        pool = new Pool(file);
        poolEnd = file.position();
        access = file.getChar();
        self = file.getChar();
        file.getChar(); // The superclass.
        Bytes.take(file, 2 * file.getChar()); // The interfaces.
        readMembers(); // The fields.
        readMembers();
        ByteBuffer source = readAttributes(file).get("SourceFile");
        sourceFile = source == null ? "" : pool.text(source.getChar());
    }

    private void readMembers() {
        for (int left = file.getChar(); left > 0; left--) {
            int flags = file.getChar();
            String name = pool.text(file.getChar());
            String descriptor = pool.text(file.getChar());
            ByteBuffer code = readAttributes(file).get("Code");
            if (code != null) {
                methods.add(new Code(this, ((access | flags) & SYNTHETIC) != 0, name, descriptor, code));
            }
        }
    }

    /** Each attribute is a view of the whole file, between its position and its limit. */
    Map<String, ByteBuffer> readAttributes(ByteBuffer in) {
        Map<String, ByteBuffer> attributes = new HashMap<>();
        for (int left = in.getChar(); left > 0; left--) {
            String name = pool.text(in.getChar());
            int length = in.getInt();
            attributes.put(name, in.duplicate().limit(in.position() + length));
            in.position(in.position() + length);
        }
        return attributes;
    }

    /** The name without its package and its outer classes. */
    public String simpleName() {
        String name = pool.text(pool.first(self));
        return name.substring(1 + Math.max(name.lastIndexOf('/'), name.lastIndexOf('$')));
    }

    public String sourceFile() {
        return sourceFile;
    }

    /** The methods that have code. */
    public List<Code> methods() {
        return methods;
    }

    public byte[] toBytes() {
        Bytes body = new Bytes();
        int done = poolEnd;
        for (Code method : methods) {
            byte[] edited = new Layout(method).toBytes();
            if (edited != null) {
                body.write(file.array(), done, method.fileStart - Integer.BYTES - done);
                body.u4(edited.length).all(edited);
                done = method.fileEnd;
            }
        }
        body.write(file.array(), done, file.limit() - done);
        Bytes out = new Bytes();
        out.write(file.array(), 0, HEADER_BYTES);
        pool.writeTo(out);
        return out.all(body.toByteArray()).toByteArray();
    }
}
