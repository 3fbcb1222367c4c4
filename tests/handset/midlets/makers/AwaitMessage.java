import javax.microedition.io.Connector;
import javax.wireless.messaging.*;

public class AwaitMessage extends Probe implements Runnable {
    private MessageConnection connection;

    protected void begin() throws Exception {
        connection = (MessageConnection) Connector.open("sms://:5000");
        TextMessage message = (TextMessage) connection.newMessage("text", "sms://+15550100");
        for (int length = 160; length <= 161; length++) {
            message.setPayloadText(new String(new char[length]).replace('\0', 'a'));
            say(connection.numberOfSegments(message));
        }
        new Thread(this).start();
        sleep(300);
        say("closing");
        connection.close();
    }

    public void run() {
        try {
            connection.receive();
        } catch (Exception error) {
            say(nameOf(error));
        }
    }
}
