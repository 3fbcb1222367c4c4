/** Throwing and catching, and recursion to the end of the stack. */
public class Throwing {
    static class Custom extends Exception {
        final int code;

        Custom(int code) {
            super("code " + code);
            this.code = code;
        }
    }

    int field;

    static long throwFrom(int depth) throws Custom {
        if (depth == 0) throw new Custom(7);
        return 1L + throwFrom(depth - 1);
    }

    static int sum(int depth) { return depth == 0 ? 0 : depth + sum(depth - 1); }

    synchronized int endless(long a, double b) { return endless(a + 1, b) + 1; }

    synchronized void throwWhileLocked() { throw new IllegalStateException(); }

    static void provoke(int which, Throwing none) throws Throwable {
        switch (which) {
            case 0: none.field++; break;
            case 1: none.throwWhileLocked(); break;
            case 2: none.hashCode(); break;
            case 3: ((Runnable) (Object) none).run(); break;
            case 4: synchronized (none) { break; }
            default: throw null;
        }
    }

    static boolean holds(Object lock) {
        try {
            lock.notify();
            return true;
        } catch (IllegalMonitorStateException e) {
            return false;
        }
    }

    public static void main(String[] arguments) {
        int progress = 0;
        try {
            try {
                progress = 1;
                progress = (int) throwFrom(100);
            } catch (RuntimeException e) {
                progress = 2;
            }
        } catch (Custom e) {
            System.out.println(e.getMessage() + " " + e.code + " " + progress);
        }

        for (int which = 0; which < 6; which++) {
            try {
                provoke(which, null);
            } catch (Throwable e) {
                System.out.println(e.getClass().getName());
            }
        }
        System.out.println(new Error() + " " + new RuntimeException("why") + " " + sum(2000));

        Throwing lock = new Throwing();
        try {
            lock.throwWhileLocked();
        } catch (IllegalStateException e) {
            System.out.println("held " + holds(lock));
        }
        for (int i = 0; i < 2; i++) {
            try {
                lock.endless(0, 0);
            } catch (StackOverflowError e) {
                System.out.println("overflowed, held " + holds(lock));
            }
        }
    }
}
