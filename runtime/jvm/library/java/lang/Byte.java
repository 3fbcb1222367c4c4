package java.lang;

public final class Byte {}
