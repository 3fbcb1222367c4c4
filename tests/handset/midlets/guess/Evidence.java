// Code as builds for one phone have it. None of it is run.

class UsesSamsung {
    void buzz() {
        com.samsung.util.Vibration.stop();
    }
}

class UsesNokia {
    void buzz() {
        com.nokia.mid.ui.DeviceControl.stopVibra();
    }
}

class NokiaKeys {
    boolean isSoft(int key) {
        return key == -6 || key == -7;
    }
}

class MotorolaKeys {
    boolean isSoft(int key) {
        return key == -21 || key == -22;
    }
}

class SiemensKeys {
    int direction(int key) {
        switch (key) {
            case -59: return 1;
            case -60: return 2;
            case -61: return 3;
            case -62: return 4;
            default: return 0;
        }
    }
}
