/** What machine_test.cpp runs to time waiting loops. */
public class Spinning extends Thread {
    static boolean done;
    static int[] cell = new int[1];
    Spinning next;

    public void run() {
        try {
            sleep(37);
        } catch (InterruptedException e) {
            return;
        }
        done = true;
        cell[0] = 1;
    }

    /** Reading the clock in a loop shows its microseconds too. */
    static void report() {
        long now = System.currentTimeMillis();
        int polls = 0;
        while (System.currentTimeMillis() == now) polls++;
        System.out.println(now + " " + polls);
    }

    // These two loops are as long in bytecode, but the first is skipped and the second is run.

    static void onField() {
        new Spinning().start();
        while (!done) {}
        report();
    }

    static void onElement() {
        int[] flag = cell;
        new Spinning().start();
        while (flag[0] == 0) {}
        report();
    }

    static void walkList() {
        Spinning first = new Spinning();
        for (int i = 0; i < 100; i++) {
            Spinning added = new Spinning();
            added.next = first;
            first = added;
        }
        long start = System.currentTimeMillis();
        while (first.next != null) first = first.next;
        System.out.println(System.currentTimeMillis() - start <= 1 ? "quick" : "slow");
    }
}
