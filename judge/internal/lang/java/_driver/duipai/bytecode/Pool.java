package duipai.bytecode;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;

/** A class's constants, to which more can be added. */
final class Pool {
    private static final int UTF8 = 1, INTEGER = 3, FLOAT = 4, LONG = 5, DOUBLE = 6, CLASS = 7, STRING = 8, FIELD = 9,
            METHOD = 10, INTERFACE_METHOD = 11, NAME_AND_TYPE = 12, HANDLE = 15, DYNAMIC = 17, CALL_SITE = 18;

    private final ByteBuffer file;
    /** Where each of the original constants is in the file, past its tag. */
    private final int[] offsets;
    private final Bytes content = new Bytes();
    private final Map<ByteBuffer, Integer> added = new HashMap<>();

    Pool(ByteBuffer file) {
        this.file = file;
        offsets = new int[file.getChar()];
        int start = file.position();
        for (int i = 1; i < offsets.length; i++) {
            int tag = file.get();
            offsets[i] = file.position();
            file.position(offsets[i] + switch (tag) {
                case UTF8 -> 2 + file.getChar(offsets[i]);
                case LONG, DOUBLE -> 8;
                case INTEGER, FLOAT, FIELD, METHOD, INTERFACE_METHOD, NAME_AND_TYPE, DYNAMIC, CALL_SITE -> 4;
                case HANDLE -> 3;
                default -> 2;
            });
            if (tag == LONG || tag == DOUBLE) {
                i++;
            }
        }
        content.write(file.array(), start, file.position() - start);
    }

    String text(int index) {
        try {
            return new DataInputStream(new ByteArrayInputStream(file.array(), offsets[index], file.limit())).readUTF();
        } catch (IOException malformed) {
            throw new UncheckedIOException(malformed);
        }
    }

    /** The first index within a constant: a class's name, a member's class, or the name in a name and type. */
    int first(int index) {
        return file.getChar(offsets[index]);
    }

    String memberName(int member) {
        return text(first(file.getChar(offsets[member] + 2)));
    }

    int addText(String text) {
        Bytes constant = new Bytes().u1(UTF8);
        try {
            new DataOutputStream(constant).writeUTF(text);
        } catch (IOException tooLong) {
            throw new UncheckedIOException(tooLong);
        }
        return add(constant);
    }

    int addString(String text) {
        return add(new Bytes().u1(STRING).u2(addText(text)));
    }

    int addClass(String name) {
        return add(new Bytes().u1(CLASS).u2(addText(name)));
    }

    int addMethod(String owner, String name, String descriptor) {
        int nameAndType = add(new Bytes().u1(NAME_AND_TYPE).u2(addText(name)).u2(addText(descriptor)));
        return add(new Bytes().u1(METHOD).u2(addClass(owner)).u2(nameAndType));
    }

    private int add(Bytes constant) {
        ByteBuffer key = ByteBuffer.wrap(constant.toByteArray());
        if (added.putIfAbsent(key, offsets.length + added.size()) == null) {
            content.all(key.array());
        }
        return added.get(key);
    }

    void writeTo(Bytes out) {
        out.u2(offsets.length + added.size()).all(content.toByteArray());
    }
}
