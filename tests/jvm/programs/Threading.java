import java.util.Timer;
import java.util.TimerTask;

/** Monitors, waiting, interrupts and timers. What it prints holds for any fair schedule. */
public class Threading {
    static volatile boolean released;
    static int counter;

    static class Mailbox {
        private int value = -1;

        synchronized void put(int next) throws InterruptedException {
            while (value >= 0) wait();
            value = next;
            notifyAll();
        }

        synchronized int take() throws InterruptedException {
            while (value < 0) wait();
            int taken = value;
            value = -1;
            notifyAll();
            return taken;
        }
    }

    abstract static class Worker extends Thread {
        abstract void work() throws InterruptedException;

        public void run() {
            try {
                work();
            } catch (InterruptedException e) {
                System.out.println("interrupted");
            }
        }
    }

    static synchronized void countSlowly() {
        int before = counter;
        for (int i = 0; i < 1000; i++) counter = -i;
        counter = before + 1;
    }

    static void runAll(Thread[] threads) throws InterruptedException {
        for (int i = 0; i < threads.length; i++) threads[i].start();
        for (int i = 0; i < threads.length; i++) threads[i].join();
    }

    static void exclusion() throws InterruptedException {
        Thread[] threads = new Thread[4];
        for (int i = 0; i < threads.length; i++) {
            threads[i] = new Thread(new Runnable() {
                public void run() {
                    for (int j = 0; j < 200; j++) countSlowly();
                }
            });
        }
        runAll(threads);
        System.out.println("counted " + counter + " " + threads[0].isAlive());
    }

    static void handOver() throws InterruptedException {
        final Mailbox box = new Mailbox();
        final int[] total = new int[1];
        Thread[] threads = new Thread[4];
        for (int i = 0; i < threads.length; i++) {
            final boolean sends = i < 2;
            threads[i] = new Worker() {
                void work() throws InterruptedException {
                    for (int j = 0; j < 50; j++) {
                        if (sends) {
                            box.put(j);
                        } else {
                            int value = box.take();
                            synchronized (total) { total[0] += value; }
                        }
                    }
                }
            };
        }
        runAll(threads);
        System.out.println("received " + total[0]);
    }

    static void spin() throws InterruptedException {
        runAll(new Thread[] {
            new Worker() {
                void work() {
                    while (!released) {}
                    System.out.println("released");
                }
            },
            new Worker() {
                void work() throws InterruptedException {
                    sleep(5);
                    released = true;
                }
            },
        });
    }

    static void interrupts() throws InterruptedException {
        final Object lock = new Object();
        final Thread main = Thread.currentThread();
        for (int i = 0; i < 6; i++) {
            final int how = i % 3;
            Thread thread = new Worker() {
                void work() throws InterruptedException {
                    if (how == 0) sleep(100000);
                    if (how == 1) main.join();
                    synchronized (lock) {
                        synchronized (lock) { lock.wait(); }
                    }
                }
            };
            thread.start();
            if (i >= 3) Thread.sleep(5);
            thread.interrupt();
            thread.join();
        }
        synchronized (lock) {
            long start = System.currentTimeMillis();
            lock.wait(20);
            lock.notify();
            System.out.println("timed out " + (System.currentTimeMillis() - start >= 19));
        }
    }

    static void misuse() throws InterruptedException {
        Thread thread = new Thread("named");
        thread.setPriority(Thread.MAX_PRIORITY);
        thread.start();
        System.out.println(thread.getName() + " " + thread.getPriority());
        for (int which = 0; which < 5; which++) {
            try {
                if (which == 0) thread.start();
                if (which == 1) thread.setPriority(11);
                if (which == 2) new Object().wait();
                if (which == 3) Thread.sleep(-1);
                if (which == 4) synchronized (thread) { thread.wait(-1); }
            } catch (RuntimeException e) {
                System.out.println(e.getClass().getName());
            }
        }
    }

    static void timers() throws InterruptedException {
        final Mailbox box = new Mailbox();
        Timer timer = new Timer();
        timer.scheduleAtFixedRate(new TimerTask() {
            int runs;

            public void run() {
                if (++runs == 3) cancel();
                try {
                    box.put(runs);
                } catch (InterruptedException e) {
                    System.out.println("interrupted");
                }
            }
        }, 5, 5);
        System.out.println("ticks " + box.take() + box.take() + box.take());
        timer.cancel();
    }

    public static void main(String[] arguments) throws InterruptedException {
        exclusion();
        handOver();
        spin();
        interrupts();
        misuse();
        timers();
    }
}
