/** Switches, loops, and finally blocks, which old compilers turn into subroutines. */
public class ControlFlow {
    static String log = "";

    static int dense(int key) {
        switch (key) {
            case -1: return 10;
            case 0:
            case 1: key += 5;
            case 3: return key * 2;
            default: return -1;
        }
    }

    static int sparse(int key) {
        switch (key) {
            case 0x80000000: return 1;
            case -1000: return 2;
            case 3: return 3;
            case 0x7fffffff: return 4;
        }
        return 0;
    }

    static long resultOutlivesFinally(long value) {
        try {
            return value;
        } finally {
            value++;
            log += value;
        }
    }

    static int finallyOverrides() {
        try {
            throw new RuntimeException();
        } finally {
            return 2;
        }
    }

    /** The slot of the pending result holds an object on one path, and nothing on the others. */
    static Object nested(int how) {
        for (int round = 0; round < 3; round++) {
            try {
                try {
                    if (how == 0) return "r" + round;
                    if (how == 1) continue;
                    if (how == 2) break;
                    if (how == 3) throw new IllegalArgumentException("x");
                } finally {
                    try {
                        log += "a";
                        if (round == 1) throw new ArithmeticException();
                    } catch (ArithmeticException e) {
                        log += "b";
                    } finally {
                        log += "c";
                    }
                }
            } catch (IllegalArgumentException e) {
                log += e.getMessage();
            } finally {
                log += "d";
                if (how == 4 && round == 0) continue;
            }
            log += "e";
        }
        return null;
    }

    /** The catch covers all the subroutines, and leads back to their calls. */
    static int manySubroutinesInALoop() {
        int count = 0;
        while (count < 20) {
            try {
                try { count++; } finally { count += 6 / (count % 3); }
                try { count++; } finally { count += 6 / (count % 4); }
                try { count++; } finally { count += 6 / (count % 5); }
                try { count++; } finally { count += 6 / (count % 6); }
                try { count++; } finally { count += 6 / (count % 7); }
                try { count++; } finally { count += 6 / (count % 8); }
                try { count++; } finally { count += 6 / (count % 9); }
                try { count++; } finally { count += 6 / (count % 2); }
            } catch (ArithmeticException e) {
                log += count + ",";
            }
        }
        return count;
    }

    static int loops(int[] values) {
        int sum = 0;
        outer:
        for (int i = 0; i < values.length; i++) {
            for (int j = values.length - 1; j >= 0; j -= 2) {
                if (values[j] == i) continue outer;
                if (sum > 1000) break outer;
                sum += 300;
            }
        }
        for (int i = 0x7ffffffd; i > 0; i++) sum++;
        for (int i = 0; i < 4; i++) i += sum & 1;
        do sum -= 1000; while (sum > 0);
        return sum;
    }

    public static void main(String[] arguments) {
        int[] keys = {0x80000000, -1000, -2, -1, 0, 1, 2, 3, 4, 0x7fffffff};
        for (int i = 0; i < keys.length; i++) {
            System.out.println(dense(keys[i]) + " " + sparse(keys[i]));
        }
        System.out.println(resultOutlivesFinally(1L << 40) + " " + finallyOverrides() + " " + log);
        for (int how = 0; how < 6; how++) {
            log = "";
            System.out.println(nested(how) + " " + log);
        }
        System.out.println(manySubroutinesInALoop() + " " + log);
        System.out.println(loops(keys) + " " + loops(new int[0]) + " " + loops(new int[] {0, 1}));
    }
}
