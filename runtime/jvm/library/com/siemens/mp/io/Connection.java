package com.siemens.mp.io;

import com.siemens.mp.NotAllowedException;
import com.siemens.mp.gsm.SMS;
import com.siemens.mp.misc.NativeMem;
import java.io.IOException;

/** Data by SMS or infrared, neither of which reaches anyone. Nothing arrives. */
public class Connection extends NativeMem {
    private static final String BY_SMS = "SMS://";

    private final String address;
    private ConnectionListener listener;

    public Connection(String address) { this.address = address.toUpperCase(); }

    public void setListener(ConnectionListener listener) { this.listener = listener; }
    public ConnectionListener getListener() { return listener; }

    public void send(byte[] data) throws NotAllowedException {
        if (!address.startsWith(BY_SMS)) throw new NotAllowedException("cannot reach " + address);
        try {
            SMS.send(address.substring(BY_SMS.length()), data);
        } catch (IOException error) {
            throw new NotAllowedException(error.getMessage());
        }
    }
}
