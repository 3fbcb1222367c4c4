import javax.microedition.midlet.MIDlet;

/** Kinds of code that games are made of. Each prints a checksum, and takes a fraction of a second. */
public class Workloads {
    static int seed = 1;

    static int random(int bound) {
        seed = seed * 1103515245 + 12345;
        return (seed >>> 16) % bound;
    }

    static int calls(int n) { return n < 2 ? n : calls(n - 1) + calls(n - 2); }

    static void sort(int[] values, int low, int high) {
        int pivot = values[(low + high) >>> 1], i = low, j = high;
        while (i <= j) {
            while (values[i] < pivot) i++;
            while (values[j] > pivot) j--;
            if (i <= j) {
                int held = values[i];
                values[i++] = values[j];
                values[j--] = held;
            }
        }
        if (low < j) sort(values, low, j);
        if (i < high) sort(values, i, high);
    }

    static int sorting() {
        int[] values = new int[10000];
        for (int round = 0; round < 150; round++) {
            for (int i = 0; i < values.length; i++) values[i] = random(30000);
            sort(values, 0, values.length - 1);
        }
        return values[5000];
    }

    interface Actor {
        void update();

        int getX();
    }

    static class Ball implements Actor {
        int x = random(240), y = random(320), dx = random(7) - 3, dy = random(7) - 3;

        public int getX() { return x; }

        int getY() { return y; }

        public void update() {
            x += dx;
            y += dy;
            if (getX() < 0 || getX() > 240) dx = -dx;
            if (getY() < 0 || getY() > 320) dy = -dy;
        }
    }

    static class Spark extends Ball {
        int age;

        public void update() {
            super.update();
            if (++age % 16 == 0) dy = -dy;
        }
    }

    static int actors() {
        Actor[] actors = new Actor[200];
        for (int i = 0; i < actors.length; i++) actors[i] = i % 3 == 0 ? new Spark() : new Ball();
        int sum = 0;
        for (int frame = 0; frame < 15000; frame++) {
            for (int i = 0; i < actors.length; i++) {
                actors[i].update();
                sum += actors[i].getX();
            }
        }
        return sum;
    }

    static byte[][] map = new byte[64][64];
    static short[] state = new short[8];
    static int column, row;

    /** Everything in static arrays, as obfuscated games have it. */
    static int statics() {
        for (int i = 0; i < 4096; i++) map[i >> 6][i & 63] = (byte) random(6);
        for (int frame = 0; frame < 1500; frame++) {
            for (row = 1; row < 63; row++) {
                for (column = 1; column < 63; column++) {
                    switch (map[row][column]) {
                        case 0: state[0]++; break;
                        case 1: state[1] += map[row - 1][column]; break;
                        case 2: if (map[row][column + 1] > 2) state[2]--; break;
                        case 3: state[3] = (short) (state[0] * column / 8); break;
                        default: state[4] ^= state[3];
                    }
                }
            }
        }
        return state[0] + state[1] + state[2] + state[4];
    }

    static int floats() {
        int inside = 0;
        for (int point = 0; point < 250000; point++) {
            float a = point % 500 / 200f - 2, b = point / 500 / 250f - 1, x = 0, y = 0;
            int step = 0;
            for (; step < 100 && x * x + y * y < 4; step++) {
                float next = x * x - y * y + a;
                y = 2 * x * y + b;
                x = next;
            }
            inside += step;
        }
        return inside;
    }

    static class Node {
        final Node left, right;

        Node(int depth) {
            left = depth == 0 ? null : new Node(depth - 1);
            right = depth == 0 ? null : new Node(depth - 1);
        }

        int count() { return left == null ? 1 : 1 + left.count() + right.count(); }
    }

    /** Makes garbage beside a live heap of 16 MB. */
    static int garbage() {
        Node live = new Node(18);
        int sum = 0;
        for (int i = 0; i < 2000; i++) sum += new Node(10).count();
        return sum + live.count();
    }

    int counter;

    synchronized void count() { counter++; }

    static int monitors() {
        Workloads shared = new Workloads();
        for (int i = 0; i < 5000000; i++) {
            shared.count();
            synchronized (shared) { shared.counter += 2; }
        }
        return shared.counter;
    }

    static int exceptions() {
        int caught = 0;
        for (int i = 0; i < 500000; i++) {
            try {
                if (i % 2 == 0) throw new IllegalStateException();
                state[i + 8]++;
            } catch (RuntimeException e) {
                caught++;
            }
        }
        return caught;
    }

    static int run(String name) {
        if (name.equals("calls")) return calls(35);
        if (name.equals("sorting")) return sorting();
        if (name.equals("actors")) return actors();
        if (name.equals("statics")) return statics();
        if (name.equals("floats")) return floats();
        if (name.equals("garbage")) return garbage();
        if (name.equals("monitors")) return monitors();
        if (name.equals("exceptions")) return exceptions();
        return 0;
    }

    public static void main(String[] arguments) { System.out.println("" + run(arguments[0])); }

    public static class App extends MIDlet {
        protected void startApp() {
            main(new String[] {getAppProperty("Workload")});
            notifyDestroyed();
        }

        protected void pauseApp() {}

        protected void destroyApp(boolean unconditional) {}
    }
}
