/** Arrays of each type and of several dimensions, and System.arraycopy. */
public class ArrayAccess {
    static String join(int[] values) {
        String text = "";
        for (int i = 0; i < values.length; i++) text += values[i];
        return text;
    }

    static void copy(Object source, int from, Object target, int to, int length) {
        try {
            System.arraycopy(source, from, target, to, length);
            System.out.println("copied");
        } catch (RuntimeException e) {
            System.out.println(e.getClass().getName());
        }
    }

    static void attempt(int which, int index) {
        long[] longs = new long[2];
        Object[] strings = new String[1];
        byte[] none = null;
        try {
            switch (which) {
                case 0: longs[index] = longs[1]; break;
                case 1: longs[0] = longs[index]; break;
                case 2: strings[index] = longs; break;
                case 3: none[index] = 1; break;
                case 4: index = none.length; break;
                case 5: none = new byte[index % 1000]; break;
                default: strings = new int[0][index % 1000]; break;
            }
            System.out.println("fine");
        } catch (RuntimeException e) {
            System.out.println(e.getClass().getName());
        }
    }

    public static void main(String[] arguments) {
        boolean[] flags = {false, true};
        byte[] bytes = {(byte) 200, 1};
        char[] chars = {'\ufffe', 'a'};
        short[] shorts = {(short) 40000, 1};
        float[] floats = {1.5f, 0};
        double[] doubles = {-2.5, 0};
        flags[0] ^= flags[1];
        bytes[1] += 127;
        System.out.println("" + flags[0] + bytes[0] + bytes[1] + (int) chars[0]++ + (int) chars[0]
                + shorts[0] + shorts[1] + (int) (floats[0] * 2) + (long) (doubles[0] *= 4));

        int[][][] cube = new int[2][3][4];
        String[][][] ragged = new String[2][1][];
        cube[1][2][3] = 9;
        System.out.println(join(cube[1][2]) + join(cube[0][2]) + (ragged[1][0] == null)
                + new byte[3][0][5][1].length);

        int[] indices = {0, 2, -1, 0x80000000, 0x7fffffff};
        for (int which = 0; which < 7; which++) {
            for (int i = 0; i < indices.length; i++) attempt(which, indices[i]);
        }

        int[] digits = {1, 2, 3, 4, 5};
        copy(digits, 0, digits, 1, 4);
        copy(digits, 3, digits, 0, 2);
        copy(digits, 5, digits, 5, 0);
        System.out.println(join(digits));
        copy(digits, 1, digits, 0, 5);
        copy(digits, 1, digits, 1, 0x7fffffff);
        copy(digits, 0, digits, 0, -1);
        copy(digits, 0, bytes, 0, 0);
        copy(digits, 0, new Object[5], 0, 1);
        copy("", 0, "", 0, 0);
        copy(null, 0, digits, 0, 0);
        String[] strings = new String[4];
        copy(new Object[] {"a", null, digits, "b"}, 0, strings, 0, 4);
        System.out.println(strings[0] + strings[1] + strings[2] + strings[3]);
    }
}
