# As games were shipped: one-letter names that differ only by type, and variables that share slots.
# The other optimisations are left out, since they drop the very exceptions that programs provoke.
-microedition
-overloadaggressively
-repackageclasses ''
-allowaccessmodification
-optimizations code/allocation/variable,code/merging,code/simplification/branch,method/marking/final
-dontnote
-keepclasseswithmembers class * { public static void main(java.lang.String[]); }
