package java.io;

public abstract class InputStream {}
