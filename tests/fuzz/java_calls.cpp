// The calls are made from C++, and are only those that verified bytecode could make.

#include <fmt/core.h>

#include <cstring>
#include <set>

#include "base/errors.h"
#include "java/callbacks.h"
#include "java/java_guest.h"
#include "java_api.h"
#include "java_values.h"
#include "jvm/class_builder.h"
#include "jvm/classes/descriptor.h"
#include "jvm/classes/exceptions.h"
#include "jvm/interpreter/initialisation.h"
#include "jvm/interpreter/invocation.h"
#include "jvm/memory/collector.h"
#include "m3g/appearance/image2d.h"
#include "m3g/loader/loader.h"
#include "m3g/nodes/world.h"
#include "m3g/render/graphics3d.h"
#include "m3g/render/picking.h"
#include "random_calls.h"

namespace candybar::fuzz {
namespace {

using jvm::Class;
using jvm::Flag;
using jvm::Instance;
using jvm::Slot;
using Member = JavaApi::Member;

// Random calls may have spoilt the scene, or filled the heap.
bool succeeds(const auto& code) {
  try {
    code();
    return true;
  } catch (const Throwable&) {
    return false;
  }
}

class JavaCaller final : public jvm::JavaGuest {
public:
  JavaCaller(Platform& platform, const CallPlan& plan)
      : JavaGuest(platform, ""),
        plan_(plan),
        classes_(plan.resources),
        dice_(plan.seed),
        api_(vm().loader()),
        callsLeft_(plan.calls) {
    // The classes that this adds to the suite are of no use as arguments.
    plan_.resources = std::make_shared<MemoryResources>(*classes_);
    // Calls on a few classes build on each other, where calls on all would not.
    for (int i = 0; i < 12; ++i) favourites_.push_back(dice_.anyOf(api_.members).method->owner);
    if (plan_.model.empty()) return;
    favourites_ = api_.classes;
    std::erase_if(favourites_,
                  [](Class* type) { return type->name.find("/m3g/") == type->name.npos; });
  }

  Ref<Midlet> createMidlet() override {
    const jvm::Scope scope(vm());
    makePool();
    Class& type = vm().loader().load("javax/microedition/midlet/MIDlet");
    midlet_ = &vm().newInstance(ownSubclass(type).name);
    invoke(vm(), *type.declaredMethod("<init>", "()V"), std::array{Slot{.ref = midlet_}});
    vm().machine().scheduler.spawn(Thread::Role::guest, "foreman", [this] { startWorkers(); });
    return &jvm::peerOf<Midlet>(*midlet_);
  }

private:
  static constexpr int placesPerClass = 2;
  static constexpr int deepest = 3;  // Calls that are made to get another call's arguments.

  // A native is a plain function, and is given only the machine.
  static inline JavaCaller* current = nullptr;

  void makePool() {
    current = this;
    jvm::ClassBuilder holder("Pool");
    holder.field("objects", "[Ljava/lang/Object;", jvm::ClassBuilder::isStatic);
    // Some natives ask who called them, so the calls are made beneath a method of this class.
    holder.method("work", "()V", "invokestatic method:Pool.act:()V return");
    holder.method("act", "()V", "", staticNative);
    classes_->files["/Pool.class"] = holder.bytes();
    Class& type = vm().loader().load("Pool");
    type.declaredMethod("act", "()V")->native = actNative;
    initialise(vm(), type);
    pool_ = &vm().newObjectArray("java/lang/Object", 500);
    type.fields.front().value.ref = pool_;
  }

  // A call may block for ever, so new threads keep coming.
  void startWorkers() {
    Scheduler& scheduler = vm().machine().scheduler;
    for (; callsLeft_ > 0; scheduler.sleepUntil(scheduler.now() + Milliseconds(10))) {
      scheduler.spawn(Thread::Role::guest, "worker", [this] {
        const jvm::Scope scope(vm());
        for (int i = 0; i < 5; ++i) jvm::callStatic(vm(), "Pool", "work", "()V");
      });
    }
  }

