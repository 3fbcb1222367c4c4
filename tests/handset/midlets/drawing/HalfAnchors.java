import javax.microedition.lcdui.Graphics;

public class HalfAnchors extends Sketch {
    protected void draw(Graphics g) {
        g.drawImage(square(10, 0xFF0000), 20, 20, 0);
        g.drawImage(square(10, 0x00FF00), 50, 20, Graphics.RIGHT);
        g.drawImage(square(10, 0x0000FF), 20, 50, Graphics.VCENTER);
        g.drawString("text", 100, 100, Graphics.HCENTER);
    }
}
