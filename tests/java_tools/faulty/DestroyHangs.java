import javax.microedition.midlet.MIDletStateChangeException;

/** Waits in destroyApp for a save that nothing does. Its twin refuses to close instead. */
public class DestroyHangs extends Game {
  protected void destroyApp(boolean unconditional) throws MIDletStateChangeException {
    if (repaired && !unconditional) throw new MIDletStateChangeException("the game is not saved");
    super.destroyApp(unconditional);
    while (!repaired) Thread.yield();
  }
}
