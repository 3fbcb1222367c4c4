public class OwnThreadMethods extends Probe {
    protected void begin() {
        Worker worker = new Worker();
        worker.stop();
        worker.suspend();
        worker.resume();
        worker.start();
    }

    private static class Worker extends Thread {
        public void stop() {
            say("stop");
        }

        public void suspend() {
            say("suspend");
        }

        public void resume() {
            say("resume");
        }

        public void run() {
            say("run");
        }
    }
}
