/** Names the makers whose class it finds, and then uses a class of each. */
public class AskForClasses extends Probe {
    private static final String[] NAMES = {
        "com.nokia.mid.ui.FullCanvas", "com.siemens.mp.game.Light", "com.samsung.util.Vibration",
        "com.motorola.multimedia.Vibrator", "mmpp.media.MediaPlayer"};

    protected void begin() {
        com.nokia.mid.ui.DeviceControl.setLights(0, 100);
        com.siemens.mp.game.Light.setLightOn();
        com.siemens.mp.game.Vibrator.triggerVibrator(10);
        com.samsung.util.Vibration.stop();
        com.motorola.multimedia.Vibrator.vibrateFor(10);
        com.motorola.funlight.FunLight.getRegion(1).setColor(0xff);
        new mmpp.media.MediaPlayer().start();
        mmpp.media.Beep.playBeep(mmpp.media.Beep.SND_5OCT_C, 10);
        for (int i = 0; i < NAMES.length; i++) {
            try {
                say(Class.forName(NAMES[i]).getName());
            } catch (ClassNotFoundException absent) {
                // This phone is another maker's.
            }
        }
    }
}
