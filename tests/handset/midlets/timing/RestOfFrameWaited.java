/** Spends what is left of a frame in a wait that nobody ends. */
public class RestOfFrameWaited extends RestOfFrame {
    synchronized void rest(long milliseconds) {
        try {
            wait(milliseconds);
        } catch (InterruptedException error) {
            say(nameOf(error));
        }
    }
}
