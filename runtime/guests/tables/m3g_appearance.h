// M3G's Appearance with its parts, Image2D and Background.
#pragma once

#include "graphics/pixels.h"
#include "m3g/appearance/appearance.h"
#include "m3g/appearance/background.h"
#include "m3g/appearance/compositing_mode.h"
#include "m3g/appearance/fog.h"
#include "m3g/appearance/image2d.h"
#include "m3g/appearance/material.h"
#include "m3g/appearance/polygon_mode.h"
#include "m3g/appearance/texture2d.h"
#include "tables/member.h"

namespace candybar::tables {

// An Argb is an int in Java, and unsigned in Lua.
inline Argb colorOfMaterial(const m3g::Material& material, int target) {
  return material.getColor(target);
}

inline Argb colorOfBackground(const m3g::Background& background) {
  return background.getColor();
}

template <class Guest>
constexpr Member<Guest> appearance[] = {
    {"setLayer(layer)", calls<&m3g::Appearance::setLayer>},
    {"getLayer()", calls<&m3g::Appearance::getLayer>},
    {"setFog(fog)", calls<&m3g::Appearance::setFog>},
    {"getFog()", calls<&m3g::Appearance::getFog>},
    {"setPolygonMode(polygonMode)", calls<&m3g::Appearance::setPolygonMode>},
    {"getPolygonMode()", calls<&m3g::Appearance::getPolygonMode>},
    {"setCompositingMode(compositingMode)", calls<&m3g::Appearance::setCompositingMode>},
    {"getCompositingMode()", calls<&m3g::Appearance::getCompositingMode>},
    {"setTexture(index, texture)", calls<&m3g::Appearance::setTexture>},
    {"getTexture(index)", calls<&m3g::Appearance::getTexture>},
    {"setMaterial(material)", calls<&m3g::Appearance::setMaterial>},
    {"getMaterial()", calls<&m3g::Appearance::getMaterial>},
};

template <class Guest>
constexpr Member<Guest> material[] = {
    {"AMBIENT", m3g::Material::AMBIENT},
    {"DIFFUSE", m3g::Material::DIFFUSE},
    {"EMISSIVE", m3g::Material::EMISSIVE},
    {"SPECULAR", m3g::Material::SPECULAR},

    {"setColor(target, argb)", calls<&m3g::Material::setColor>},
    {"getColor(target)", calls<colorOfMaterial>},
    {"setShininess(shininess)", calls<&m3g::Material::setShininess>},
    {"getShininess()", calls<&m3g::Material::getShininess>},
    {"setVertexColorTrackingEnable(enable)", calls<&m3g::Material::setVertexColorTrackingEnable>},
    {"isVertexColorTrackingEnabled()", calls<&m3g::Material::isVertexColorTrackingEnabled>},
};

template <class Guest>
constexpr Member<Guest> polygonMode[] = {
    {"CULL_BACK", m3g::PolygonMode::CULL_BACK},
    {"CULL_FRONT", m3g::PolygonMode::CULL_FRONT},
    {"CULL_NONE", m3g::PolygonMode::CULL_NONE},
    {"SHADE_FLAT", m3g::PolygonMode::SHADE_FLAT},
    {"SHADE_SMOOTH", m3g::PolygonMode::SHADE_SMOOTH},
    {"WINDING_CCW", m3g::PolygonMode::WINDING_CCW},
    {"WINDING_CW", m3g::PolygonMode::WINDING_CW},

    {"setCulling(mode)", calls<&m3g::PolygonMode::setCulling>},
    {"getCulling()", calls<&m3g::PolygonMode::getCulling>},
    {"setWinding(mode)", calls<&m3g::PolygonMode::setWinding>},
    {"getWinding()", calls<&m3g::PolygonMode::getWinding>},
    {"setShading(mode)", calls<&m3g::PolygonMode::setShading>},
    {"getShading()", calls<&m3g::PolygonMode::getShading>},
    {"setTwoSidedLightingEnable(enable)", calls<&m3g::PolygonMode::setTwoSidedLightingEnable>},
    {"isTwoSidedLightingEnabled()", calls<&m3g::PolygonMode::isTwoSidedLightingEnabled>},
    {"setLocalCameraLightingEnable(enable)",
     calls<&m3g::PolygonMode::setLocalCameraLightingEnable>},
    {"isLocalCameraLightingEnabled()", calls<&m3g::PolygonMode::isLocalCameraLightingEnabled>},
    {"setPerspectiveCorrectionEnable(enable)",
     calls<&m3g::PolygonMode::setPerspectiveCorrectionEnable>},
    {"isPerspectiveCorrectionEnabled()", calls<&m3g::PolygonMode::isPerspectiveCorrectionEnabled>},
};

template <class Guest>
constexpr Member<Guest> compositingMode[] = {
    {"ALPHA", m3g::CompositingMode::ALPHA},
    {"ALPHA_ADD", m3g::CompositingMode::ALPHA_ADD},
    {"MODULATE", m3g::CompositingMode::MODULATE},
    {"MODULATE_X2", m3g::CompositingMode::MODULATE_X2},
    {"REPLACE", m3g::CompositingMode::REPLACE},

    {"setBlending(mode)", calls<&m3g::CompositingMode::setBlending>},
    {"getBlending()", calls<&m3g::CompositingMode::getBlending>},
    {"setAlphaThreshold(threshold)", calls<&m3g::CompositingMode::setAlphaThreshold>},
    {"getAlphaThreshold()", calls<&m3g::CompositingMode::getAlphaThreshold>},
    {"setAlphaWriteEnable(enable)", calls<&m3g::CompositingMode::setAlphaWriteEnable>},
    {"isAlphaWriteEnabled()", calls<&m3g::CompositingMode::isAlphaWriteEnabled>},
    {"setColorWriteEnable(enable)", calls<&m3g::CompositingMode::setColorWriteEnable>},
    {"isColorWriteEnabled()", calls<&m3g::CompositingMode::isColorWriteEnabled>},
    {"setDepthWriteEnable(enable)", calls<&m3g::CompositingMode::setDepthWriteEnable>},
    {"isDepthWriteEnabled()", calls<&m3g::CompositingMode::isDepthWriteEnabled>},
    {"setDepthTestEnable(enable)", calls<&m3g::CompositingMode::setDepthTestEnable>},
    {"isDepthTestEnabled()", calls<&m3g::CompositingMode::isDepthTestEnabled>},
    {"setDepthOffset(factor, units)", calls<&m3g::CompositingMode::setDepthOffset>},
    {"getDepthOffsetFactor()", calls<&m3g::CompositingMode::getDepthOffsetFactor>},
    {"getDepthOffsetUnits()", calls<&m3g::CompositingMode::getDepthOffsetUnits>},
};

template <class Guest>
constexpr Member<Guest> fog[] = {
    {"EXPONENTIAL", m3g::Fog::EXPONENTIAL},
    {"LINEAR", m3g::Fog::LINEAR},

    {"setMode(mode)", calls<&m3g::Fog::setMode>},
    {"getMode()", calls<&m3g::Fog::getMode>},
    {"setLinear(near, far)", calls<&m3g::Fog::setLinear>},
    {"getNearDistance()", calls<&m3g::Fog::getNearDistance>},
    {"getFarDistance()", calls<&m3g::Fog::getFarDistance>},
    {"setDensity(density)", calls<&m3g::Fog::setDensity>},
    {"getDensity()", calls<&m3g::Fog::getDensity>},
    {"setColor(rgb)", calls<&m3g::Fog::setColor>},
    {"getColor()", calls<&m3g::Fog::getColor>},
};

template <class Guest>
constexpr Member<Guest> texture2D[] = {
    {"FILTER_BASE_LEVEL", m3g::Texture2D::FILTER_BASE_LEVEL},
    {"FILTER_LINEAR", m3g::Texture2D::FILTER_LINEAR},
    {"FILTER_NEAREST", m3g::Texture2D::FILTER_NEAREST},
    {"FUNC_ADD", m3g::Texture2D::FUNC_ADD},
    {"FUNC_BLEND", m3g::Texture2D::FUNC_BLEND},
    {"FUNC_DECAL", m3g::Texture2D::FUNC_DECAL},
    {"FUNC_MODULATE", m3g::Texture2D::FUNC_MODULATE},
    {"FUNC_REPLACE", m3g::Texture2D::FUNC_REPLACE},
    {"WRAP_CLAMP", m3g::Texture2D::WRAP_CLAMP},
    {"WRAP_REPEAT", m3g::Texture2D::WRAP_REPEAT},

    {"setImage(image)", calls<&m3g::Texture2D::setImage>},
    {"getImage()", calls<&m3g::Texture2D::getImage>},
    {"setFiltering(levelFilter, imageFilter)", calls<&m3g::Texture2D::setFiltering>},
    {"getLevelFilter()", calls<&m3g::Texture2D::getLevelFilter>},
    {"getImageFilter()", calls<&m3g::Texture2D::getImageFilter>},
    {"setWrapping(wrapS, wrapT)", calls<&m3g::Texture2D::setWrapping>},
    {"getWrappingS()", calls<&m3g::Texture2D::getWrappingS>},
    {"getWrappingT()", calls<&m3g::Texture2D::getWrappingT>},
    {"setBlending(func)", calls<&m3g::Texture2D::setBlending>},
    {"getBlending()", calls<&m3g::Texture2D::getBlending>},
    {"setBlendColor(rgb)", calls<&m3g::Texture2D::setBlendColor>},
    {"getBlendColor()", calls<&m3g::Texture2D::getBlendColor>},
};

template <class Guest>
constexpr Member<Guest> image2D[] = {
    {"ALPHA", m3g::Image2D::ALPHA},
    {"LUMINANCE", m3g::Image2D::LUMINANCE},
    {"LUMINANCE_ALPHA", m3g::Image2D::LUMINANCE_ALPHA},
    {"RGB", m3g::Image2D::RGB},
    {"RGBA", m3g::Image2D::RGBA},

    {"set(x, y, width, height, image)", calls<&m3g::Image2D::set>},
    {"isMutable()", calls<&m3g::Image2D::isMutable>},
    {"getFormat()", calls<&m3g::Image2D::getFormat>},
    {"getWidth()", calls<&m3g::Image2D::getWidth>},
    {"getHeight()", calls<&m3g::Image2D::getHeight>},
};

template <class Guest>
constexpr Member<Guest> background[] = {
    {"BORDER", m3g::Background::BORDER},
    {"REPEAT", m3g::Background::REPEAT},

    {"setColorClearEnable(enable)", calls<&m3g::Background::setColorClearEnable>},
    {"isColorClearEnabled()", calls<&m3g::Background::isColorClearEnabled>},
    {"setDepthClearEnable(enable)", calls<&m3g::Background::setDepthClearEnable>},
    {"isDepthClearEnabled()", calls<&m3g::Background::isDepthClearEnabled>},
    {"setColor(argb)", calls<&m3g::Background::setColor>},
    {"getColor()", calls<colorOfBackground>},
    {"setImage(image)", calls<&m3g::Background::setImage>},
    {"getImage()", calls<&m3g::Background::getImage>},
    {"setImageMode(modeX, modeY)", calls<&m3g::Background::setImageMode>},
    {"getImageModeX()", calls<&m3g::Background::getImageModeX>},
    {"getImageModeY()", calls<&m3g::Background::getImageModeY>},
    {"setCrop(cropX, cropY, width, height)", calls<&m3g::Background::setCrop>},
    {"getCropX()", calls<&m3g::Background::getCropX>},
    {"getCropY()", calls<&m3g::Background::getCropY>},
    {"getCropWidth()", calls<&m3g::Background::getCropWidth>},
    {"getCropHeight()", calls<&m3g::Background::getCropHeight>},
};

}  // namespace candybar::tables