  // Makes an object of some class, has it taken as an argument, and calls its methods.
  void act() {
    if (callsLeft_ <= 0) return;
    const jvm::Scope scope(vm());
    if (!plan_.model.empty()) drawModel();
    Class& type = dice_.oneIn(plan_.model.empty() ? 3 : 20)
                      ? *dice_.anyOf(api_.members).method->owner
                      : *dice_.anyOf(favourites_);
    if (dice_.oneIn(50)) vm().collector().collect();
    dice_.anyOf(pool_->elements()) = nullptr;
    keep(midlet_);
    Instance* object = objectOf(type, 0);
    if (object != nullptr && !type.fields.empty()) assign(*object, dice_.anyOf(type.fields));
    for (int calls = dice_.between(1, 8); calls > 0; --calls) {
      const bool handsOver = object != nullptr && dice_.oneIn(4);
      const bool isOwnOnly = dice_.oneIn(2);
      attempt(anyMember([&](const Member& member) {
                if (handsOver) return takes(member, *object->type);
                const Class& owner = *member.method->owner;
                return &owner == &type || (!isOwnOnly && type.isSubtypeOf(owner));
              }),
              object, 0);
    }
  }

  // The target often stays bound, for the random calls that follow.
  void drawModel() {
    Platform& platform = vm().platform();
    m3g::Graphics3D& g3d = platform.graphics3d();
    if (!world_ || dice_.oneIn(10)) succeeds([&] { loadModel(); });
    if (!world_) return;
    succeeds([&] { world_->animate(platform.machine, dice_.between(0, 1000)); });
    succeeds([&] {
      m3g::pickThroughCamera(*world_, -1, 0.5F, 0.5F, *world_->getActiveCamera(), nullptr);
    });
    const bool isDrawn = succeeds([&] {
      g3d.releaseTarget();
      g3d.bindTarget(*m3g::Image2D::create(platform.machine.heap, m3g::Image2D::RGB, {40, 30}));
      g3d.renderWorld(*world_);
    });
    if (isDrawn) print("returned from drawing the model");
    if (dice_.oneIn(4)) g3d.releaseTarget();
  }

  void loadModel() {
    for (const auto& root : m3g::load(vm().machine(), *plan_.resources, plan_.model)) {
      for (const m3g::Object3D* object : root->reachable()) keep(&vm().instanceOf(*object));
      if (auto* world = root->as<m3g::World>()) world_ = world;
    }
  }

  // Some classes show their state to subclasses, so their methods cannot trust it.
  void assign(Instance& object, const jvm::Field& field) {
    if (!isReachable(field) || field.has(Flag::isStatic) || field.has(Flag::final)) return;
    const JavaValues values{vm(), dice_, *plan_.resources, *field.owner, true};
    Slot value = valueOf(field.descriptor, values, nullptr, 1);
    if (field.descriptor == "Z") value.i &= 1;
    std::memcpy(reinterpret_cast<std::byte*>(&object) + field.offset, &value,
                jvm::bytesOf(field.descriptor[0]));
  }

  static bool takes(const Member& member, const Class& type) {
    return std::ranges::any_of(member.parameterClasses, [&](const Class* parameter) {
      return parameter->name != "java/lang/Object" && type.isSubtypeOf(*parameter);
    });
  }

  template <class Filter>
  const Member* anyMember(Filter filter) {
    std::vector<const Member*> members;
    for (const Member& member : api_.members) {
      if (filter(member)) members.push_back(&member);
    }
    return members.empty() ? nullptr : dice_.anyOf(members);
  }

  // Returns the result if it is an object. `preferred` is used wherever it fits.
  Instance* attempt(const Member* member, Instance* preferred, int depth) {
    if (member == nullptr || callsLeft_ <= 0) return nullptr;
    const std::string_view name = member->method->name;
    if ((name == "exit" || name == "notifyDestroyed") && callsLeft_ > plan_.calls / 5) {
      return nullptr;
    }
    --callsLeft_;
    try {
      return call(*member, preferred, depth);
    } catch (const jvm::JavaException&) {
      return nullptr;
    } catch (const Throwable&) {
      return nullptr;
    } catch (const FileError&) {  // A MIDlet gets it as an IOException.
      return nullptr;
    }
  }

