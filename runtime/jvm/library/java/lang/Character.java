package java.lang;

public final class Character {}
