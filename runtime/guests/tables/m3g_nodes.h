// M3G's scene graph, apart from its meshes.
#pragma once

#include "m3g/nodes/camera.h"
#include "m3g/nodes/group.h"
#include "m3g/nodes/light.h"
#include "m3g/nodes/sprite3d.h"
#include "m3g/nodes/world.h"
#include "m3g/render/picking.h"
#include "m3g/render/ray_intersection.h"
#include "tables/member.h"

namespace candybar::tables {

template <class Guest>
constexpr Member<Guest> transformable[] = {
    {"setOrientation(angle, ax, ay, az)", calls<&m3g::Transformable::setOrientation>},
    {"preRotate(angle, ax, ay, az)", calls<&m3g::Transformable::preRotate>},
    {"postRotate(angle, ax, ay, az)", calls<&m3g::Transformable::postRotate>},
    {"getOrientation(angleAxis)", calls<&m3g::Transformable::getOrientation>},
    {"setScale(sx, sy, sz)", calls<&m3g::Transformable::setScale>},
    {"scale(sx, sy, sz)", calls<&m3g::Transformable::scale>},
    {"getScale(xyz)", calls<&m3g::Transformable::getScale>},
    {"setTranslation(tx, ty, tz)", calls<&m3g::Transformable::setTranslation>},
    {"translate(tx, ty, tz)", calls<&m3g::Transformable::translate>},
    {"getTranslation(xyz)", calls<&m3g::Transformable::getTranslation>},
    {"setTransform(transform)", calls<&m3g::Transformable::setTransform>},
    {"getTransform(transform)", calls<&m3g::Transformable::getTransform>},
    {"getCompositeTransform(transform)", calls<&m3g::Transformable::getCompositeTransform>},
};

template <class Guest>
constexpr Member<Guest> node[] = {
    {"NONE", m3g::Node::NONE},
    {"ORIGIN", m3g::Node::ORIGIN},
    {"X_AXIS", m3g::Node::X_AXIS},
    {"Y_AXIS", m3g::Node::Y_AXIS},
    {"Z_AXIS", m3g::Node::Z_AXIS},

    {"setRenderingEnable(enable)", calls<&m3g::Node::setRenderingEnable>},
    {"setPickingEnable(enable)", calls<&m3g::Node::setPickingEnable>},
    {"setScope(scope)", calls<&m3g::Node::setScope>},
    {"setAlphaFactor(alphaFactor)", calls<&m3g::Node::setAlphaFactor>},
    {"isRenderingEnabled()", calls<&m3g::Node::isRenderingEnabled>},
    {"isPickingEnabled()", calls<&m3g::Node::isPickingEnabled>},
    {"getScope()", calls<&m3g::Node::getScope>},
    {"getAlphaFactor()", calls<&m3g::Node::getAlphaFactor>},
    {"getParent()", calls<&m3g::Node::getParent>},
    {"getTransformTo(target, transform)", calls<&m3g::Node::getTransformTo>},
    {"final align(reference)", calls<&m3g::Node::align>},
    {"setAlignment(zRef, zTarget, yRef, yTarget)", calls<&m3g::Node::setAlignment>},
    {"getAlignmentTarget(axis)", calls<&m3g::Node::getAlignmentTarget>},
    {"getAlignmentReference(axis)", calls<&m3g::Node::getAlignmentReference>},
};

template <class Guest>
constexpr Member<Guest> group[] = {
    {"addChild(child)", calls<&m3g::Group::addChild>},
    {"removeChild(child)", calls<&m3g::Group::removeChild>},
    {"getChildCount()", calls<&m3g::Group::getChildCount>},
    {"getChild(index)", calls<&m3g::Group::getChild>},
    {"pick(scope, x, y, camera, ri)", calls<m3g::pickThroughCamera>},
    {"pick(scope, ox, oy, oz, dx, dy, dz, ri)", calls<m3g::pickAlongRay>},
};

template <class Guest>
constexpr Member<Guest> world[] = {
    {"setBackground(background)", calls<&m3g::World::setBackground>},
    {"getBackground()", calls<&m3g::World::getBackground>},
    {"setActiveCamera(camera)", calls<&m3g::World::setActiveCamera>},
    {"getActiveCamera()", calls<&m3g::World::getActiveCamera>},
};

template <class Guest>
constexpr Member<Guest> camera[] = {
    {"GENERIC", m3g::Camera::GENERIC},
    {"PARALLEL", m3g::Camera::PARALLEL},
    {"PERSPECTIVE", m3g::Camera::PERSPECTIVE},

    {"setParallel(fovy, aspectRatio, near, far)", calls<&m3g::Camera::setParallel>},
    {"setPerspective(fovy, aspectRatio, near, far)", calls<&m3g::Camera::setPerspective>},
    {"setGeneric(transform)", calls<&m3g::Camera::setGeneric>},
    {"getProjection(transform)", calls<&m3g::Camera::getProjection>},
    {"getProjection(params)", calls<&m3g::Camera::getProjectionParameters>},
};

template <class Guest>
constexpr Member<Guest> light[] = {
    {"AMBIENT", m3g::Light::AMBIENT},
    {"DIRECTIONAL", m3g::Light::DIRECTIONAL},
    {"OMNI", m3g::Light::OMNI},
    {"SPOT", m3g::Light::SPOT},

    {"setMode(mode)", calls<&m3g::Light::setMode>},
    {"getMode()", calls<&m3g::Light::getMode>},
    {"setIntensity(intensity)", calls<&m3g::Light::setIntensity>},
    {"getIntensity()", calls<&m3g::Light::getIntensity>},
    {"setColor(rgb)", calls<&m3g::Light::setColor>},
    {"getColor()", calls<&m3g::Light::getColor>},
    {"setSpotAngle(angle)", calls<&m3g::Light::setSpotAngle>},
    {"getSpotAngle()", calls<&m3g::Light::getSpotAngle>},
    {"setSpotExponent(exponent)", calls<&m3g::Light::setSpotExponent>},
    {"getSpotExponent()", calls<&m3g::Light::getSpotExponent>},
    {"setAttenuation(constant, linear, quadratic)", calls<&m3g::Light::setAttenuation>},
    {"getConstantAttenuation()", calls<&m3g::Light::getConstantAttenuation>},
    {"getLinearAttenuation()", calls<&m3g::Light::getLinearAttenuation>},
    {"getQuadraticAttenuation()", calls<&m3g::Light::getQuadraticAttenuation>},
};

template <class Guest>
constexpr Member<Guest> sprite3D[] = {
    {"isScaled()", calls<&m3g::Sprite3D::isScaled>},
    {"setAppearance(appearance)", calls<&m3g::Sprite3D::setAppearance>},
    {"getAppearance()", calls<&m3g::Sprite3D::getAppearance>},
    {"setImage(image)", calls<&m3g::Sprite3D::setImage>},
    {"getImage()", calls<&m3g::Sprite3D::getImage>},
    {"setCrop(cropX, cropY, width, height)", calls<&m3g::Sprite3D::setCrop>},
    {"getCropX()", calls<&m3g::Sprite3D::getCropX>},
    {"getCropY()", calls<&m3g::Sprite3D::getCropY>},
    {"getCropWidth()", calls<&m3g::Sprite3D::getCropWidth>},
    {"getCropHeight()", calls<&m3g::Sprite3D::getCropHeight>},
};

}  // namespace candybar::tables
