// Classes that no compiler writes: those that must be refused, and odd ones that must run.

#include <random>

#include "base/files.h"
#include "class_builder.h"
#include "java_phone.h"
#include "support/catch.h"

namespace candybar::jvm {
namespace {

const std::string superConstructor = "aload_0 invokespecial method:java/lang/Object.<init>:()V ";
const std::string newT = "new class:T dup invokespecial method:T.<init>:()V ";

// The class T, with some members for the code under test to use.
ClassBuilder sampleClass() {
  ClassBuilder builder("T");
  builder.field("number", "I")
      .field("flag", "Z")
      .field("shared", "B", ClassBuilder::isStatic)
      .method("<init>", "()V", superConstructor + "return", 0)
      .method("<init>", "(I)V", "return", 0)
      .method("take", "(LT;)V", "return")
      .method("mention", "(Lno/Such;)V", "return");
  return builder;
}

// Runs T.run()I, and gives its result or the message of what it threw.
std::string resultOfRun(ClassBuilder builder, std::map<std::string, std::string> classes = {}) {
  const std::string text = "class:java/lang/StringBuilder";
  const std::string method = "method:java/lang/StringBuilder";
  builder.method("print", "()V",
                 "getstatic field:java/lang/System.out:Ljava/io/PrintStream; new " + text +
                     " dup invokespecial " + method +
                     ".<init>:()V invokestatic method:T.run:()I invokevirtual " + method +
                     ".append:(I)Ljava/lang/StringBuilder; invokevirtual " + method +
                     ".toString:()Ljava/lang/String; invokevirtual "
                     "method:java/io/PrintStream.println:(Ljava/lang/String;)V return");
  classes["T"] = builder.bytes();
  TestPhone phone(guestCalling("T", "print", Collecting::atEveryAllocation), {},
                  suiteOfClasses(classes));
  const std::string output = runToEnd(phone);
  return output.substr(0, output.find('\n'));
}

std::string resultOfCode(const std::string& code,
                         const std::vector<ClassBuilder::Handler>& handlers = {}) {
  return resultOfRun(sampleClass().method("run", "()I", code, ClassBuilder::isStatic, handlers));
}

std::string errorOfCode(const std::string& code) {
  const std::string result = resultOfCode(code + " iconst_0 ireturn");
  return result.substr(0, result.find(':'));
}

}  // namespace

TEST_CASE("Code that could forge or misuse a reference is a VerifyError", "[verifier]") {
  const std::string code = GENERATE(values<std::string>({
      "iconst_1 getfield field:T.number:I",
      "iconst_1 istore_0 aload_0",
      "aconst_null astore_0 iload_0",
      "aconst_null astore_0 iinc 0 1",
      "aload_1",
      "aload 255 wide aload 1 44",
      "lconst_0 lstore_0 iconst_0 istore_1 lload_0",
      "lconst_0 lstore_0 iload_1",
      "lconst_0 wide lstore 1 43",
      "lconst_0 pop",
      "lconst_0 iconst_0 swap",
      "lconst_0 iconst_0 dup_x1",
      "iconst_0 iconst_0 lneg",
      "pop",
      "dconst_0 dup2 dup2 dup2",
      "ldc_w string:s getfield field:T.number:I",
      "ldc_w string:s invokestatic method:T.take:(LT;)V",
      "ldc_w string:s invokespecial method:T.hashCode:()I",
      "ldc_w string:s athrow",
      "ldc_w string:s arraylength",
      "ldc_w string:s areturn",
      "iconst_1 newarray 8 iconst_0 laload",
      "iconst_1 newarray 11 iconst_0 aaload",
      "iconst_1 anewarray class:T iconst_0 lconst_1 lastore",
      "iconst_1 newarray 3",
      "iconst_1 iconst_1 multianewarray class:[I 2",
      "new class:T getfield field:T.number:I",
      "new class:T invokestatic method:T.take:(LT;)V",
      "new class:T monitorenter",
      "new class:T invokespecial method:java/lang/Object.<init>:()V",
      "new class:T dup dup invokespecial method:T.<init>:()V invokespecial method:T.<init>:()V",
      "new class:T iconst_0 invokespecial method:T.<init>:(I)V",
      "invokestatic method:T.<clinit>:()V",
      "ldc_w string:s iconst_0 ifeq >j pop " + newT + "j: getfield field:T.number:I",
      "aconst_null astore_0 iconst_0 ifeq >j iconst_1 istore_0 j: aload_0",
      "iconst_0 ifeq >j iconst_1 j:",
      "jsr >s s: astore_0 aload_0",
      "jsr >s s: ineg",
      "iconst_3 istore_0 ret 0",
      "aconst_null astore_1 jsr >s aload_1 s: astore_0 iconst_1 istore_1 ret 0",
      "goto 127 0",
      "goto 255 0",
      "getstatic 255 255",
      "getstatic field:T.shared:Q",
      "ldc_w field:T.number:I",
      "invokedynamic 0 0 0 0",
      "254",
      "wide nop",
  }));
  INFO(code);
  CHECK(errorOfCode(code) == "java.lang.VerifyError");
}

TEST_CASE("A VerifyError says where and why", "[verifier]") {
  CHECK(resultOfCode("nop fconst_1 ireturn") ==
        "java.lang.VerifyError: T.run at byte 2: expected an int, but found a float");
  CHECK(resultOfCode("nop") == "java.lang.VerifyError: T.run at byte 1: control leaves the method");
}

TEST_CASE("Code that does not match what it names is refused when it is linked", "[verifier]") {
  const auto [code, error] = GENERATE(table<std::string, std::string>({
      {"ldc_w string:s getfield field:java/lang/String.value:[C", "IllegalAccessError"},
      {"new class:java/lang/Console", "IllegalAccessError"},
      {"aconst_null putstatic field:java/lang/System.out:Ljava/io/PrintStream;",
       "IllegalAccessError"},
      {"aconst_null invokevirtual method:java/util/Timer.init:()V", "IllegalAccessError"},
      {"getstatic field:T.number:I", "IncompatibleClassChangeError"},
      {newT + "getfield field:T.shared:B", "IncompatibleClassChangeError"},
      {newT + "invokespecial method:java/lang/String.length:()I", "IncompatibleClassChangeError"},
      {newT + "invokevirtual method:java/lang/Runnable.run:()V", "IncompatibleClassChangeError"},
      {newT + "invokeinterface method:java/lang/Runnable.run:()V 1 0",
       "IncompatibleClassChangeError"},
      {newT + "invokeinterface method:java/lang/String.length:()I 1 0",
       "IncompatibleClassChangeError"},
      {newT + "getfield field:T.number:J", "NoSuchFieldError"},
      {"invokestatic method:T.absent:()V", "NoSuchMethodError"},
      {"new class:java/util/TimerTask", "InstantiationError"},
      {"new class:[I", "InstantiationError"},
      {"new class:no/Such", "NoClassDefFoundError"},
      {newT + "invokestatic method:T.mention:(Lno/Such;)V", "NoClassDefFoundError"},
      {newT + "monitorexit", "IllegalMonitorStateException"},
  }));
  INFO(code);
  CHECK(errorOfCode(code) == "java.lang." + error);
}

TEST_CASE("Odd code that is safe runs", "[verifier]") {
  const auto [code, result] = GENERATE(table<std::string, std::string>({
      // Bad code, junk and missing classes do no harm until they are reached.
      {"iconst_1 ifeq >bad iconst_1 ireturn bad: aload_3 254", "1"},
      {"goto >on 254 255 on: iconst_2 ireturn", "2"},
      {"iconst_0 ifeq >on invokestatic method:no/Such.make:()Lno/Such; "
       "invokestatic method:T.take:(LT;)V on: iconst_3 ireturn",
       "3"},
      {newT + "instanceof class:no/Such ireturn", "0"},
      // A table whose low is above its high, and a jump into the middle of an instruction.
      {"iconst_0 nop nop tableswitch 0 0 >on 0 0 0 5 0 0 0 1 on: iconst_4 ireturn", "4"},
      {"iconst_0 ifeq >in sipush in: iconst_5 ireturn ireturn", "5"},
      {"iconst_1 wide istore 1 0 wide iinc 1 0 1 0 goto_w 0 0 >on on: wide iload 1 0 ireturn",
       "257"},
      {"iconst_0 istore_1 jsr_w 0 0 >s jsr >s iload_1 ireturn "
       "s: wide astore 1 2 iinc 1 3 wide ret 1 2",
       "6"},
      {"iconst_5 istore_0 iload_0 iconst_1 istore_0 iload_0 swap isub ireturn", "-4"},
      {"iconst_1 i2l iconst_3 i2l dup2_x2 lsub lmul l2i ireturn", "-6"},
      {"iconst_2 ineg iconst_3 ineg iconst_4 ineg dup_x2 isub isub imul ireturn", "12"},
      {"sipush 1 255 putstatic field:T.shared:B getstatic field:T.shared:B ireturn", "-1"},
      {"iconst_1 newarray 4 dup iconst_0 iconst_2 bastore iconst_0 baload ireturn", "0"},
      {newT + "dup iconst_3 putfield field:T.flag:Z getfield field:T.flag:Z ireturn", "1"},
      // The stack alone holds the object, once its variable has been reused.
      {newT + "astore_1 aload_1 lconst_1 lstore_0 " + newT +
           "iconst_1 putfield field:T.number:I getfield field:T.number:I ireturn",
       "0"},
  }));
  INFO(code);
  CHECK(resultOfCode(code) == result);
}

TEST_CASE("A handler can catch a VerifyError, and sees variables as they were", "[verifier]") {
  CHECK(resultOfCode("iconst_1 istore_0 try: iconst_2 istore_0 aload_0 catch: pop iload_0 ireturn",
                     {{"try", "catch", "catch"}}) == "2");
}

TEST_CASE("A handler that loops by throwing lets time pass", "[verifier]") {
  ClassBuilder builder("T");
  builder.method("spin", "()V", "aconst_null again: athrow end:", ClassBuilder::isStatic,
                 {{"again", "end", "again"}});
  TestPhone phone(guestCalling("T", "spin"), {}, suiteOfClasses({{"T", builder.bytes()}}));
  CHECK(phone.phone.runUntil(Milliseconds(10)) == Phone::Stop::timeReached);
}

TEST_CASE("Subroutines that would take for ever to write out are refused", "[verifier]") {
  std::string code = "jsr >s0 iconst_0 ireturn ";
  for (int level = 0; level < 40; ++level) {
    const std::string name = std::to_string(level);
    const std::string call = " jsr >s" + std::to_string(level + 1);
    code.append(" s").append(name).append(": astore ").append(name);
    code.append(call).append(call).append(" ret ").append(name);
  }
  CHECK(resultOfCode(code + " s40: astore 40 ret 40") ==
        "java.lang.VerifyError: T.run is too complex to verify");
}

TEST_CASE("A class that cannot be loaded says why", "[loader]") {
  const auto [bytes, reason] = GENERATE(table<std::string, std::string>({
      {"junk named .class", "it is not a class file"},
      {ClassBuilder("U").bytes().substr(0, 20), "the data ends too soon"},
      {ClassBuilder("V").bytes(), "its file holds V"},
      {ClassBuilder("U", "U").bytes(), "it inherits from itself"},
      {ClassBuilder("U", "no/Such").bytes(), "it needs no.Such"},
      {ClassBuilder("U", "java/lang/String").bytes(), "it cannot extend java.lang.String"},
      {ClassBuilder("U", "java/lang/Runnable").bytes(), "it cannot extend java.lang.Runnable"},
      {ClassBuilder("U", "[I").bytes(), "it cannot extend [I"},
  }));
  CHECK(resultOfRun(sampleClass().method("run", "()I", "new class:U"), {{"U", bytes}}) ==
        "java.lang.NoClassDefFoundError: U: " + reason);
}

TEST_CASE("A suite can neither replace a library class nor join its package", "[loader]") {
  ClassBuilder impostor("java/lang/Object");
  ClassBuilder spy("java/lang/Spy");
  spy.method("peek", "()I", "new class:java/lang/Console");
  const std::string code = newT + "invokestatic method:java/lang/Spy.peek:()I ireturn";
  CHECK(resultOfRun(sampleClass().method("run", "()I", code),
                    {{"java/lang/Object", impostor.bytes()}, {"java/lang/Spy", spy.bytes()}}) ==
        "java.lang.IllegalAccessError: java.lang.Console");
}

TEST_CASE("A class with bytes changed at random runs or throws, and leaks nothing", "[verifier]") {
  const std::string original = readFile(preparedFolder() / "subroutines/ControlFlow.class");
  std::mt19937 random(1);
  int refused = 0;
  for (int round = 0; round < 300; ++round) {
    std::string bytes = original;
    for (int change = 0; change <= round % 3; ++change) {
      bytes[random() % bytes.size()] = static_cast<char>(random());
    }
    TestPhone phone(guestCalling("ControlFlow", "main"), {},
                    suiteOfClasses({{"ControlFlow", bytes}}));
    phone.phone.runUntil(Milliseconds(20));
    refused += static_cast<int>(!phone.failures.empty() &&
                                phone.failures[0].message.starts_with("java.lang.VerifyError"));
    CHECK(phone.phone.powerOff() == 0);
  }
  CHECK(refused > 30);
}

}  // namespace candybar::jvm
