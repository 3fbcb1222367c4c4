import javax.microedition.midlet.MIDletStateChangeException;

/** Leaves its thread running when it is destroyed. */
public class Survivor extends Game {
  protected void destroyApp(boolean unconditional) throws MIDletStateChangeException {
    if (repaired) super.destroyApp(unconditional);
  }
}
