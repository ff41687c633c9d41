package duipai.bytecode;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;

/** Writes the big-endian numbers of a class file. */
final class Bytes extends ByteArrayOutputStream {
    /** Reads the given number of bytes. */
    static byte[] take(ByteBuffer in, int length) {
        byte[] taken = new byte[length];
        in.get(taken);
        return taken;
    }

    Bytes u1(int value) {
        write(value);
        return this;
    }

    Bytes u2(int value) {
        return u1(value >> 8).u1(value);
    }

    Bytes u4(int value) {
        return u2(value >> 16).u2(value);
    }

    Bytes all(byte[] bytes) {
        writeBytes(bytes);
        return this;
    }

    Bytes attribute(int name, byte[] content) {
        return u2(name).u4(content.length).all(content);
    }
}
