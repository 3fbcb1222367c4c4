#include "game/layer_manager.h"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>

#include "base/exceptions.h"
#include "base/fields.h"
#include "graphics/graphics.h"

namespace candybar {

Ref<LayerManager> LayerManager::create(Heap& heap) {
  return new LayerManager(heap);
}

LayerManager::~LayerManager() {
  for (const Ref<Layer>& layer : layers_) --layer->managers_;
}

// Gives getSize() for a layer that is not in the list.
int LayerManager::indexOf(const Layer& layer) const {
  if (layer.managers_ == 0 || layers_.empty()) return getSize();
  // Check the last layer first, since games remove layers from the end as well as from the start.
  if (layers_.back() == &layer) return getSize() - 1;
  return static_cast<int>(std::ranges::find(layers_, &layer, &Ref<Layer>::get) - layers_.begin());
}

void LayerManager::append(Ref<Layer> layer) {
  remove(*layer);
  insert(std::move(layer), getSize());
}

void LayerManager::insert(Ref<Layer> layer, int index) {
  const int last = indexOf(*layer) < getSize() ? getSize() - 1 : getSize();
  if (index < 0 || index > last) {
    throw IndexOutOfBoundsException(fmt::format("layer index {} is outside 0 to {}", index, last));
  }
  remove(*layer);
  layers_.insert(layers_.begin() + index, std::move(layer));
  ++layers_[index]->managers_;
}

void LayerManager::remove(const Layer& layer) {
  const int index = indexOf(layer);
  if (index == getSize()) return;
  --layers_[index]->managers_;
  layers_.erase(layers_.begin() + index);
}

Ref<Layer> LayerManager::getLayerAt(int index) const {
  if (index < 0 || index >= getSize()) {
    throw IndexOutOfBoundsException(
        layers_.empty() ? fmt::format("there is no layer {}: the manager is empty", index)
                        : fmt::format("layer index {} is outside 0 to {}", index, getSize() - 1));
  }
  return layers_[index];
}

void LayerManager::setViewWindow(Rect window) {
  if (window.width < 0 || window.height < 0) {
    throw IllegalArgumentException(
        fmt::format("a view window of {}x{} has a negative side", window.width, window.height));
  }
  window_ = window;
}

void LayerManager::paint(Graphics& g, Point at) {
  const SavedView saved(g);
  g.clipRect(Rect::at(at, window_.size()));
  g.translate(at - window_.origin());
  paintedOrigin_ = g.view().translation;
  for (const Ref<Layer>& layer : std::views::reverse(layers_)) layer->paint(g);
}

void LayerManager::listFields(Fields& fields) {
  fields.notNull("layers", layers_);
  fields("viewWindow", window_);
  fields("paintedOrigin", paintedOrigin_);
  if (!fields.isLoading()) return;
  for (const Ref<Layer>& layer : layers_) ++layer->managers_;
}

}  // namespace candybar
