import java.io.*;
import java.util.*;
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

    static int longs() {
        long x = 1 << 16, y = 0, sum = 0;
        for (int i = 0; i < 5000000; i++) {
            x -= y * 655 >> 16;
            y += x * 655 >> 16;
            if (x > y) sum += (x << 16) / (y | 1);
        }
        return (int) sum;
    }

    static int sparseSwitch() {
        int sum = 0;
        for (int i = 0; i < 8000000; i++) {
            switch (i * 7 & 63) {
                case -7: case -6: case -5: sum--; break;
                case 0: sum += 3; break;
                case 35: case 42: sum ^= i; break;
                case 49: case 51: case 55: sum += 2; break;
                case 57: sum -= 5; break;
                case 1000: sum = 0; break;
                default: sum++;
            }
        }
        return sum;
    }

    // The next ones do the same amount of work at any size, so their times should be near.

    static int strings(int words) {
        int sum = 0;
        for (int round = 0; round < 400000 / words; round++) {
            StringBuffer buffer = new StringBuffer();
            for (int i = 0; i < words; i++) buffer.append("w" + random(1000)).append(' ');
            String text = buffer.toString();
            for (int at = 0, end; (end = text.indexOf(' ', at)) >= 0; at = end + 1) {
                String word = text.substring(at, end);
                if (word.startsWith("w1")) sum += Integer.parseInt(word.substring(1));
                for (int i = 0; i < word.length(); i++) sum += word.charAt(i);
            }
        }
        return sum;
    }

    static int vectors(int size) {
        int sum = 0;
        for (int round = 0; round < 1000000 / size; round++) {
            Vector list = new Vector();
            for (int i = 0; i < size; i++) list.addElement(new Integer(i));
            for (int i = 0; i < list.size(); i++) sum += ((Integer) list.elementAt(i)).intValue();
            for (Enumeration all = list.elements(); all.hasMoreElements(); ) {
                sum += all.nextElement().hashCode();
            }
            sum += list.indexOf(list.lastElement());
            while (!list.isEmpty()) list.removeElementAt(list.size() - 1);
        }
        return sum;
    }

    static int hashtables(int size) {
        int sum = 0;
        for (int round = 0; round < 300000 / size; round++) {
            Hashtable table = new Hashtable();
            for (int i = 0; i < size; i++) table.put(new Integer(i * 31), "key" + i);
            for (int i = 0; i < size; i++) table.put(table.remove(new Integer(i * 31)), table);
            for (Enumeration keys = table.keys(); keys.hasMoreElements(); ) {
                if (table.containsKey(keys.nextElement())) sum++;
            }
        }
        return sum;
    }

    static int streams(int records) throws IOException {
        int sum = 0;
        for (int round = 0; round < 100000 / records; round++) {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            DataOutputStream out = new DataOutputStream(bytes);
            for (int i = 0; i < records; i++) {
                out.writeByte(i);
                out.writeShort(i);
                out.writeInt(i);
                out.writeUTF("a name");
            }
            byte[] file = bytes.toByteArray();
            for (int again = 0; again < 5; again++) {
                DataInputStream in = new DataInputStream(new ByteArrayInputStream(file));
                for (int i = 0; i < records; i++) {
                    sum += in.readByte() + in.readShort() + in.readInt() + in.readUTF().length();
                }
            }
        }
        return sum;
    }

    /** Exceptions that the library throws, which cost more than those of instructions. */
    static int refusals() {
        int caught = 0;
        for (int i = 0; i < 20000; i++) {
            try {
                "text".substring(i + 5);
            } catch (IndexOutOfBoundsException e) {
                caught++;
            }
        }
        return caught;
    }

    /** A ring of threads, each of which wakes the next. */
    static class Runner extends Thread {
        Runner next;
        int laps;
        boolean hasBaton;

        synchronized void give() {
            hasBaton = true;
            notifyAll();  // On HotSpot, join waits on this monitor too.
        }

        synchronized void take() throws InterruptedException {
            while (!hasBaton) wait();
            hasBaton = false;
        }

        public void run() {
            try {
                for (; laps > 0; laps--) {
                    take();
                    next.give();
                }
            } catch (InterruptedException e) {
                throw new IllegalStateException();
            }
        }
    }

    static int relay(int count) throws InterruptedException {
        Runner[] runners = new Runner[count];
        for (int i = 0; i < count; i++) runners[i] = new Runner();
        for (int i = 0; i < count; i++) {
            runners[i].next = runners[(i + 1) % count];
            runners[i].laps = 50000 / count;
            runners[i].start();
        }
        runners[0].give();
        for (int i = 0; i < count; i++) runners[i].join();
        return runners[0].hasBaton ? 1 : 0;
    }

    static int run(String name) throws Exception {
        if (name.equals("calls")) return calls(35);
        if (name.equals("sorting")) return sorting();
        if (name.equals("actors")) return actors();
        if (name.equals("statics")) return statics();
        if (name.equals("floats")) return floats();
        if (name.equals("garbage")) return garbage();
        if (name.equals("monitors")) return monitors();
        if (name.equals("exceptions")) return exceptions();
        if (name.equals("refusals")) return refusals();
        if (name.equals("longs")) return longs();
        if (name.equals("switch")) return sparseSwitch();
        if (name.equals("strings10")) return strings(10);
        if (name.equals("strings100000")) return strings(100000);
        if (name.equals("vectors10")) return vectors(10);
        if (name.equals("vectors100000")) return vectors(100000);
        if (name.equals("hashtables10")) return hashtables(10);
        if (name.equals("hashtables100000")) return hashtables(100000);
        if (name.equals("streams10")) return streams(10);
        if (name.equals("streams100000")) return streams(100000);
        if (name.equals("threads2")) return relay(2);
        if (name.equals("threads200")) return relay(200);
        return 0;
    }

    public static void main(String[] arguments) {
        try {
            System.out.println("" + run(arguments[0]));
        } catch (Exception e) {
            System.out.println(e.toString());
        }
    }

    public static class App extends MIDlet {
        protected void startApp() {
            main(new String[] {getAppProperty("Workload")});
            notifyDestroyed();
        }

        protected void pauseApp() {}

        protected void destroyApp(boolean unconditional) {}
    }
}
