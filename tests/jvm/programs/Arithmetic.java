/** Every operator and conversion, on the values at which Java and C++ part ways. */
public class Arithmetic {
    static final int[] INTS = {0, 1, -1, 7, -7, 31, 32, 65, 0x7fffffff, 0x80000000};
    static final long[] LONGS = {0, 1, -1, 63, 64, 1L << 32, 0x7fffffffffffffffL, 1L << 63};
    static final double[] DOUBLES = {
        0, -0.0, 1, -2.5, 0.1, 2147483647.5, -2147483649.0, 9.3e18, 1e300, 4.9e-324,
        0.0 / 0, 1.0 / 0, -1.0 / 0,
    };

    static long bits(double value) { return Double.doubleToLongBits(value); }

    static String order(boolean less, boolean atMost, boolean equal, boolean atLeast, boolean more) {
        return " " + (less ? 1 : 0) + (atMost ? 1 : 0) + (equal ? 1 : 0) + (atLeast ? 1 : 0)
                + (more ? 1 : 0);
    }

    static void ints(int a, int b) {
        String line = (a + b) + " " + (a - b) + " " + a * b + " " + (a << b) + " " + (a >> b) + " "
                + (a >>> b) + " " + (a & b) + " " + (a | b) + " " + (a ^ b) + " " + Math.min(a, b)
                + " " + Math.max(a, b) + order(a < b, a <= b, a == b, a >= b, a > b);
        try {
            line += " " + a / b + " " + a % b;
        } catch (ArithmeticException e) {
            line += " " + e.getMessage();
        }
        System.out.println(line);
    }

    static void longs(long a, long b) {
        String line = (a + b) + " " + (a - b) + " " + a * b + " " + (a << b) + " " + (a >> b) + " "
                + (a >>> b) + " " + (a & b) + " " + (a | b) + " " + (a ^ b)
                + order(a < b, a <= b, a == b, a >= b, a > b);
        try {
            line += " " + a / b + " " + a % b;
        } catch (ArithmeticException e) {
            line += " " + e.getMessage();
        }
        System.out.println(line);
    }

    static void floats(float a, float b) {
        System.out.println(bits(a + b) + " " + bits(a - b) + " " + bits(a * b) + " " + bits(a / b)
                + " " + bits(a % b) + order(a < b, a <= b, a == b, a >= b, a > b));
    }

    static void doubles(double a, double b) {
        System.out.println(bits(a + b) + " " + bits(a - b) + " " + bits(a * b) + " " + bits(a / b)
                + " " + bits(a % b) + order(a < b, a <= b, a == b, a >= b, a > b));
    }

    public static void main(String[] arguments) {
        for (int i = 0; i < INTS.length; i++) {
            int a = INTS[i];
            System.out.println(-a + " " + Math.abs(a) + " " + (byte) a + " " + (short) a + " "
                    + (int) (char) a + " " + (long) a + " " + bits((float) a) + " " + bits(a) + " "
                    + a / -1 + " " + a % -1 + " " + a / 4 + " " + a % 4 + " " + (3 - a));
            for (int j = 0; j < INTS.length; j++) ints(a, INTS[j]);
        }
        for (int i = 0; i < LONGS.length; i++) {
            long a = LONGS[i];
            System.out.println(-a + " " + (int) a + " " + bits((float) a) + " " + bits(a) + " "
                    + a / -1 + " " + a % -1);
            for (int j = 0; j < LONGS.length; j++) longs(a, LONGS[j]);
        }
        for (int i = 0; i < DOUBLES.length; i++) {
            double a = DOUBLES[i];
            float f = (float) a;
            System.out.println(bits(-a) + " " + (int) a + " " + (long) a + " " + bits(-f) + " "
                    + (int) f + " " + (long) f + " " + (byte) a);
            for (int j = 0; j < DOUBLES.length; j++) {
                doubles(a, DOUBLES[j]);
                floats(f, (float) DOUBLES[j]);
            }
        }
    }
}
