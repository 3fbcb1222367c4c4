import com.siemens.mp.color_game.*;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;

/** Shows a sprite, a cut-down grid and a layer of its own through a window. */
public class SiemensColor extends Probe {
    protected void begin() {
        Screen screen = new Screen();
        show(screen);
        sleep(100);
        screen.draw();
    }

    private static Image square(int color) {
        Image image = Image.createImage(8, 8);
        Graphics g = image.getGraphics();
        g.setColor(color);
        g.fillRect(0, 0, 8, 8);
        return image;
    }

    private static class Screen extends GameCanvas {
        Screen() {
            super(true);
            setFullScreenMode(true);
        }

        void draw() {
            Sprite sprite = new Sprite(square(0xff0000));
            sprite.setPosition(100, 100);
            Sprite copy = new Sprite(sprite);
            copy.move(7, 7);
            say("" + sprite.collidesWith(copy, false));
            copy.move(1, 0);
            say("" + sprite.collidesWith(copy, false));

            TiledLayer grid = new TiledLayer(4, 1, square(0x00ff00), 8, 8);
            grid.fillCells(0, 0, 4, 1, 1);
            grid.setPosition(100, 110);
            grid.setWidth(20);

            LayerManager manager = new LayerManager();
            manager.append(sprite);
            manager.append(grid);
            manager.append(new Layer(500, 500) {
                public void paint(Graphics g) {
                    g.setColor(0x0000ff);
                    g.fillRect(0, 0, 500, 500);
                }
            });
            manager.setViewWindow(90, 90, 50, 40);
            manager.paint(getGraphics(), 5, 6);
            flushGraphics();
        }
    }
}