  Instance* call(const Member& member, Instance* preferred, int depth) {
    jvm::Method* method = member.method;
    Class& owner = *method->owner;
    const bool constructs = method->name == "<init>";
    std::vector<Slot> arguments;
    initialise(vm(), owner);
    if (!method->has(Flag::isStatic)) {
      const bool fits = preferred != nullptr && preferred->type->isSubtypeOf(owner);
      Instance* self = constructs ? &blank(owner) : fits ? preferred : objectOf(owner, depth + 1);
      if (self == nullptr) return nullptr;
      if (!constructs) method = dispatch(*method, *self);
      arguments.push_back({.ref = self});
    }
    const JavaValues values{vm(), dice_, *plan_.resources, owner, depth == 0 && dice_.oneIn(2)};
    for (const std::string_view type : member.parameters) {
      arguments.insert(arguments.end(), jvm::slotsOf(type[0]),
                       valueOf(type, values, preferred, depth));
    }
    const std::string name = member.method->javaName() + std::string(method->descriptor);
    if (plan_.isTraced) print(name + describe(member, arguments));
    const Slot result = invoke(vm(), *method, arguments);
    Instance* made = member.result == nullptr ? nullptr : (constructs ? arguments[0] : result).ref;
    if (returned_.insert(&member).second) print("returned " + name);
    return keep(made);
  }

  // A class of the MIDlet's own can also call what it has overridden.
  jvm::Method* dispatch(jvm::Method& method, const Instance& self) {
    const bool isSuperCall =
        !self.type->inLibrary && self.type->parent->extends(*method.owner) && dice_.oneIn(2);
    return (isSuperCall ? self.type->parent : self.type)
        ->findMethod(method.name, method.descriptor);
  }

  static std::string describe(const Member& member, std::span<const Slot> arguments) {
    std::string text;
    std::size_t slot = member.method->has(Flag::isStatic) ? 0 : 1;
    if (slot == 1) text = " on " + arguments[0].ref->type->name;
    for (const std::string_view type : member.parameters) {
      const Slot value = arguments[slot];
      slot += jvm::slotsOf(type[0]);
      if (!jvm::isReference(type[0])) {
        text += fmt::format(" {}", jvm::slotsOf(type[0]) == 2 ? value.j : value.i);
      } else {
        text += " " + (value.ref != nullptr ? value.ref->type->name : "null");
      }
    }
    return text;
  }

  Slot valueOf(std::string_view descriptor, const JavaValues& values, Instance* preferred,
               int depth) {
    if (!jvm::isReference(descriptor[0])) return values.number(descriptor[0]);
    Class& type = vm().loader().load(jvm::classNameIn(descriptor));
    if (dice_.oneIn(values.isHostile ? 6 : 40)) return {.ref = nullptr};
    if (preferred != nullptr && preferred->type->isSubtypeOf(type) && !dice_.oneIn(4)) {
      return {.ref = preferred};
    }
    if (type.name == "java/lang/String") return {.ref = &values.string()};
    // The verifier lets any object pass for an interface.
    if (type.isInterface() && values.isHostile && dice_.oneIn(8)) return {.ref = &values.string()};
    if (type.parent == nullptr && dice_.oneIn(2)) {
      return {.ref = &values.primitiveArray(dice_.anyOf(std::string_view("BCIJ")))};
    }
    if (!type.isArray()) return {.ref = objectOf(type, depth + 1)};
    if (type.component == nullptr) return {.ref = &values.primitiveArray(descriptor[1])};
    jvm::ObjectArray& array = vm().newObjectArray(type.component->name, dice_.between(0, 2));
    for (Instance*& element : array.elements()) {
      element = valueOf(descriptor.substr(1), values, nullptr, depth).ref;
    }
    return {.ref = &array};
  }

