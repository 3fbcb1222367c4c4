package javax.microedition.io;

import java.io.IOException;
import java.io.InterruptedIOException;
import javax.wireless.messaging.Message;
import javax.wireless.messaging.MessageConnection;
import javax.wireless.messaging.MessageListener;

/** Short messages on a phone with no signal. None leaves, and none arrives. */
final class SmsConnection implements MessageConnection {
    private final String recipient;  // Null if it listens on a port.
    private boolean isClosed;

    SmsConnection(String url) {
        recipient = url.startsWith("//:", "sms:".length()) ? null : url;
    }

    public Message newMessage(String type) { return newMessage(type, recipient); }

    public Message newMessage(String type, String address) {
        if (!TEXT_MESSAGE.equals(type) && !BINARY_MESSAGE.equals(type)) {
            throw new IllegalArgumentException(type + " is no type of message");
        }
        Message message = TEXT_MESSAGE.equals(type) ? new SmsMessage.Text() : new SmsMessage.Binary();
        message.setAddress(address != null ? address : recipient);
        return message;
    }

    public int numberOfSegments(Message message) {
        return message instanceof SmsMessage ? ((SmsMessage) message).segments() : 0;
    }

    public void send(Message message) throws IOException {
        checkOpen();
        if (message.getAddress() == null) throw new IllegalArgumentException("the message has no address");
        if (pretendsToSend()) return;
        noteNoSignal();
        throw new IOException("no signal: cannot reach " + message.getAddress());
    }

    /** Waits until the connection is closed. */
    public synchronized Message receive() throws IOException {
        checkListening();
        try {
            while (!isClosed) wait();
        } catch (InterruptedException interrupted) {
            throw new InterruptedIOException("the thread was interrupted");
        }
        throw new InterruptedIOException("the connection was closed");
    }

    public void setMessageListener(MessageListener listener) throws IOException { checkListening(); }

    public synchronized void close() {
        isClosed = true;
        notifyAll();
    }

    private void checkOpen() throws IOException {
        if (isClosed) throw new IOException("the connection is closed");
    }

    private void checkListening() throws IOException {
        checkOpen();
        if (recipient != null) throw new IOException("the connection is only for sending");
    }

    private static native boolean pretendsToSend();

    private static native void noteNoSignal();
}
