package duipai.bytecode;

/** Code that is put into a method. It has no jumps, and must leave the operand stack as it found it. */
public final class Insert {
    /** What inserted code may add to the operand stack. */
    static final int MAX_STACK = 4;

    final Bytes bytes = new Bytes();
    private final ClassFile owner;

    Insert(ClassFile owner) {
        this.owner = owner;
    }

    /** Pushes the low 16 bits of a number, with a sign that the receiver must take off. */
    public Insert push(int number) {
        bytes.u1(Op.SIPUSH).u2(number);
        return this;
    }

    public Insert push(String text) {
        return pushConstant(owner.pool.addString(text));
    }

    public Insert pushOwnClass() {
        return pushConstant(owner.self);
    }

    public Insert pushConstant(int index) {
        bytes.u1(Op.LDC_W).u2(index);
        return this;
    }

    public Insert push(Code.Local local) {
        int load = switch (local.descriptor().charAt(0)) {
            case 'J' -> Op.LLOAD;
            case 'F' -> Op.FLOAD;
            case 'D' -> Op.DLOAD;
            case 'L', '[' -> Op.ALOAD;
            default -> Op.ILOAD;
        };
        if (local.slot() < 256) {
            bytes.u1(load).u1(local.slot());
        } else {
            bytes.u1(Op.WIDE).u1(load).u2(local.slot());
        }
        return this;
    }

    /** Pushes a copy of the top value, given its descriptor. */
    public Insert duplicate(String descriptor) {
        bytes.u1(descriptor.equals("J") || descriptor.equals("D") ? Op.DUP2 : Op.DUP);
        return this;
    }

    /** Calls a static method that returns nothing, given the descriptors of its parameters. */
    public Insert call(String className, String method, String parameters) {
        bytes.u1(Op.INVOKESTATIC).u2(owner.pool.addMethod(className, method, "(" + parameters + ")V"));
        return this;
    }
}