  // Null if there is none and none could be made.
  Instance* objectOf(Class& type, int depth) {
    std::vector<Instance*> known;
    for (Instance* object : pool_->elements()) {
      if (object != nullptr && object->type->isSubtypeOf(type)) known.push_back(object);
    }
    for (const jvm::Field& field : type.fields) {
      const bool isConstant =
          isReachable(field) && field.has(Flag::isStatic) && field.descriptor[0] == 'L';
      Instance* value = isConstant ? field.value.ref : nullptr;
      if (value != nullptr && value->type->isSubtypeOf(type)) known.push_back(value);
    }
    Instance* old = known.empty() ? nullptr : dice_.anyOf(known);
    vm().keep(old);
    if (depth > deepest || (old != nullptr && !dice_.oneIn(5))) return old;
    if (type.isInterface() && dice_.oneIn(3)) return keep(&blank(type));
    const auto gives = [&](const Member& member) {
      return member.result != nullptr && member.result->isSubtypeOf(type);
    };
    for (int tries = 0; tries < 4 - depth; ++tries) {
      Instance* made = attempt(anyMember(gives), nullptr, depth + 1);
      if (made != nullptr && made->type->isSubtypeOf(type)) return made;
    }
    return old == nullptr && type.isInterface() ? keep(&blank(type)) : old;
  }

  // An object on which no constructor has run yet.
  Instance& blank(Class& type) {
    const bool isOwn = type.has(Flag::abstract) || (!type.has(Flag::final) && dice_.oneIn(4));
    return vm().newInstance(isOwn ? ownSubclass(type).name : type.name);
  }

  Class& ownSubclass(const Class& type) {
    const std::string name = "own/" + type.name;
    std::string& file = classes_->files['/' + name + ".class"];
    if (file.empty()) file = subclassOf(type, name, results_, dice_);
    Class& subclass = vm().loader().load(name);
    for (jvm::Method& method : subclass.methods) {
      if (method.has(Flag::native)) {
        method.native = method.name == "keep" ? keepNative : answerNative;
      }
    }
    return subclass;
  }

  Instance* keep(Instance* object) {
    if (object == nullptr) return nullptr;
    vm().keep(object);
    const int place = object->type->number * placesPerClass + dice_.between(0, placesPerClass - 1);
    return pool_->data()[place % pool_->length] = object;
  }

  static Slot actNative(jvm::Vm& /*vm*/, const Slot* /*arguments*/) {
    current->act();
    return {};
  }

  static Slot keepNative(jvm::Vm& /*vm*/, const Slot* arguments) {
    return {.ref = current->keep(arguments[0].ref)};
  }

  static Slot answerNative(jvm::Vm& /*vm*/, const Slot* arguments) {
    return current->answer(current->results_[arguments[0].i]);
  }

  // What an overriding method does.
  Slot answer(std::string_view result) {
    if (dice_.oneIn(3)) act();
    if (callsLeft_ <= 0 || dice_.oneIn(30)) throw IllegalStateException("thrown on purpose");
    const JavaValues values{vm(), dice_, *plan_.resources, *dice_.anyOf(favourites_),
                            dice_.oneIn(3)};
    return result == "V" ? Slot{} : valueOf(result, values, nullptr, deepest - 1);
  }

  void print(const std::string& line) {
    vm().machine().journal.tell(&Observer::printed, line + '\n');
  }

  CallPlan plan_;
  std::shared_ptr<MemoryResources> classes_;
  Dice dice_;
  JavaApi api_;
  int callsLeft_;
  std::vector<Class*> favourites_;
  jvm::ObjectArray* pool_ = nullptr;  // Objects that calls have given, for later calls.
  Instance* midlet_ = nullptr;
  Ref<m3g::World> world_;                  // Of the plan's model.
  std::vector<std::string_view> results_;  // Of the overriding methods.
  std::set<const Member*> returned_;
};

}  // namespace

GuestFactory randomJavaCalls(const CallPlan& plan) {
  return [plan](Platform& platform) { return std::make_unique<JavaCaller>(platform, plan); };
}

}  // namespace candybar::fuzz
