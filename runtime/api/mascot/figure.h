#pragma once

#include <bit>
#include <span>
#include <string_view>

#include "base/heap.h"
#include "base/object.h"
#include "mascot/action_table.h"
#include "mascot/formats/mbac.h"
#include "mascot/texture.h"

namespace candybar::mascot {

// A model, with its posture and textures.
class Figure final : public Object {
public:
  static constexpr ClassInfo info{"micro3d.Figure", &Object::info};

  // Throws RuntimeException unless it is an MBAC file.
  static Ref<Figure> create(Heap& heap, std::string_view file);

  // As one is after `dispose`: it has nothing to draw.
  static Ref<Figure> createBlank(Heap& heap);

  void dispose();

  // Moves the bones, and shows the patterns that the action has chosen by that frame.
  void setPosture(const ActionTable& table, int action, int frame);

  // Bit n shows the polygons of pattern n.
  void setPattern(int patterns) { patterns_ = patterns; }
  int getNumPattern() const { return model_.patternCount; }

  // One texture, which is then the selected one.
  void setTexture(Texture& texture);

  // One for each of the model's textures, or several to select from.
  void setTextures(std::span<Texture* const> textures);

  // The selected texture stands in for the model's first.
  void selectTexture(int index);
  Texture* getTexture() const { return selected_ == none ? nullptr : textures_[selected_].get(); }
  int getNumTextures() const { return static_cast<int>(textures_.size()); }

  // The rest is for drawing.

  const Model& model() const { return model_; }

  // For each bone, from its coordinates to the model's.
  std::span<const AffineTrans> posture() const { return posture_; }

  bool shows(int pattern) const {
    return pattern == 0 || (std::rotr(static_cast<unsigned>(patterns_), pattern) & 1) != 0;
  }

  // What stands for one of the model's textures, if anything does.
  Texture* textureFor(int index) const;

private:
  static constexpr int none = -1;

  explicit Figure(Heap& heap)
      : Object(heap, info), file_(heap), model_(heap), posture_(heap), textures_(heap) {}
  void listFields(Fields& fields) override;

  void load(std::string_view file);
  void joinBones();

  HeapVector<char> file_;  // Keyframes store this, and read it again.
  Model model_;
  HeapVector<AffineTrans> posture_;
  int patterns_ = 0;
  HeapVector<Ref<Texture>> textures_;
  int selected_ = none;
};

}  // namespace candybar::mascot
