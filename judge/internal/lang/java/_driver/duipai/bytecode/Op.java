package duipai.bytecode;

/** The opcodes that matter here; see chapter 6 of the JVM's specification. */
final class Op {
    static final int SIPUSH = 17, LDC_W = 19, ILOAD = 21, LLOAD = 22, FLOAD = 23, DLOAD = 24, ALOAD = 25, DUP = 89,
            DUP2 = 92, IINC = 132, IFEQ = 153, GOTO = 167, TABLESWITCH = 170, LOOKUPSWITCH = 171, IRETURN = 172,
            RETURN = 177, PUTSTATIC = 179, INVOKEVIRTUAL = 182, INVOKESPECIAL = 183, INVOKESTATIC = 184,
            INVOKEDYNAMIC = 186, NEW = 187, NEWARRAY = 188, ANEWARRAY = 189, ATHROW = 191, WIDE = 196,
            MULTIANEWARRAY = 197, IFNULL = 198, IFNONNULL = 199, GOTO_W = 200;

    /** By opcode, twenty to a group. Those whose length varies have 0. */
    private static final String LENGTHS = "11111111111111112323" + "32222211111111111111" + "11111111111111222221"
            + "11111111111111111111" + "11111111111111111111" + "11111111111111111111" + "11111111111131111111"
            + "11111111111113333333" + "33333333320011111133" + "33333553231133110433" + "55";

    private Op() {}

    static int fixedLength(int opcode) {
        return LENGTHS.charAt(opcode) - '0';
    }

    /** Whether an offset of two bytes follows. */
    static boolean isJump(int opcode) {
        return opcode >= IFEQ && opcode <= GOTO || opcode == IFNULL || opcode == IFNONNULL;
    }

    static boolean isSwitch(int opcode) {
        return opcode == TABLESWITCH || opcode == LOOKUPSWITCH;
    }

    /** Where the operands of a switch start. */
    static int aligned(int pc) {
        return (pc + 4) & ~3;
    }
}
