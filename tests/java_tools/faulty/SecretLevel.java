/** Cannot resume, but only after the keys 7 and 9, in that order. */
public class SecretLevel extends Game {
  private String typed = "  ";

  void pressed(int code) {
    if (code > 0) typed = typed.substring(1) + (char) code;
  }

  protected void startApp() {
    if (!repaired && typed.equals("79")) throw new IllegalStateException("no way back");
    super.startApp();
  }
}
